// Inverses from triangular factors, in place. Only invert_from_factor looks for a zero on the
// diagonal.
#pragma once

#include "algorithms/common/inspect.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

template <class T>
void trtri(Stream& stream, Uplo uplo, Diag diag, DeviceView<T> a);

// The triangle becomes that of U U', or of L' L.
template <class T>
void lauum(Stream& stream, Uplo uplo, DeviceView<T> a);

// The Cholesky factor becomes the same triangle of the inverse. Returns LAPACK's info.
template <class T>
Index invert_from_factor(Stream& stream, Uplo uplo, DeviceView<T> a) {
  if (const Index info = first_zero_on_diagonal<T>(stream, a)) return info;
  trtri(stream, uplo, Diag::stored, a);
  lauum(stream, uplo, a);
  return 0;
}

// From the factors and pivots that getrf leaves on the device.
template <class T>
void getri(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots);

}  // namespace lapwing::algorithms
