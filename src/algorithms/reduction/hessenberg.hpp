// Reduction to Hessenberg form, A = Q H Q', in LAPACK's storage.
#pragma once

#include "core/range.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// In both, the matrix is already triangular outside the rows and columns of the span.

// tau has n - 1 entries. Waits for the stream once, before it starts.
template <class T>
void gehrd(Stream& stream, Range span, DeviceView<T> a, DeviceView<T> tau);

// Replaces what gehrd left by Q. tau starts at the span. A spare matrix of a's size saves one of
// workspace.
template <class T>
void orghr(Stream& stream, Range span, DeviceView<T> a, DeviceInput<T> tau,
           DeviceView<T> spare = {});

}  // namespace lapwing::algorithms
