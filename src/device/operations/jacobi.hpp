// The steps of the one-sided Jacobi method on blocks of columns.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Replaces each of a batch of Gram matrices, of even order, by a product of rotations that brings
// it nearer to diagonal form and sorts its diagonal. An entry of `cosines` is raised to the largest
// between two of that member's vectors. If that is within the tolerance, the product only exchanges
// the two halves. See batch.hpp for `spill`.
template <class T>
struct FindGramRotations {
  DeviceView<T> grams;
  Real<T> tolerance;
  bool is_ascending;
  DeviceView<Real<T>> cosines;
  DeviceView<T> spill = {};

  LAPWING_PORTABLE Index room() const { return 2 * grams.rows * grams.rows; }
};

// The largest real or imaginary part of each row, in magnitude.
template <class T>
struct MeasureRows {
  DeviceView<const T> a;
  DeviceView<Real<T>> largest;
};

// Row i of the source becomes row places[i] of the target.
template <class T>
struct ScatterRows {
  DeviceView<const T> source;
  DeviceView<const Index> places;
  DeviceView<T> target;
};

// Divides column j by divisors[j].
template <class T>
struct DivideColumns {
  DeviceView<const Real<T>> divisors;
  DeviceView<T> a;
};

using JacobiOperations =
    device::InAllPrecisions<FindGramRotations, MeasureRows, ScatterRows, DivideColumns>;

}  // namespace lapwing::op
