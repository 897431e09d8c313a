#include "device/operations/merge.hpp"

#include "kernel.hpp"
#include "merge_deflation.hpp"
#include "merge_vectors.hpp"
#include "solo.hpp"

namespace lapwing::op {
namespace {

constexpr Index leaf_ld = largest_leaf + 1;  // Keeps a row's entries in different banks.

// Gives each of a level's lists its shared memory.
struct SharedLists {
  Team& team;

  template <class Entry>
  LAPWING_KERNEL DeviceView<Entry> operator()(DeviceView<Entry> /*list*/) const {
    return {team.shared<Entry>(largest_leaf), largest_leaf};
  }
};

// That of a matrix of order 1. Tearing out each off-diagonal entry of a tridiagonal matrix as a
// term of rank one lowers both its neighbours. A bidiagonal one has a column and no rows.
template <class R>
LAPWING_KERNEL R torn_value(const MergedMatrix<R>& matrix, Index i) {
  if (matrix.is_bidiagonal()) return 0;
  return matrix.diagonal(i) - std::fabs(matrix.off_diagonal(i - 1)) -
         std::fabs(matrix.off_diagonal(i));
}

template <class R>
LAPWING_KERNEL void update_within(Team& team, const MergeLevel<R>& level,
                                  const MergedVectors<R>& vectors) {
  kernels::run_within(team, RotateMerges<R>{level, vectors});
  kernels::run_within(team, FormMergeFactors<R>{level, vectors});
  kernels::run_within(team, MultiplyMerges<R>{level, vectors});
}

}  // namespace

template <class R>
Teams teams(const SolveLeaves<R>& op) {
  std::size_t bytes = 4 * leaf_ld * largest_leaf * sizeof(R);
  MergeLevel<R>{}.lay_out([&]<class Entry>(DeviceView<Entry> list) {
    bytes += largest_leaf * sizeof(Entry);
    return list;
  });
  return {.count = op.leaves.count, .threads = SolveLeaves<R>::thread_limit, .shared_bytes = bytes};
}

// By the same merges as above the leaves, so that a graded matrix fares the same in both.
template <class R>
LAPWING_KERNEL void run_team(const SolveLeaves<R>& op, Team& team) {
  const Index first = op.leaves.start(team.index());
  const Index n = op.leaves.length(team.index());
  MergeLevel<R> level{};
  level.runs = Partition::into_runs(n, 1);
  level.matrix = op.matrix;
  level.matrix.first = first;
  level.lay_out(SharedLists{team});
  const auto square = [&] {
    return DeviceView<R>{team.shared<R>(leaf_ld * largest_leaf), n, n, leaf_ld};
  };
  const MergedVectors<R> right{Side::right, square(), square(), square()};
  const MergedVectors<R> left{Side::left, square(), right.basis, right.secular};

  team.for_each(n, [&](Index j) { level.values[j] = {torn_value(level.matrix, j), first + j}; });
  team.for_each(n, n, [&](Index i, Index j) { left.q(i, j) = right.q(i, j) = i == j ? 1 : 0; });
  while (level.runs.count > 1) {
    level.runs.count /= 2;
    kernels::run_within(team, SortMerges<R>{level, right.q});
    kernels::run_within(team, DeflateMerges<R>{level});
    kernels::run_within(team, SolveSecular<R>{level});
    kernels::run_within(team, CorrectWeights<R>{level});
    for (int side = 0; side < (op.left.empty() ? 1 : 2); ++side) {
      update_within(team, level, side == 0 ? right : left);
    }
  }
  team.for_each(n, [&](Index j) { op.values[first + j] = level.values[j]; });
  team.for_each(n, n, [&](Index i, Index j) {
    op.right(first + i, first + j) = right.q(i, j);
    if (!op.left.empty()) op.left(first + i, first + j) = left.q(i, j);
  });
}

template <class T>
Extent extent(const SelectRealColumns<T>& op) {
  return {op.target.rows, op.target.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const SelectRealColumns<T>& op, Index i, Index j) {
  op.target(i, j) = op.source(i, op.order[j]);
}

namespace {
const kernels::Registration merges{MergeOperations{}};
const kernels::Registration selection{SelectionOperations{}};
}  // namespace

}  // namespace lapwing::op
