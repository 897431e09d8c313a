// geqrt's storage: beside geqrf's reflectors, the T factor of each block of t.rows of them. Only
// the upper triangle of each is referenced. Neither function waits for the stream.
#pragma once

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

template <class T>
void geqrt(Stream& stream, DeviceView<T> a, DeviceView<T> t);

// As ormqr.
template <class T>
void gemqrt(Stream& stream, Side side, Op op, DeviceInput<T> reflectors, DeviceInput<T> t,
            DeviceView<T> c);

}  // namespace lapwing::algorithms
