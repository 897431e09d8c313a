// Floating-point numbers counted outwards from zero, which is the order of their bits. Bisecting
// the count finds a number of any size to its last place in a fixed number of steps.
#pragma once

#include <cstring>

#include "core/scalar.hpp"

namespace lapwing::kernels {

template <class R>
using SignedBits = std::conditional_t<sizeof(R) == 4, std::int32_t, std::int64_t>;

template <class R>
LAPWING_PORTABLE Index ordinal_of(R x) {
  const R size = std::fabs(x);
  SignedBits<R> bits;
  memcpy(&bits, &size, sizeof bits);
  return x < 0 ? -bits : bits;
}

template <class R>
LAPWING_PORTABLE R number_at(Index ordinal) {
  const auto bits = static_cast<SignedBits<R>>(ordinal < 0 ? -ordinal : ordinal);
  R size;
  memcpy(&size, &bits, sizeof size);
  return ordinal < 0 ? -size : size;
}

}  // namespace lapwing::kernels
