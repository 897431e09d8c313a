// The steps of op::FactorSymmetricPanel, for the GPU's kernel and for its twin. The rules are those
// of Bunch and Kaufman (Math. Comp. 31, 1977), of Ashcraft, Grimes and Lewis (SIAM J. Matrix Anal.
// Appl. 20, 1998), and for Cholesky's factorization the largest diagonal entry.
//
// No row moves: each only notes the place that LAPACK's exchanges would have given it. The matrix
// stays out of date, and a column is computed from a - l w' when it is needed.
#pragma once

#include <limits>

#include "device/operations/symmetric_panel.hpp"
#include "kernel.hpp"
#include "pivot_block.hpp"

namespace lapwing::op {

// A row's claim to be the next pivot. The default loses to any other.
template <class T>
struct RowClaim {
  Real<T> size;
  unsigned turn;  // The lower wins a tie.
  int row;
  T entry;

  LAPWING_KERNEL static RowClaim none(T value = T(0)) { return {0, ~0U, 0, value}; }
  LAPWING_KERNEL bool beats(const RowClaim& other) const {
    return size > other.size || (size == other.size && turn < other.turn);
  }
};

template <class T>
struct Election {
  RowClaim<T> best;
  T diagonal;
};

// Every thread runs all of this. A Grid shares the rows among the threads, and has:
//
//   for_rows(f)          f(i) for each row, always on the same thread
//   once(f)              f() on one thread
//   in_each_block(n, f)  f(i) for each i below n in every thread block, between barriers
//   elect(j, count, share, load, claim)
//                        The one exchange. Row j's block sends share(c), for each c below count, to
//                        all. Each row then makes claim(i, load(i), those values). Row j's entry is
//                        the diagonal, and the others compete. j may be -1. What one thread
//                        wrote for row j is shared only after a barrier; elect() ends with one.
template <class T, class Grid>
class SymmetricPivoting {
 public:
  // How many places `row_at` has, in each thread block's own memory.
  static constexpr int listed_places = widest_symmetric_panel + 1;

  LAPWING_KERNEL SymmetricPivoting(const FactorSymmetricPanel<T>& op, Grid& grid, int* row_at)
      : op_(op),
        p_(op.panel),
        grid_(grid),
        row_at_(row_at),
        first_(p_.first_column()),
        k_(first_) {}

  LAPWING_KERNEL void run() {
    grid_.for_rows([&](int i) { p_.places[i] = i; });
    if (p_.rule.pivoting == Pivoting::cholesky) {
      factor_definite();
    } else {
      grid_.in_each_block(listed_places, [&](int i) { row_at_[i] = i; });
      while (k_ < p_.width) take_indefinite_step();
    }
    grid_.once([&] { p_.bounds[1] = p_.origin + k_; });
  }

 private:
  using R = Real<T>;
  using Claim = RowClaim<T>;

  // One of op.candidates.
  struct Column {
    int row;
    int place;
    int slot;
    T diagonal;
    Claim largest;
  };

  // (1 + sqrt(17)) / 8, which minimises the bound on growth.
  static constexpr double alpha = 0.6403882032022076;

  // From a place to its turn, or back.
  LAPWING_KERNEL unsigned turned(unsigned place) const {
    return p_.rule.last_of_ties ? (1U << 31) - place : place;
  }
  LAPWING_KERNEL int place_of(const Claim& claim) const {
    return static_cast<int>(turned(claim.turn));
  }
  LAPWING_KERNEL static int exchanged(int place, int one, int other) {
    return place == one ? other : (place == other ? one : place);
  }
  LAPWING_KERNEL T mirror(T x) const { return mirrored(p_.rule.symmetry, x); }

  // Calls claim(i, place, entry) with column j of what remains of the matrix.
  template <class MakeClaim>
  LAPWING_KERNEL Election<T> elect_from_column(int j, MakeClaim claim) {
    const int count = k_ - first_;
    // These are read while row j is on its way. The last step wrote two of them, so they are the
    // least likely to be in the nearest cache.
    struct Early {
      T stored;
      T newest_of_l;
      int place;
    };
    return grid_.elect(
        j, count, [&](int c) { return mirror(p_.w(j, first_ + c)); },
        [&](int i) {
          return Early{p_.a(max(i, j), min(i, j)), count > 0 ? p_.l(i, k_ - 1) : T(0),
                       p_.places[i]};
        },
        [&](int i, Early early, const T* of_row_j) {
          const int place = early.place;
          if (place < k_) return Claim::none();
          const T* const l = &p_.l(i, first_);
          T entry = i < j ? mirror(early.stored) : early.stored;
#pragma unroll 8
          for (int c = 0; c < count - 1; ++c) entry -= l[c * p_.l.ld] * of_row_j[c];
          if (count > 0) entry -= early.newest_of_l * of_row_j[count - 1];
          return claim(i, place, i == j ? on_diagonal(p_.rule.symmetry, entry) : entry);
        });
  }

