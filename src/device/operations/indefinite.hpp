// The block diagonal D of a factorization L D L'.
#pragma once

#include "device/operations/blas.hpp"

namespace lapwing::op {

// Moves the subdiagonal of D out of the factors. What it leaves in its place is zero once
// ApplyLaterExchanges has run.
template <class T>
struct ExtractSubdiagonal {
  DeviceView<T> factors;
  DeviceView<const Index> pivots;
  DeviceView<const Index> orders;
  DeviceView<T> subdiagonal;
};

// b = inverse(D) b, where D has the diagonal of `factors`.
template <class T>
struct SolveBlockDiagonal {
  Symmetry symmetry;
  DeviceView<const T> factors;
  DeviceView<const T> subdiagonal;
  DeviceView<const Index> orders;
  DeviceView<T> b;
};

// Sets position[0] to LAPACK's info: the first block of order 1 that is zero or NaN, or 0.
template <class T>
struct FindSingularBlock {
  DeviceView<const T> factors;
  DeviceView<const Index> orders;
  DeviceView<Index> position;
};

using IndefiniteOperations =
    device::InAllPrecisions<ExtractSubdiagonal, SolveBlockDiagonal, FindSingularBlock>;

}  // namespace lapwing::op
