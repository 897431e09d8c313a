// The one-sided Jacobi method on blocks of columns.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

template <class T>
struct Orthogonalized {
  // x V, with V below it if that is wanted. The columns are in no order, among some that are zero.
  Scratch<T> columns;
  Index sweeps = 0;
  Real<T> largest_cosine = 0;
};

// Finds a unitary V for which the columns of x V are orthogonal, each to within its own norm. Their
// squared norms must be normal numbers, and should roughly descend. Throws CpuIsMoreAccurate if it
// does not converge.
template <class T>
Orthogonalized<T> orthogonalize_columns(Stream& stream, DeviceInput<T> x, bool want_v);

}  // namespace lapwing::algorithms
