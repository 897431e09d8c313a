// The one-stage reductions of a matrix that is small enough to stay on the GPU's chip, in LAPACK's
// storage. Its largest entry is near 1. These only submit work.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

// Within that share of the largest size that the kernels take.
template <class T>
bool fits_on_chip(const device::Properties& gpu, DeviceView<T> a, Index percent = 100);

// `a` is stored in full, and its upper triangle is undefined afterwards. tau has n - 1 entries.
template <class T>
void tridiagonalize_on_chip(Stream& stream, DeviceView<T> a, DeviceView<T> tau);

// For no more columns than rows. Both lists have an entry for each column.
template <class T>
void bidiagonalize_on_chip(Stream& stream, DeviceView<T> a, DeviceView<T> tau_q,
                           DeviceView<T> tau_p);

}  // namespace lapwing::algorithms
