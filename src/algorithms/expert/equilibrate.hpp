// The scalings of gesvx and posvx, with LAPACK's factors and its rules for when to apply them.
#pragma once

#include <vector>

#include "device/stream.hpp"

namespace lapwing::algorithms {

// For the rows of a matrix, or for its columns.
template <class R>
struct LineScaling {
  // What LAPACK leaves in r, c or s. Empty if it leaves that alone.
  std::vector<R> factors;
  R ratio = 1;  // Of the smallest to the largest.
  bool is_applied = false;
};

template <class R>
struct Equilibration {
  LineScaling<R> rows;
  LineScaling<R> cols;
};

// Positive factors that have been applied already, or none.
template <class R>
LineScaling<R> applied_scaling(std::vector<R> factors);

// These scale the matrix if that is worth while, and wait for the stream.

// geequ and laqge.
template <class T>
Equilibration<Real<T>> equilibrate_general(Stream& stream, DeviceView<T> a);

// poequ and laqhe, for a matrix with both its triangles.
template <class T>
LineScaling<Real<T>> equilibrate_definite(Stream& stream, DeviceView<T> a);

// Does nothing unless the scaling is applied.
template <class T>
void scale_rows(Stream& stream, const LineScaling<Real<T>>& scaling, DeviceView<T> b);

}  // namespace lapwing::algorithms
