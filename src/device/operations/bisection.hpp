// Eigenvalues of a symmetric tridiagonal matrix from Sturm counts.
#pragma once

#include "core/quick_quotient.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// The number of eigenvalues up to x of the rows [first, end), from the signs of the pivots of
// T - x I. `squares[i]` is the square of the entry between rows i - 1 and i, and is 0 at `first`.
template <class R, class Vector>
LAPWING_PORTABLE Index sturm_count(const Vector& diagonal, const Vector& squares, Index first,
                                   Index end, R smallest_pivot, R x) {
  constexpr int batch = 8;  // Loaded together, so that only the first step waits for memory.
  int count = 0;
  R pivot = 1;
  const auto eliminate = [&](R entry, R square) {
    pivot = entry - quick_quotient(square, pivot) - x;
    count += pivot < smallest_pivot ? 1 : 0;
    if (std::fabs(pivot) < smallest_pivot) pivot = -smallest_pivot;
  };
  Index i = first;
  for (; i + batch <= end; i += batch) {
    R pairs[batch][2];
    for (int q = 0; q < batch; ++q) {
      pairs[q][0] = diagonal[i + q];
      pairs[q][1] = squares[i + q];
    }
    for (const auto& pair : pairs) eliminate(pair[0], pair[1]);
  }
  for (; i < end; ++i) eliminate(diagonal[i], squares[i]);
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
