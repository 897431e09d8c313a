#include "device/operations/multishift.hpp"

#include "device/operations/bulge.hpp"
#include "kernel.hpp"
#include "square.hpp"

namespace lapwing::op {
namespace {

template <class T>
using Window = kernels::Square<T, 6 * most_bulges_per_chain<T>>;

LAPWING_PORTABLE Index count_of(Range range) { return range.end - range.first; }

template <class T>
LAPWING_KERNEL DeviceView<T> transform_of(const BulgeChains& chains, DeviceView<T> transforms,
                                          Index chain) {
  const Index size = count_of(chains.window(chain));
  return {&transforms(0, chain), size, size, chains.widest()};
}

// One chain's round. Rows count from the window's first.
//
// The first warp has a thread for each bulge, which does what the next step waits for: it finishes
// the three rows that hold the bulge, and makes the next reflector from them. The other threads
// each take a row or a column of the window.
template <class T>
class Chase {
 public:
  LAPWING_KERNEL Chase(const ChaseBulges<T>& op, Team& team, Index chain)
      : op_(op),
        team_(team),
        chain_(chain),
        origin_(op.chains.window(chain).first),
        size_(static_cast<int>(count_of(op.chains.window(chain)))),
        first_(static_cast<int>(op.chains.first - origin_)),
        end_(static_cast<int>(op.chains.end - origin_)),
        head_(static_cast<int>(op.chains.head(chain) - origin_)),
        bulges_(static_cast<int>(
            min(op.chains.per_chain, op.chains.bulges - chain * op.chains.per_chain))),
        h_(team),
        u_(team),
        reflectors_(team.shared<BulgeReflector<T>>(2 * most_bulges_per_chain<T>)) {}

  LAPWING_KERNEL void run() {
    const DeviceView<T> window = op_.h.block(origin_, origin_, size_, size_);
    team_.for_each(Window<T>::threads, [&](Index thread) {
      h_.load(static_cast<int>(thread), window);
      u_.set_to_identity(static_cast<int>(thread), size_);
    });
    team_.for_each(bulges_, [&](Index bulge) { make_reflector(0, static_cast<int>(bulge)); });
    const int steps = static_cast<int>(op_.chains.steps());
    for (int step = 0; step < steps; ++step) {
      team_.for_each(Window<T>::threads,
                     [&](Index thread) { reflect_rows(step, static_cast<int>(thread)); });
      team_.for_each(Window<T>::threads, [&](Index thread) {
        if (thread >= bulges_) return reflect_columns(step, static_cast<int>(thread));
        reflect_bulge(step, static_cast<int>(thread));
        if (step + 1 < steps) make_reflector(step + 1, static_cast<int>(thread));
      });
    }
    team_.for_each(Window<T>::threads, [&](Index thread) {
      h_.store(static_cast<int>(thread), window);
      u_.store(static_cast<int>(thread), transform_of(op_.chains, op_.transforms, chain_));
    });
  }

 private:
  static constexpr int order = Window<T>::order;
  static constexpr int warp = 32;
  static constexpr int abreast = (Window<T>::threads - warp) / order;

  LAPWING_KERNEL int row_of(int step, int bulge) const { return head_ + step - 3 * bulge; }
  LAPWING_KERNEL bool is_inside(int k) const { return k >= first_ && k + 1 < end_; }
  LAPWING_KERNEL BulgeReflector<T>& reflector(int step, int bulge) const {
    return reflectors_[2 * bulge + (step & 1)];
  }

  LAPWING_KERNEL void make_reflector(int step, int bulge) const {
    const int k = row_of(step, bulge);
    if (!is_inside(k)) return;
    if (k == first_) {
      const Index pair = 2 * (chain_ * op_.chains.per_chain + bulge);
      reflector(step, bulge) = first_reflector<T>(h_, k, op_.shifts[pair], op_.shifts[pair + 1]);
    } else if (k == 0) {
      reflector(step, bulge) = next_reflector(&op_.h(origin_, origin_ - 1), k + 2 < end_);
    } else {
      reflector(step, bulge) = next_reflector(&h_(k, k - 1), k + 2 < end_);
    }
  }

  // Calls visit(line, k, reflector) for the thread's share of the bulges that are in the block.
  template <class Visit>
  LAPWING_KERNEL void for_own_bulges(int step, int thread, Visit visit) const {
    const int line = (thread - warp) % order;
    if (thread < warp || thread >= warp + abreast * order || line >= size_) return;
    LAPWING_UNROLL
    for (int turn = 0; turn < most_bulges_per_chain<T> / abreast; ++turn) {
      const int bulge = (thread - warp) / order + turn * abreast;
      const int k = row_of(step, bulge);
      if (bulge < bulges_ && is_inside(k))
        visit(line, k, BulgeReflector<T>(reflector(step, bulge)));
    }
  }

  LAPWING_KERNEL void reflect_rows(int step, int thread) const {
    for_own_bulges(step, thread, [&](int j, int k, BulgeReflector<T> h) {
      if (j >= k) h.conjugate().apply(&h_(k, j), 1, k + 2 < end_);
    });
  }

  LAPWING_KERNEL void reflect_columns(int step, int thread) const {
    for_own_bulges(step, thread, [&](int i, int k, BulgeReflector<T> h) {
      if (i <= k) h.apply(&h_(i, k), Window<T>::ld, k + 2 < end_);
      h.apply(&u_(i, k), Window<T>::ld, k + 2 < end_);
    });
  }

