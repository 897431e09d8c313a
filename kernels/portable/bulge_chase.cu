// Lang's chases of a Hermitian band (SIAM J. Sci. Comput. 14, 1993), and of the adjoint of a
// triangular one (Parallel Comput. 22, 1996).
//
// Station k takes step k of every sweep. It holds the step's rows of the band: a diagonal block,
// and the bulge to its left. These slide down by one row for each sweep, so all that moves between
// stations is a reflector, forwards, and the row that leaves a station's top, backwards.
//
//   station k       [ bulge | diagonal ]
//   station k + 1           [  bulge   | diagonal ]
//
// A row or column of the band always has the slot that is its number modulo the bandwidth. So
// sliding replaces one slot, and nothing is shifted.
#include "device/operations/bulge_chase.hpp"

#include "relay.hpp"
#include "short_reflector.hpp"
#include "unroll.hpp"

namespace lapwing::op {
namespace {

using kernels::Mailbox;

constexpr int widest = max_chase_bandwidth;

// One set is enough, as each message answers the one that went the other way.
template <class T>
struct Inbox {
  Mailbox<T> reflector[widest];  // With tau in the first row's slot.
  Mailbox<T> row[widest];
  Mailbox<T> corner;  // That row's entry on the diagonal.
};

// `Width` is an int, or a constant that lets the loops be unrolled.
template <class T, class Width>
class Station {
 public:
  static_assert(sizeof(Inbox<T>) <= ChaseBand<T>::mail_entries * sizeof(T));

  LAPWING_KERNEL Station(const ChaseBand<T>& op, Team& team, Width width, T* vectors, T* blocks,
                         int number, int sweep)
      : op_(op),
        team_(team),
        width_(width),
        number_(number),
        sweep_(sweep),
        top_(sweep + 1 + Index{number} * width),
        first_((sweep + 1) % width),
        last_(sweep % width),
        bulge_{blocks, width},
        diagonal_{blocks + width * (width + 1), width},
        u_(vectors),
        v_(vectors + widest),
        x_(vectors + 2 * widest),
        bulge_u_(vectors + 3 * widest),
        v_bulge_(vectors + 4 * widest),
        by_row_(vectors + 5 * widest),
        by_column_(vectors + 6 * widest),
        tau_of_u_(vectors + 7 * widest) {}

  // What the neighbours wait for is sent first. The blocks are updated while it travels.
  LAPWING_KERNEL void step() const {
    if (top_ >= op_.a.cols) return;
    if (sweep_ == 0) load();
    receive();
    const ShortReflector<T> v = clear_column();
    if (number_ > 0) send_row(v);
    if (is_hermitian()) {
      reflect_both_sides(v);
    } else {
      clear_row(v);
    }
    if (number_ > 0) bulge_.subtract(team_, bulge_u_, u_, v_, v_bulge_);
  }

 private:
  // The odd stride spreads both rows and columns over the banks of shared memory.
  struct Block {
    T* entries;
    Width width;

    LAPWING_KERNEL T& operator()(int i, int j) const { return entries[i + j * (width + 1)]; }

    // Subtracts a b' + c d'. Entries are read in batches, since no load may pass a store.
    LAPWING_KERNEL void subtract(Team& team, const T* a, const T* b, const T* c, const T* d) const {
      constexpr int batch = 8;
      team.for_each(width, [&](Index row) {
        const int i = static_cast<int>(row);
        const T left[2] = {a[i], c[i]};
        for (int start = 0; start < width; start += batch) {
          T results[batch] = {};
          LAPWING_UNROLL
          for (int q = 0; q < batch; ++q) {
            const int j = start + q;
            if (j < width) results[q] = (*this)(i, j) - left[0] * conj(b[j]) - left[1] * conj(d[j]);
          }
          LAPWING_UNROLL
          for (int q = 0; q < batch; ++q) {
            if (start + q < width) (*this)(i, start + q) = results[q];
          }
        }
      });
    }
  };

  template <class Body>
  LAPWING_KERNEL void for_each_slot(Body body) const {
    team_.for_each(width_, [&](Index slot) { body(static_cast<int>(slot)); });
  }

