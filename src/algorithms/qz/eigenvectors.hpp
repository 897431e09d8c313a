// Eigenvectors of a pencil in generalized Schur form, in LAPACK's storage.
#pragma once

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// All those of (s, p), at any scale, multiplied by z unless it is empty. Each has a largest
// |re| + |im| of 1. The matrices have zeros below them, and p has a real diagonal. z and vectors
// must differ. Returns LAPACK's info: the row of a 2 x 2 block with real eigenvalues, or 0.
template <class T>
Index tgevc(Stream& stream, Side side, DeviceInput<T> s, DeviceInput<T> p, DeviceInput<T> z,
            DeviceView<T> vectors);

}  // namespace lapwing::algorithms