  LAPWING_KERNEL void reflect_bulge(int step, int bulge) const {
    const int k = row_of(step, bulge);
    if (!is_inside(k)) return;
    const BulgeReflector<T> h = reflector(step, bulge);
    if (k + 3 >= end_) {
      for (int i = k + 1; i < end_; ++i) h.apply(&h_(i, k), Window<T>::ld, k + 2 < end_);
      return;
    }
    // All nine are read first, so that their waits overlap.
    T x[3][3];
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) x[q / 3][q % 3] = h_(k + 1 + q / 3, k + q % 3);
    LAPWING_UNROLL
    for (auto& row : x) h.apply(row[0], row[1], row[2]);
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) h_(k + 1 + q / 3, k + q % 3) = x[q / 3][q % 3];
  }

  const ChaseBulges<T>& op_;
  Team& team_;
  Index chain_;
  Index origin_;
  int size_;
  int first_;
  int end_;
  int head_;
  int bulges_;
  Window<T> h_;
  Window<T> u_;
  BulgeReflector<T>* reflectors_;
};

template <class T>
LAPWING_PORTABLE Index pieces_of(Index lines) {
  return ceil_div(lines, Window<T>::order);
}

// The far pieces of a chain are its window's rows of h, cut every so many columns; or its columns
// of h or of z, cut likewise.
template <class T>
LAPWING_PORTABLE Index far_pieces(const ChaseBulges<T>& op) {
  return op.chains.round == 0 ? 0 : pieces_of<T>(op.h.rows) + 1 + pieces_of<T>(op.z.rows);
}

template <class T>
LAPWING_KERNEL void update_far_piece(const ChaseBulges<T>& op, Team& team, Index chain,
                                     Index piece) {
  BulgeChains chains = op.chains;
  --chains.round;
  if (!chains.is_under_way(chain)) return;
  const Range window = chains.window(chain);
  const Range near = chains.near();
  const Index above = pieces_of<T>(near.first);
  const Index to_the_right = pieces_of<T>(op.h.cols - near.end);
  const bool is_from_left = piece < to_the_right;
  const bool is_in_z = piece >= to_the_right + above;
  const Index start =
      Window<T>::order * (piece - (is_from_left ? 0 : to_the_right) - (is_in_z ? above : 0));
  const Index extent = is_from_left ? op.h.cols - near.end : is_in_z ? op.z.rows : near.first;
  const Index lines = min(extent - start, Window<T>::order);
  if (lines <= 0) return;
  const DeviceView<T> x =
      is_from_left ? op.h.block(window.first, near.end + start, count_of(window), lines)
                   : (is_in_z ? op.z : op.h).block(start, window.first, lines, count_of(window));
  const Window<T> first(team);
  const Window<T> second(team);
  kernels::transform(team, first, second, is_from_left ? Side::left : Side::right,
                     transform_of(chains, op.previous, chain), x);
}

}  // namespace

template <class T>
Extent extent(const ReadBand<T>& op) {
  return {op.h.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const ReadBand<T>& op, Index i, Index /*j*/) {
  op.band(i, 0) = i > 0 ? op.h(i, i - 1) : T{0};
  op.band(i, 1) = op.h(i, i);
  op.band(i, 2) = i > 0 ? op.h(i - 1, i) : T{0};
}

template <class T>
Teams teams(const ChaseBulges<T>& op) {
  return {.count = op.chains.count() * (1 + far_pieces(op)),
          .threads = Window<T>::threads,
          .shared_bytes =
              2 * Window<T>::bytes + 2 * most_bulges_per_chain<T> * sizeof(BulgeReflector<T>)};
}

template <class T>
LAPWING_KERNEL void run_team(const ChaseBulges<T>& op, Team& team) {
  const auto count = static_cast<int>(op.chains.count());
  const int chain = static_cast<int>(team.index()) % count;
  const int piece = static_cast<int>(team.index()) / count - 1;
  if (piece >= 0) return update_far_piece(op, team, chain, piece);
  if (op.chains.is_under_way(chain)) Chase<T>(op, team, chain).run();
}

// One team for each pair of places, of which those before and after the chains are two.
template <class T>
Teams teams(const UpdateNearWindows<T>& op) {
  const Index places = op.chains.count() + 2;
  return {.count = places * places,
          .threads = Window<T>::threads,
          .shared_bytes = 2 * Window<T>::bytes};
}

template <class T>
LAPWING_KERNEL void run_team(const UpdateNearWindows<T>& op, Team& team) {
  const BulgeChains& chains = op.chains;
  const int places = static_cast<int>(chains.count()) + 2;
  const int behind = static_cast<int>(team.index()) % places - 1;
  const int ahead = static_cast<int>(team.index()) / places - 1;
  const Range rows = chains.window(behind);
  const Range cols = chains.window(ahead);
  if (behind <= ahead || count_of(rows) == 0 || count_of(cols) == 0) return;
  const DeviceView<T> x = op.h.block(rows.first, cols.first, count_of(rows), count_of(cols));
  const Window<T> first(team);
  const Window<T> second(team);
  const auto transform = [&](Side side, int chain) {
    if (!chains.is_under_way(chain)) return;
    kernels::transform(team, first, second, side, transform_of(chains, op.transforms, chain), x);
  };
  transform(Side::left, behind);
  transform(Side::right, ahead);
}

const kernels::Registration registration{MultishiftOperations{}};

}  // namespace lapwing::op
