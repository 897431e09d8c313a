// Division for the Sturm counts, whose time is that of one long chain of divisions.
#pragma once

#include "core/scalar.hpp"

namespace lapwing {

// x / y to within two rounding errors. On a GPU it is NaN if y is zero, subnormal or infinite, and
// zero if 1 / y is subnormal.
template <class R>
LAPWING_PORTABLE R quick_quotient(R x, R y) {
#ifdef __CUDA_ARCH__
  if constexpr (sizeof(R) == 8) {
    // One step of third order takes the hardware's 20 bits beyond 53.
    double inverse;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(inverse) : "d"(y));
    const double error = fma(-y, inverse, 1.0);
    const double estimate = x * inverse;
    return fma(estimate, fma(error, error, error), estimate);
  }
#endif
  return x / y;
}

}  // namespace lapwing
