// The reduction to tridiagonal form in LAPACK's storage. tau has n - 1 entries. These functions
// wait for the stream.
#pragma once

#include "algorithms/symmetric/eigen.hpp"

namespace lapwing::algorithms {

// `a` is stored in full and safely scaled, and `largest` is its largest entry as it is now.
// `meanwhile` is called while the GPU is still at work on the reflectors.
template <class T>
Tridiagonal<Real<T>> reduce_in_one_stage(Stream& stream, Uplo uplo, DeviceView<T> a,
                                         Real<T> largest, const Grading& grading, DeviceView<T> tau,
                                         FunctionRef<void()> meanwhile);

template <class T>
Tridiagonal<Real<T>> sytrd(Stream& stream, Hermitian<T> matrix, DeviceView<T> tau);

}  // namespace lapwing::algorithms
