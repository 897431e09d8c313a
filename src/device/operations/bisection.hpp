// Eigenvalues of a symmetric tridiagonal matrix from Sturm counts.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// The number of eigenvalues up to x of the rows [first, end), from the signs of the pivots of
// T - x I. `squares[i]` is the square of the entry between rows i - 1 and i, and is 0 at `first`.
template <class R, class Vector>
LAPWING_PORTABLE Index sturm_count(const Vector& diagonal, const Vector& squares, Index first,
                                   Index end, R smallest_pivot, R x) {
  Index count = 0;
  R pivot = 1;
  for (Index i = first; i < end; ++i) {
    pivot = diagonal[i] - squares[i] / pivot - x;
    if (std::fabs(pivot) < smallest_pivot) pivot = -smallest_pivot;
    count += pivot < 0 ? 1 : 0;
  }
  return count;
}

// The eigenvalue of the rows [first, end) that has `rank` others below it lies in (lower, upper].
template <class R>
struct Bracket {
  Index first;
  Index end;
  Index rank;
  R lower;
  R upper;
  R tolerance;  // Narrow enough, and at least the smallest pivot.
};

// Narrows each bracket to its tolerance or to rounding error, and returns a point in it. Each round
// tries `points` values at once, up to max_points. Each block's largest entry must be near 1.
template <class R>
struct Multisect {
  static constexpr Index max_points = 32;

  DeviceView<const R> diagonal;
  DeviceView<const R> squares;
  R smallest_pivot;
  DeviceView<const Bracket<R>> brackets;
  Index points;
  DeviceView<R> values;
};

using BisectionOperations = device::InRealPrecisions<Multisect>;

}  // namespace lapwing::op
