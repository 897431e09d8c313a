// One step of the double-shift QR iteration, as the host and the device both take it.
#pragma once

#include "core/scalar.hpp"

namespace lapwing::op {

// I - tau v v' with v = (1, second, third).
template <class T>
struct BulgeReflector {
  T tau;
  T second;
  T third;

  // The one that clears y and z. Replaces x by beta.
  LAPWING_PORTABLE static BulgeReflector that_clears(T& x, T y, T z) {
    using R = Real<T>;
    constexpr R least = safe_minimum<R> / epsilon<R>;
    R squares = squared_magnitude(x) + squared_magnitude(y) + squared_magnitude(z);
    R scale = 1;
    // Scaling would lengthen the chain on which every step waits, so it is done only at need.
    if (!(squares > least && squares < 1 / least)) {
      scale = max(abs1(x), max(abs1(y), abs1(z)));
      if (scale == 0) return {T{0}, T{0}, T{0}};
      x = x / scale;
      y = y / scale;
      z = z / scale;
      squares = squared_magnitude(x) + squared_magnitude(y) + squared_magnitude(z);
    }
    const R beta = -std::copysign(std::sqrt(squares), real(x));
    const T gap = x - T{beta};
    const T inverse = is_complex<T> ? conj(gap) / squared_magnitude(gap) : T{1 / real(gap)};
    x = T{beta * scale};
    return {-gap / beta, y * inverse, z * inverse};
  }

  LAPWING_PORTABLE BulgeReflector conjugate() const {
    return {conj(tau), conj(second), conj(third)};
  }

  // Multiplies a row from the right. The conjugate's is the adjoint's action on a column.
  LAPWING_PORTABLE void apply(T& x, T& y, T& z) const {
    const T sum = tau * (x + y * second + z * third);
    x -= sum;
    y -= sum * conj(second);
    z -= sum * conj(third);
  }
  // The same in memory. At a block's end the reflector has only two rows.
  LAPWING_PORTABLE void apply(T* first, int stride, bool has_third) const {
    T x = first[0];
    T y = first[stride];
    T z = has_third ? first[2 * stride] : T{0};
    apply(x, y, z);
    first[0] = x;
    first[stride] = y;
    if (has_third) first[2 * stride] = z;
  }
};

// The reflector that starts a bulge at (k, k): it clears the first column of (H - a)(H - b). For a
// real matrix the shifts are both real, or conjugates.
template <class T, class Matrix>
LAPWING_PORTABLE BulgeReflector<T> first_reflector(const Matrix& h, int k, Complex<Real<T>> a,
                                                   Complex<Real<T>> b) {
  using C = Complex<Real<T>>;
  const auto narrowed = [](C z) -> T {
    if constexpr (is_complex<T>) {
      return z;
    } else {
      return z.re;
    }
  };
  const C corner = h(k, k);
  const Real<T> scale = abs1(corner - b) + abs1(h(k + 1, k));
  if (scale == 0) return {T{0}, T{0}, T{0}};
  const T below = h(k + 1, k) / scale;
  T x = narrowed((corner - a) * ((corner - b) / scale)) + h(k, k + 1) * below;
  return BulgeReflector<T>::that_clears(
      x, below * narrowed((corner - a) + (C{h(k + 1, k + 1)} - b)), below * h(k + 2, k + 1));
}

// The reflector that moves a bulge on. `column` points to the subdiagonal entry above it.
template <class T>
LAPWING_PORTABLE BulgeReflector<T> next_reflector(T* column, bool has_third) {
  const auto h = BulgeReflector<T>::that_clears(column[0], column[1], has_third ? column[2] : T{0});
  column[1] = T{0};
  if (has_third) column[2] = T{0};
  return h;
}

}  // namespace lapwing::op
