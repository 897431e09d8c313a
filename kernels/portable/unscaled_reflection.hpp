// The scalar part of larfg, for a matrix whose largest entry is near 1.
#pragma once

#include "core/scalar.hpp"
#include "kernel.hpp"

namespace lapwing::op {

template <class T>
struct UnscaledReflection {
  T tau;
  T scale;
  Real<T> beta;
};

// `tail` is the sum of the squares below alpha. What is dropped lies far below the rounding errors
// of a matrix of norm 1, and dropping it keeps every product with x clear of underflow.
template <class T>
LAPWING_KERNEL UnscaledReflection<T> reflection_of(T alpha, Real<T> tail) {
  using R = Real<T>;
  constexpr R negligible = safe_minimum<T> / epsilon<T>;
  const bool has_tail = tail >= negligible;
  if (!has_tail && std::fabs(imag(alpha)) < negligible) return {T{0}, T{0}, real(alpha)};
  const R norm = has_tail ? std::sqrt(squared_magnitude(alpha) + tail) : magnitude(alpha);
  const R beta = -std::copysign(norm, real(alpha));
  return {(T{beta} - alpha) / beta, has_tail ? T{1} / (alpha - T{beta}) : T{0}, beta};
}

}  // namespace lapwing::op
