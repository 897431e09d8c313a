// The reduction of a Hermitian matrix to real tridiagonal form, in one stage.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

// sytrd on the lower triangle of a matrix that is stored in full, and whose largest entry is
// near 1. The other triangle is undefined afterwards. A column whose squares underflow counts as
// zero.
template <class T>
void tridiagonalize(Stream& stream, DeviceView<T> a, DeviceView<T> tau);

}  // namespace lapwing::algorithms
