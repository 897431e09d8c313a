// A matrix's diagonal.
#pragma once

#include <vector>

#include "device/operations/elementwise.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// A view of it as a row.
template <class T>
DeviceView<T> diagonal_of(DeviceView<T> a) {
  return {a.data, 1, min(a.rows, a.cols), a.ld + 1};
}

// The real parts, for a square matrix. Waits for the stream.
template <class T>
std::vector<Real<T>> read_real_diagonal(Stream& stream, DeviceView<const T> a) {
  using R = Real<T>;
  constexpr Index parts = is_complex<T> ? 2 : 1;
  const Scratch<R> gathered(stream, a.rows);
  stream.submit(op::Copy<R>{{reinterpret_cast<const R*>(a.data), 1, a.rows, parts * (a.ld + 1)},
                            gathered.reshaped(1, a.rows)});
  return stream.read(gathered);
}

}  // namespace lapwing::algorithms