  // The column at this step's place, or else that of `previous`'s largest entry. The two share that
  // entry, and must not round it differently.
  LAPWING_KERNEL Column examine(bool is_first, const Column& previous) {
    const int j = is_first ? row_at_[k_] : previous.largest.row;
    const int slot = is_first ? 0 : 1 - previous.slot;
    const Election<T> result = elect_from_column(j, [&](int i, int place, T entry) {
      if (!is_first && i == previous.row) entry = mirror(previous.largest.entry);
      op_.candidates(i, slot) = entry;
      // NaN counts as infinity, to keep the order total.
      const R size = abs1(entry) >= 0 ? abs1(entry) : std::numeric_limits<R>::infinity();
      return Claim{size, turned(place), i, entry};
    });
    return {j, is_first ? k_ : place_of(previous.largest), slot, result.diagonal, result.best};
  }

  LAPWING_KERNEL void take_indefinite_step() {
    Column previous{};
    for (bool is_first = true;; is_first = false) {
      const Column column = examine(is_first, previous);
      const R largest = column.largest.size;
      if (!is_first && p_.rule.pivoting == Pivoting::bunch_kaufman) {
        const R diagonal = abs1(previous.diagonal);
        const R shared = previous.largest.size;
        if (diagonal > 0 && diagonal >= R(alpha) * shared * (shared / largest)) {
          return eliminate(previous);
        }
      }
      if (!(abs1(column.diagonal) < R(alpha) * largest)) return eliminate(column);
      if (!is_first && (p_.rule.pivoting != Pivoting::rook || largest <= previous.largest.size)) {
        return eliminate(previous, column);
      }
      previous = column;
    }
  }

  LAPWING_KERNEL void record(int k, int partner, int order) const {
    grid_.once([&] {
      op_.pivots[k] = p_.origin + partner;
      op_.orders[k] = order;
    });
  }

  LAPWING_KERNEL void note_displaced(int k, int partner) const {
    if (partner < listed_places) row_at_[partner] = row_at_[k];
  }

  LAPWING_KERNEL void eliminate(const Column& pivot) {
    grid_.for_rows([&](int i) {
      const int place = p_.places[i] = exchanged(p_.places[i], k_, pivot.place);
      if (place < k_) return;
      T x = p_.w(i, k_) = op_.candidates(i, pivot.slot);
      if (place > k_ && pivot.diagonal != T(0)) x = x / pivot.diagonal;
      p_.finished(place, k_) = p_.l(i, k_) = x;
    });
    record(k_, pivot.place, 1);
    grid_.in_each_block(1, [&](int) { note_displaced(k_, pivot.place); });
    k_ += 1;
  }

  LAPWING_KERNEL void eliminate(const Column& first, const Column& second) {
    const int partner = exchanged(second.place, k_, first.place);
    // A row times the inverse is the transposed block's solution.
    const PivotBlock<T> block{p_.rule.symmetry, first.diagonal, mirror(first.largest.entry),
                              second.diagonal};
    grid_.for_rows([&](int i) {
      const int place = p_.places[i] =
          exchanged(exchanged(p_.places[i], k_, first.place), k_ + 1, partner);
      if (place < k_) return;
      T x = p_.w(i, k_) = op_.candidates(i, first.slot);
      T y = p_.w(i, k_ + 1) = op_.candidates(i, second.slot);
      if (place > k_ + 1) block.solve(x, y);
      p_.finished(place, k_) = p_.l(i, k_) = x;
      p_.finished(place, k_ + 1) = p_.l(i, k_ + 1) = y;
    });
    record(k_, first.place, 2);
    record(k_ + 1, partner, 0);
    grid_.in_each_block(1, [&](int) {
      note_displaced(k_, first.place);
      note_displaced(k_ + 1, partner);
    });
    k_ += 2;
  }

  // The candidates are each row's diagonal entry, and the sum of its squares in this panel.
  LAPWING_KERNEL Claim claim_by_diagonal(int i, int place, R squares) const {
    op_.candidates(i, 1) = T(squares);
    const R diagonal = real(op_.candidates(i, 0)) - squares;
    return {diagonal > 0 ? diagonal : R{0}, turned(place), i, T(0)};
  }

  LAPWING_KERNEL void factor_definite() {
    const auto begin_row = [&](int i, T diagonal, const T* /*none*/) {
      op_.candidates(i, 0) = diagonal;
      return claim_by_diagonal(i, i, 0);
    };
    Claim pivot =
        grid_.elect(
                 -1, 0, [](int) { return T(0); }, [&](int i) { return p_.a(i, i); }, begin_row)
            .best;
    for (; k_ < p_.width; ++k_) {
      if (pivot.size == 0 || (p_.origin + k_ > 0 && pivot.size <= p_.rule.negligible)) return;
      const R root = std::sqrt(pivot.size);
      const int partner = place_of(pivot);
      record(k_, partner, 1);
      pivot = elect_from_column(pivot.row, [&](int i, int before, T entry) {
                const int place = p_.places[i] = exchanged(before, k_, partner);
                const T x = place == k_ ? T(root) : entry / root;
                p_.finished(place, k_) = p_.l(i, k_) = p_.w(i, k_) = x;
                const R squares = real(op_.candidates(i, 1)) + squared_magnitude(x);
                return claim_by_diagonal(i, place, squares);
              }).best;
    }
  }

  const FactorSymmetricPanel<T>& op_;
  const SymmetricPanel<T>& p_;
  Grid& grid_;
  int* row_at_;
  int first_;
  int k_;  // The next column to eliminate.
};

}  // namespace lapwing::op