  LAPWING_KERNEL bool is_hermitian() const { return op_.kind == BandKind::hermitian; }
  // How far a slot's row is below the top one.
  LAPWING_KERNEL int place(int slot) const { return slot - first_ + (slot < first_ ? width_ : 0); }
  LAPWING_KERNEL unsigned tag() const { return sweep_ + 1; }
  LAPWING_KERNEL Inbox<T>& inbox(int station) const {
    return *reinterpret_cast<Inbox<T>*>(&op_.mail(0, station));
  }

  LAPWING_KERNEL T given(Index i, Index j) const {
    if (j < 0 || max(i, j) >= op_.a.cols || i - j > width_) return T{0};
    if (!is_hermitian()) return i < j ? T{0} : conj(op_.a(j, i));
    return i < j ? conj(op_.a(j, i)) : (i == j ? T{real(op_.a(i, i))} : op_.a(i, j));
  }

  LAPWING_KERNEL void load() const {
    team_.for_each(width_, width_, [&](Index row, Index col) {
      const auto i = static_cast<int>(row);
      const auto j = static_cast<int>(col);
      bulge_(i, j) = given(top_ + place(i), top_ - width_ + place(j));
      diagonal_(i, j) = given(top_ + place(i), top_ + place(j));
    });
  }

  // Takes the reflector u from the station before, and slides on by the next one's top row.
  LAPWING_KERNEL void receive() const {
    const bool has_row = sweep_ > 0 && top_ - 1 + width_ < op_.a.cols;
    for_each_slot([&](int slot) {
      const Inbox<T>& own = inbox(number_);
      const T leaving = diagonal_(slot, last_);
      T u{0};
      T entering{0};
      T corner{0};
      for (bool has_all = false; !has_all;) {
        has_all = number_ == 0 || own.reflector[slot].read(u, tag());
        if (!has_row) continue;
        has_all &= own.row[slot].read(entering, tag() - 1);
        has_all &= own.corner.read(corner, tag() - 1);
      }
      u_[slot] = slot == first_ ? T{1} : u;
      if (slot == first_) *tau_of_u_ = u;
      if (sweep_ == 0) return;
      const bool is_last = slot == last_;
      bulge_(last_, slot) = T{0};
      bulge_(slot, last_) = is_last ? entering : leaving;
      diagonal_(slot, last_) = is_hermitian() ? conj(entering) : T{0};
      diagonal_(last_, slot) = is_last ? corner : entering;
    });
  }

  // The reflector that clears x_, whose vector goes to `vector`, and if wanted to the next station.
  LAPWING_KERNEL ShortReflector<T> reflect(T* vector, SweepReflectors<T> kept, bool send) const {
    const auto h = ShortReflector<T>::that_clears(x_, width_);
    for_each_slot([&](int slot) {
      const T entry = vector[slot] = h.entry(place(slot), x_[place(slot)]);
      const T stored = slot == first_ ? h.tau : entry;
      if (send && top_ + width_ < op_.a.cols)
        inbox(number_ + 1).reflector[slot].post(stored, tag());
      const Index row = top_ + place(slot);
      if (!kept.packed.empty() && row < op_.a.cols) kept(row, sweep_) = stored;
    });
    return h;
  }

  // v clears the first column that u leaves in the bulge. Station 0 has only the last column.
  LAPWING_KERNEL ShortReflector<T> clear_column() const {
    for_each_slot([&](int i) {
      bulge_u_[i] = *tau_of_u_ * short_sum<T>(width_, [&](int j) { return bulge_(i, j) * u_[j]; });
      x_[place(i)] = bulge_(i, number_ == 0 ? last_ : first_) - bulge_u_[i];
    });
    return reflect(v_, op_.p, is_hermitian());
  }

  LAPWING_KERNEL void send_row(const ShortReflector<T>& v) const {
    for_each_slot([&](int j) {
      const T u = conj(u_[j]);
      const auto entry = [&](int i) { return bulge_(i, j) - bulge_u_[i] * u; };
      const T product = v.tau * short_sum<T>(width_, [&](int i) { return conj(entry(i)) * v_[i]; });
      const T top = j == first_ ? T{v.beta} : entry(first_) - conj(product);
      inbox(number_ - 1).row[j].post(top, tag());
      v_bulge_[j] = product;
    });
  }

