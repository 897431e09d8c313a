// The arithmetic of divide and conquer: the roots and the vectors of what deflation leaves.
#pragma once

#include "device/operations/merge.hpp"
#include "kernel.hpp"
#include "secular_equation.hpp"
#include "unroll.hpp"

namespace lapwing::op {

// A team for each column, with a few entries for each thread where the merges are long enough.
LAPWING_PORTABLE inline Teams team_per_column(Partition runs) {
  const Index threads = min(round_up(ceil_div(runs.longest(), 4), 32), 256);
  return {.count = runs.n, .threads = static_cast<int>(threads)};
}

template <class R>
LAPWING_KERNEL Merge merge_of(const MergeLevel<R>& level, Index column) {
  return level.merges[level.runs.run_of(column)];
}

// The gaps between one merge's poles, or between their squares.
template <class R>
struct Gaps {
  const R* poles;
  bool squared;

  LAPWING_KERNEL Gaps(const MergeLevel<R>& level, const Merge& merge)
      : poles(&level.poles(merge.first, 0)), squared(level.matrix.is_bidiagonal()) {}

  LAPWING_KERNEL R operator()(Index i, Index j) const {
    const R x = poles[i];
    const R y = poles[j];
    return squared ? (x - y) * (x + y) : x - y;
  }
};

template <class R>
LAPWING_PORTABLE Teams teams(const SolveSecular<R>& op) {
  return team_per_column(op.level.runs);
}

template <class R, class AnyTeam>
LAPWING_KERNEL void run_team(const SolveSecular<R>& op, AnyTeam& team) {
  const MergeLevel<R>& level = op.level;
  const Index j = team.index();
  const Merge merge = merge_of(level, j);
  if (j - merge.first >= merge.roots) return;
  const Gaps<R> gap(level, merge);
  const SecularRoot<R> root =
      solve_secular(team, gap, &level.weights(merge.first, 0), merge.roots, j - merge.first);
  team.once([&] {
    const R pole = gap.poles[root.origin];
    const R value = gap.squared ? std::sqrt(pole * pole + root.offset) : pole + root.offset;
    level.roots[j] = root;
    level.values[j].value = std::ldexp(value, -merge.exponent);
  });
}

template <class R>
LAPWING_PORTABLE Teams teams(const CorrectWeights<R>& op) {
  return team_per_column(op.level.runs);
}

template <class R, class AnyTeam>
LAPWING_KERNEL void run_team(const CorrectWeights<R>& op, AnyTeam& team) {
  const MergeLevel<R>& level = op.level;
  const Index i = team.index();
  const Merge merge = merge_of(level, i);
  if (i - merge.first >= merge.roots) return;
  const R weight = exact_weight(team, Gaps<R>(level, merge), &level.roots(merge.first, 0),
                                merge.roots, i - merge.first);
  team.once([&] { level.weights[i] = std::copysign(weight, level.weights[i]); });
}

template <class R>
LAPWING_PORTABLE Extent extent(const RotateMerges<R>& op) {
  return {op.level.runs.n, 1};
}

template <class R>
LAPWING_KERNEL void run_entry(const RotateMerges<R>& op, Index i, Index /*unused*/) {
  const Merge merge = merge_of(op.level, i);
  const DeviceView<R> q = op.vectors.q;
  // The first joins the null vectors, which have no partners on the left.
  for (Index k = op.vectors.side == Side::left ? 1 : 0; k < merge.rotations; ++k) {
    const ColumnRotation<R> rotation = op.level.rotations[merge.first + k];
    const R x = q(i, rotation.x);
    const R y = q(i, rotation.y);
    q(i, rotation.x) = rotation.c * x + rotation.s * y;
    q(i, rotation.y) = rotation.c * y - rotation.s * x;
  }
}

template <class R>
LAPWING_PORTABLE Teams teams(const FormMergeFactors<R>& op) {
  return team_per_column(op.level.runs);
}

template <class R, class AnyTeam>
LAPWING_KERNEL void run_team(const FormMergeFactors<R>& op, AnyTeam& team) {
  const MergeLevel<R>& level = op.level;
  const MergedVectors<R>& vectors = op.vectors;
  const Index j = team.index();
  const Merge merge = merge_of(level, j);
  const R* const source = &vectors.q(merge.first, level.sources[j]);
  team.for_each(merge.size, [&](Index i) { vectors.basis(merge.first + i, j) = source[i]; });
  if (j - merge.first >= merge.roots) return;

  const Gaps<R> gap(level, merge);
  const SecularRoot<R> root = level.roots[j];
  const auto entry = [&](Index i) {
    const R quotient = level.weights(merge.first + i, 0) / distance_to_pole(root, i, gap);
    if (vectors.side == Side::right) return quotient;
    return i == 0 ? -1 : gap.poles[i] * quotient;
  };
  // Gaps between squares are small enough for the entries' squares to overflow in single precision.
  const auto norm = static_cast<R>(std::sqrt(
      team.sum(merge.roots, [&](Index i) { return squared_magnitude(double{entry(i)}); })));
  team.for_each(merge.roots, [&](Index i) {
    vectors.secular(level.places(merge.first + i, 0), j) = entry(i) / norm;
  });
}

// A thread forms a square of this side, to use what it reads that many times. Its rows are spread
// over one half of a merge, so it can skip the columns of the basis that are zero there.
inline constexpr int merge_patch = 4;

template <class R>
LAPWING_PORTABLE Extent extent(const MultiplyMerges<R>& op) {
  const Partition runs = op.level.runs;
  return {2 * ceil_div(runs.longest(), 2 * merge_patch),
          runs.count * ceil_div(runs.longest(), merge_patch)};
}

template <class R>
LAPWING_KERNEL void run_entry(const MultiplyMerges<R>& op, Index down, Index across) {
  const Partition runs = op.level.runs;
  const Index stride = extent(op).rows / 2;
  const Index patches = ceil_div(runs.longest(), merge_patch);
  const Merge merge = op.level.merges[across / patches];
  const Index middle = runs.middle(across / patches);
  const bool is_upper = down < stride;
  const Index row = is_upper ? merge.first + down : middle + down - stride;
  const Index col = merge.first + across % patches * merge_patch;
  const Index end = merge.first + merge.size;
  const Index end_row = is_upper ? middle : end;
  const Index end_root = merge.first + merge.roots;
  if (row >= end_row) return;

  const MergedVectors<R>& vectors = op.vectors;
  R sums[merge_patch][merge_patch] = {};
  const Index first_term = is_upper ? merge.first : merge.first + merge.upper_only;
  const Index end_term = col >= end_root ? 0 : is_upper ? end_root - merge.lower_only : end_root;
  LAPWING_UNROLL_BY_FOUR
  for (Index k = first_term; k < end_term; ++k) {
    R x[merge_patch];
    LAPWING_UNROLL
    for (int p = 0; p < merge_patch; ++p)
      x[p] = vectors.basis(min(row + p * stride, end_row - 1), k);
    LAPWING_UNROLL
    for (int q = 0; q < merge_patch; ++q) {
      const R y = vectors.secular(k, min(col + q, end_root - 1));
      LAPWING_UNROLL
      for (int p = 0; p < merge_patch; ++p) sums[p][q] += x[p] * y;
    }
  }
  LAPWING_UNROLL
  for (int entry = 0; entry < merge_patch * merge_patch; ++entry) {
    const Index i = row + entry % merge_patch * stride;
    const Index j = col + entry / merge_patch;
    if (i >= end_row || j >= end) continue;
    vectors.q(i, j) =
        j < end_root ? sums[entry % merge_patch][entry / merge_patch] : vectors.basis(i, j);
  }
}

}  // namespace lapwing::op
