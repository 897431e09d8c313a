// The second stage: a band matrix B becomes Q' B P, which is real and tridiagonal or bidiagonal.
// B's squares must not overflow. Reflectors are set unless their view is empty.
#pragma once

#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "device/operations/sweep_reflectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// For a Hermitian band in the lower triangle of `a`, with Q = P. Waits for the stream.
template <class T>
Tridiagonal<Real<T>> chase_bulges(Stream& stream, DeviceInput<T> a,
                                  op::SweepReflectors<T> reflectors);

// For an upper triangular band whose first entry is real.
template <class T>
void chase_to_bidiagonal(Stream& stream, DeviceInput<T> a, op::SweepReflectors<T> q,
                         op::SweepReflectors<T> p, DeviceView<Real<T>> d, DeviceView<Real<T>> e);

}  // namespace lapwing::algorithms
