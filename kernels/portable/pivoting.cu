#include "device/operations/pivoting.hpp"

#include "kernel.hpp"

namespace lapwing::op {

// The exchanges are composed into one permutation, so each entry moves once and all moves are
// independent. k steps touch at most 2k rows: their own and their partners.
template <class T>
struct ExchangePlan {
  static constexpr Index staged_entries = (32 << 10) / sizeof(T);

  Index moves;
  Index cols_at_once;
  Index teams;

  LAPWING_PORTABLE explicit ExchangePlan(const ExchangeRows<T>& op)
      : moves(2 * op.pivots.rows),
        cols_at_once(min(staged_entries / max(moves, 1), 8)),
        // Each team composes the permutation anew, so there are only enough to fill a GPU.
        teams(moves == 0 ? 0 : min(ceil_div(op.a.cols, cols_at_once), 256)) {}
};

template <class T>
Teams teams(const ExchangeRows<T>& op) {
  const ExchangePlan<T> plan(op);
  const Index staged = plan.moves * plan.cols_at_once;
  return {.count = plan.teams,
          .threads = static_cast<int>(min(round_up(staged, 32), 1024)),
          .shared_bytes = staged * sizeof(T) + 2 * (plan.moves * sizeof(int) + 16)};
}

template <class T>
LAPWING_KERNEL void run_team(const ExchangeRows<T>& op, Team& team) {
  const ExchangePlan<T> plan(op);
  const auto steps = static_cast<int>(op.pivots.rows);
  const auto first_row = static_cast<int>(op.first_row);
  T* const staged = team.shared<T>(plan.moves * plan.cols_at_once);
  int* const target = team.shared<int>(plan.moves);
  int* const source = team.shared<int>(plan.moves);
  const int* const partner = target + steps;

  team.for_each(plan.moves, [&](Index move) {
    target[move] =
        static_cast<int>(move < steps ? first_row + move : op.pivots[move - steps] - op.origin);
  });
  // Undoing the steps leads from a row to where its final contents began.
  team.for_each(plan.moves, [&](Index move) {
    int row = target[move];
    for (int undone = 0; undone < steps; ++undone) {
      const int step = op.backward ? undone : steps - 1 - undone;
      const int own = first_row + step;
      const int other = partner[step];
      row = row == own ? other : (row == other ? own : row);
    }
    source[move] = row;
  });

  for (Index first = team.index() * plan.cols_at_once; first < op.a.cols;
       first += plan.teams * plan.cols_at_once) {
    const Index count = min(plan.cols_at_once, op.a.cols - first);
    team.for_each(plan.moves, count, [&](Index move, Index j) {
      if (source[move] != target[move])
        staged[move + j * plan.moves] = op.a(source[move], first + j);
    });
    // A row that is named twice is written twice, with the same value.
    team.for_each(plan.moves, count, [&](Index move, Index j) {
      if (source[move] != target[move])
        op.a(target[move], first + j) = staged[move + j * plan.moves];
    });
  }
}

template <class R>
struct Candidate {
  R size;
  Index row;
};

// The row of the first largest entry among rows row_at(0), row_at(1), ... NaN counts as largest.
template <class T, class RowAt>
LAPWING_KERNEL Index first_largest(Team& team, DeviceView<const T> column, Index count,
                                   RowAt row_at) {
  using Entry = Candidate<Real<T>>;
  const auto candidate = [&](Index k) {
    const Real<T> size = abs1(column[row_at(k)]);
    return Entry{std::isnan(size) ? std::numeric_limits<Real<T>>::infinity() : size, row_at(k)};
  };
  const auto better = [](Entry x, Entry y) {
    return x.size > y.size || (x.size == y.size && x.row < y.row) ? x : y;
  };
  return team.reduce(count, Entry{-1, 0}, candidate, better).row;
}

template <class T>
Teams teams(const NominatePivots<T>& op) {
  return {.count = op.nominees.rows};
}

template <class T>
LAPWING_KERNEL void run_team(const NominatePivots<T>& op, Team& team) {
  const Index share = ceil_div(op.column.rows, op.nominees.rows);
  const Index top = min(team.index() * share, op.column.rows);
  const Index row = first_largest(team, op.column, min(share, op.column.rows - top),
                                  [&](Index k) { return top + k; });
  team.once([&] { op.nominees[team.index()] = row; });
}

template <class T>
Teams teams(const ElectPivot<T>& /*op*/) {
  return {.count = 1};
}

template <class T>
LAPWING_KERNEL void run_team(const ElectPivot<T>& op, Team& team) {
  const Index row =
      first_largest(team, op.column, op.nominees.rows, [&](Index k) { return op.nominees[k]; });
  team.once([&] { op.pivot[0] = row + op.origin; });
}

template <class T>
Extent extent(const DivideByPivot<T>& op) {
  return {op.column.rows - 1, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const DivideByPivot<T>& op, Index i, Index /*j*/) {
  if (op.column[0] != T(0)) op.column[i + 1] = op.column[i + 1] / op.column[0];
}

const kernels::Registration registration{PivotingOperations{}};

}  // namespace lapwing::op
