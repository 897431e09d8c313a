// LAPACK's estimate of the norm of an inverse, from triangular factors on the device.
#pragma once

#include <initializer_list>
#include <vector>

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// op(one triangle of a matrix)
struct TriangularFactor {
  Uplo uplo;
  Op op;
  Diag diag;
};

template <class T>
struct InverseNorm {
  Real<T> estimate;
  std::vector<T> witness;  // The product of the inverse with the vector that gave the estimate.
};

// Estimates the 1-norm of the inverse of the factors' product, or of its adjoint. The estimate is
// infinite if a solution has an entry above `ceiling`, or does not exist. Waits for the stream.
template <class T>
InverseNorm<T> estimate_inverse_norm(Stream& stream, DeviceInput<T> a,
                                     std::initializer_list<TriangularFactor> factors, Op op,
                                     Real<T> ceiling);

}  // namespace lapwing::algorithms
