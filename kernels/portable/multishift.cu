#include "device/operations/multishift.hpp"

#include "chain_updates.hpp"
#include "device/operations/bulge.hpp"
#include "kernel.hpp"

namespace lapwing::op {
namespace {

template <class T>
using Updates = ChainUpdates<T, 6 * most_bulges_per_chain<T>>;
template <class T>
using Window = typename Updates<T>::Piece;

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
        size_(static_cast<int>(lines_of(op.chains.window(chain)))),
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
      u_.store(static_cast<int>(thread), chain_transform(op_.chains, op_.transforms, chain_));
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
LAPWING_PORTABLE Index far_pieces(const ChaseBulges<T>& op) {
  return op.chains.round == 0 ? 0 : Updates<T>::far_pieces(op.h.rows, op.z.rows);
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
  const Updates<T> updates{op.h, op.previous, op.previous, op.z, op.previous};
  if (piece >= 0) return updates.update_far(team, op.chains, chain, piece);
  if (op.chains.is_under_way(chain)) Chase<T>(op, team, chain).run();
}

template <class T>
Teams teams(const UpdateNearWindows<T>& op) {
  return {.count = Updates<T>::near_pieces(op.chains),
          .threads = Window<T>::threads,
          .shared_bytes = 2 * Window<T>::bytes};
}

template <class T>
LAPWING_KERNEL void run_team(const UpdateNearWindows<T>& op, Team& team) {
  const Updates<T> updates{op.h, op.transforms, op.transforms};
  updates.update_near(team, op.chains, static_cast<int>(team.index()));
}

const kernels::Registration registration{MultishiftOperations{}};

}  // namespace lapwing::op
