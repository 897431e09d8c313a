// The first stage: a dense Hermitian matrix A becomes the band matrix Q' A Q, by level-3 BLAS.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

// `a` is stored in full. The band replaces its lower triangle, and Q's reflectors lie below the
// band as if geqrf had factored a.from(bandwidth). tau has n - bandwidth entries.
template <class T>
void reduce_to_band(Stream& stream, DeviceView<T> a, Index bandwidth, DeviceView<T> tau);

// Where that leaves `count` reflectors. sytrd's lie there too, as those of a band of width 1.
template <class T>
DeviceView<T> band_reflectors(DeviceView<T> a, Index count) {
  return a.block(a.rows - count, 0, count, count);
}

}  // namespace lapwing::algorithms
