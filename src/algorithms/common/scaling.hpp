// Exact scaling that keeps a decomposition clear of overflow and underflow.
#pragma once

#include <cmath>

#include "core/scalar.hpp"
#include "device/operations/elementwise.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// The power of two that brings `largest` near 1, or 0 if the matrix is zero or safe as it is. Safe
// means that squares of entries, and of their rounding errors, are normal numbers. That is the
// strictest of the bounds at which LAPACK's drivers rescale.
template <class R>
int safe_scaling_exponent(R largest) {
  const R smallest_safe = std::sqrt(safe_minimum<R>) / epsilon<R>;
  if (largest == 0 || (largest >= smallest_safe && largest <= 1 / smallest_safe)) return 0;
  return -std::ilogb(largest);
}

// The power of two that brings `largest` near 1, where the reductions want it.
template <class R>
int normalizing_exponent(R largest) {
  return largest == 0 ? 0 : -std::ilogb(largest);
}

template <class T>
void rescale(Stream& stream, DeviceView<T> a, int exponent, Region region = Region::all()) {
  if (exponent != 0 && !a.empty()) stream.submit(op::ScaleByPowerOfTwo<T>{a, exponent, region});
}

// Returns the power of two by which it multiplied.
template <class T>
int normalize(Stream& stream, DeviceView<T> a, Real<T> largest) {
  const int exponent = normalizing_exponent(largest);
  rescale(stream, a, exponent);
  return exponent;
}

}  // namespace lapwing::algorithms
