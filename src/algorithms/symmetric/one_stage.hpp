// The reduction to tridiagonal form in LAPACK's storage. tau has n entries, of which the last is
// workspace. These functions wait for the stream.
#pragma once

#include <optional>

#include "algorithms/symmetric/eigen.hpp"

namespace lapwing::algorithms {

// The vendor's routine has 32-bit indices.
inline constexpr Index largest_vendor_sytrd = 46340;

// `a` is stored in full and safely scaled. cuSOLVER does not rescale a column whose squares
// underflow, and its result is then wrong. If that may have happened, `a` is left as it was.
template <class T>
std::optional<Tridiagonal<Real<T>>> try_vendor_sytrd(Stream& stream, Uplo uplo, DeviceView<T> a,
                                                     DeviceView<T> tau);

// Reduces on chip if the matrix fits and its squares are sure not to underflow, or else as above.
// `largest` is that of `a` as it is now. `meanwhile` is called once the reflectors are sure to
// come, if possible while the GPU is still at work on them.
template <class T>
std::optional<Tridiagonal<Real<T>>> try_one_stage(Stream& stream, Uplo uplo, DeviceView<T> a,
                                                  Real<T> largest, const Grading& grading,
                                                  DeviceView<T> tau, FunctionRef<void()> meanwhile);

template <class T>
Tridiagonal<Real<T>> sytrd(Stream& stream, Hermitian<T> matrix, DeviceView<T> tau);

}  // namespace lapwing::algorithms