  LAPWING_KERNEL void send_corner(Real<T> corner, const ShortReflector<T>& v) const {
    if (number_ > 0) return inbox(number_ - 1).corner.post(T{corner}, tag());
    op_.d[sweep_ + 1] = corner;
    op_.e[sweep_] = v.beta;
  }

  LAPWING_KERNEL void reflect_both_sides(const ShortReflector<T>& v) const {
    for_each_slot([&](int i) {
      x_[i] = v.tau * short_sum<T>(width_, [&](int j) { return diagonal_(i, j) * v_[j]; });
    });
    const T overlap = common_sum<T>(width_, [&](int i) { return conj(x_[i]) * v_[i]; });
    const Real<T> shift = real(v.tau * overlap) / 2;
    for_each_slot([&](int i) {
      const T w = by_row_[i] = x_[i] - shift * v_[i];
      if (i == first_) send_corner(real(diagonal_(i, i)) - 2 * real(w), v);
    });
    diagonal_.subtract(team_, v_, by_row_, by_row_, v_);
  }

  // Applies v to the diagonal block, and from the right the reflector that clears its first row.
  LAPWING_KERNEL void clear_row(const ShortReflector<T>& v) const {
    for_each_slot([&](int j) {
      const auto term = [&](int i) { return conj(diagonal_(i, j)) * v_[i]; };
      by_column_[j] = v.tau * short_sum<T>(width_, term);
      x_[place(j)] = conj(diagonal_(first_, j)) - by_column_[j];
    });
    T* const next_u = tau_of_u_;  // Which has been used.
    const ShortReflector<T> h = reflect(next_u, op_.q, true);
    for_each_slot([&](int i) {
      if (i == first_) send_corner(h.beta, v);
      const T own = v_[i];
      const auto term = [&](int j) {
        return (diagonal_(i, j) - own * conj(by_column_[j])) * next_u[j];
      };
      by_row_[i] = h.tau * short_sum<T>(width_, term);
    });
    diagonal_.subtract(team_, v_, by_column_, by_row_, next_u);
  }

  const ChaseBand<T>& op_;
  Team& team_;
  Width width_;
  int number_;
  int sweep_;
  Index top_;
  int first_;  // The slots of the top row, and of the bottom one.
  int last_;
  Block bulge_;
  Block diagonal_;
  T* u_;
  T* v_;
  T* x_;
  T* bulge_u_;  // Products of the blocks with the reflectors, times their tau.
  T* v_bulge_;
  T* by_row_;
  T* by_column_;
  T* tau_of_u_;
};

using Widest = std::integral_constant<int, widest>;

}  // namespace

template <class T>
Relay relay(const ChaseBand<T>& op) {
  return {.teams = ceil_div(op.mail.cols, op.stations_per_team),
          .rounds = max(op.a.cols - 1, 1),
          .shared_bytes = op.shared_bytes(op.blocks.empty())};
}

template <class T>
LAPWING_KERNEL void run_round(const ChaseBand<T>& op, Team& team, Index round) {
  const auto sweep = static_cast<int>(round);
  const auto first = static_cast<int>(team.index() * op.stations_per_team);
  T* const vectors = team.shared<T>(op.working_bytes / sizeof(T));
  if (sweep == 0 && first == 0) team.once([&] { op.d[0] = real(op.a(0, 0)); });
  if (op.blocks.empty()) {
    T* const blocks = team.shared<T>(op.block_entries(widest));
    return Station<T, Widest>(op, team, {}, vectors, blocks, first, sweep).step();
  }
  const auto width = static_cast<int>(op.p.bandwidth);
  for (int k = first; k < min(first + op.stations_per_team, op.mail.cols); ++k) {
    Station<T, int>(op, team, width, vectors, &op.blocks(0, k), k, sweep).step();
  }
}

namespace {
const kernels::Registration registration{BulgeChaseOperations{}};
}  // namespace

}  // namespace lapwing::op
