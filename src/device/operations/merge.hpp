// Divide and conquer, of a tridiagonal eigenproblem or a bidiagonal SVD. Each operation serves all
// of one level's merges: a merge owns a diagonal block of each n x n matrix, and those entries of
// each list. Every decision is made and kept on the device.
//
// In the bases of its halves' vectors, a tridiagonal merge is diagonal but for a term of rank one.
// A run of a bidiagonal matrix's columns owns all but the last of the rows of the same numbers, so
// its last right vector spans its null space. Two halves leave one row between them. The merge is
// diagonal but for that row's weights, and the first half's null vector has the pole zero.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Cuts n columns into `count` runs of nearly equal length. Doubling the count halves each run.
struct Partition {
  Index n;
  Index count;

  // Into the fewest runs, a power of two, of which none is longer.
  LAPWING_PORTABLE static constexpr Partition into_runs(Index n, Index longest) {
    Index count = 1;
    while (count * longest < n) count *= 2;
    return {n, count};
  }

  LAPWING_PORTABLE constexpr Index start(Index run) const { return run * n / count; }
  LAPWING_PORTABLE constexpr Index middle(Index run) const {
    return (2 * run + 1) * n / (2 * count);
  }
  LAPWING_PORTABLE constexpr Index length(Index run) const { return start(run + 1) - start(run); }
  LAPWING_PORTABLE constexpr Index run_of(Index column) const {
    return ((column + 1) * count - 1) / n;
  }
  LAPWING_PORTABLE constexpr Index longest() const { return ceil_div(n, count); }
};

// For a sloped matrix, rounding error is that of each eigenvalue, and not of the largest.
enum class Spectrum : char { eigen, sloped_eigen, singular };

// A bidiagonal matrix has one more column than d has entries, which is zero.
template <class R>
struct MergedMatrix {
  Spectrum spectrum;
  DeviceView<const R> d;
  DeviceView<const R> e;
  Index first = 0;  // The row that counts as row 0.

  LAPWING_PORTABLE bool is_bidiagonal() const { return spectrum == Spectrum::singular; }
  LAPWING_PORTABLE R diagonal(Index i) const { return d[first + i]; }
  LAPWING_PORTABLE R off_diagonal(Index i) const {
    return first + i >= 0 && first + i < e.size() ? e[first + i] : R{0};
  }
};

// What deflation leaves of one merge. Its new basis has the columns that are zero in the lower
// half, then full ones, then those that are zero in the upper half. The deflated columns follow.
struct Merge {
  Index first;
  Index size;
  Index roots;  // The order of its secular equation.
  Index upper_only;
  Index lower_only;
  Index rotations;
  int exponent;  // The poles are the values times this power of two.
};

// A column's eigenvalue or singular value.
template <class R>
struct ColumnValue {
  R value;
  Index row;  // Any row of the unreduced block in which the column is not zero.
};

// Replaces columns x and y by c x + s y and c y - s x.
template <class R>
struct ColumnRotation {
  int x;
  int y;
  R c;
  R s;
};

// A column on its way through deflation. The fates are in the order of the new basis.
enum class Fate : char { upper, both, lower, rotated, negligible };
template <class R>
struct MergeColumn {
  R value;
  R z;
  R c;  // Of the rotation that gave its weight to the next column.
  R s;
  int index;
  int row;
  Fate fate;
  bool is_close_to_previous;
};

// A root as poles[origin] + offset, where the origin is its merge's nearest pole. In this form its
// distance to every pole has high relative accuracy, on which the vectors' orthogonality rests.
template <class R>
struct SecularRoot {
  Index origin;
  R offset;
};

// But for the merges, each list has an entry for each column.
template <class R>
struct MergeLevel {
  Partition runs;
  MergedMatrix<R> matrix;
  DeviceView<Merge> merges;
  DeviceView<ColumnValue<R>> values;
  DeviceView<MergeColumn<R>> sorted;
  DeviceView<MergeColumn<R>> columns;  // Those with weight first.
  DeviceView<ColumnRotation<R>> rotations;
  DeviceView<int> sources;  // The old column in each place of the new basis.
  DeviceView<int> places;   // The place of each pole's column.
  DeviceView<R> poles;
  DeviceView<R> weights;
  DeviceView<SecularRoot<R>> roots;

  // Replaces each list by room(list), which has that type.
  template <class Room>
  LAPWING_PORTABLE void lay_out(Room room) {
    [&](auto&... lists) { ((lists = room(lists)), ...); }(
        merges, values, sorted, columns, rotations, sources, places, poles, weights, roots);
  }
};

// Sorts each merge's values, with the entries of their vectors in q beside its middle.
template <class R>
struct SortMerges {
  MergeLevel<R> level;
  DeviceView<const R> q;
};

// Sets aside the columns that are finished already, to rounding error: those with a negligible
// weight, and one of each pair with nearly equal values, after a rotation. The rest give the poles
// and the weights.
template <class R>
struct DeflateMerges {
  MergeLevel<R> level;
};

// The eigenvalues of each diag(poles) + weights weights', as roots and as values. For an SVD, that
// holds of the squares of the poles and of the values.
template <class R>
struct SolveSecular {
  MergeLevel<R> level;
};

// Replaces the weights by those for which the computed roots are exact.
template <class R>
struct CorrectWeights {
  MergeLevel<R> level;
};

// The next three turn the blocks of q from the vectors of the halves into those of the merges.
// Eigenvectors count as right vectors.
template <class R>
struct MergedVectors {
  Side side;
  DeviceView<R> q;
  DeviceView<R> basis;
  DeviceView<R> secular;
};

// Applies each merge's rotations, in order, to its block of q.
template <class R>
struct RotateMerges {
  MergeLevel<R> level;
  MergedVectors<R> vectors;
};

// Gathers the new basis from q, and forms the unit vectors of the secular problems in it.
template <class R>
struct FormMergeFactors {
  MergeLevel<R> level;
  MergedVectors<R> vectors;
};

// Within each block, q = basis diag(secular, I). For merges too small to be worth a gemm each.
template <class R>
struct MultiplyMerges {
  MergeLevel<R> level;
  MergedVectors<R> vectors;
};

inline constexpr Index largest_leaf =
    16;  // A larger one takes longer than the level that it saves.

// The values and vectors of the matrix's diagonal blocks, once they are torn apart. A team solves
// each in its shared memory. `left` is empty unless the left vectors of an SVD are wanted.
template <class R>
struct SolveLeaves {
  static constexpr int thread_limit = 64;

  Partition leaves;
  MergedMatrix<R> matrix;
  DeviceView<ColumnValue<R>> values;
  DeviceView<R> left;
  DeviceView<R> right;
};

// Column j of the target becomes column order[j] of a real matrix.
template <class T>
struct SelectRealColumns {
  DeviceView<const Real<T>> source;
  DeviceView<const Index> order;
  DeviceView<T> target;
};

using MergeOperations =
    device::InRealPrecisions<SortMerges, DeflateMerges, SolveSecular, CorrectWeights, RotateMerges,
                             FormMergeFactors, MultiplyMerges, SolveLeaves>;
using SelectionOperations = device::InAllPrecisions<SelectRealColumns>;

}  // namespace lapwing::op
