// The four precisions, and arithmetic that reads the same for real and complex, host and device.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#ifdef __CUDACC__
#define LAPWING_PORTABLE __host__ __device__
#else
#define LAPWING_PORTABLE
#endif

// These keep their text unless the build's LAPWING_PRECISIONS leaves that precision off the GPU.
#ifdef LAPWING_WITHOUT_C
#define LAPWING_IF_C(...)
#else
#define LAPWING_IF_C(...) __VA_ARGS__
#endif
#ifdef LAPWING_WITHOUT_Z
#define LAPWING_IF_Z(...)
#else
#define LAPWING_IF_Z(...) __VA_ARGS__
#endif

// Instantiates a function template in each precision.
#define LAPWING_INSTANTIATE(function)                                                        \
  LAPWING_IF_C(                                                                              \
      template decltype(function<lapwing::ComplexFloat>) function<lapwing::ComplexFloat>;)   \
  LAPWING_IF_Z(                                                                              \
      template decltype(function<lapwing::ComplexDouble>) function<lapwing::ComplexDouble>;) \
  template decltype(function<float>) function<float>;                                        \
  template decltype(function<double>) function<double>

// The same for a class: LAPWING_INSTANTIATE_TYPE(class Window).
#define LAPWING_INSTANTIATE_TYPE(type)                 \
  LAPWING_IF_C(template type<lapwing::ComplexFloat>;)  \
  LAPWING_IF_Z(template type<lapwing::ComplexDouble>;) \
  template type<float>;                                \
  template type<double>

namespace lapwing {

using Index = std::int64_t;

// Fortran's COMPLEX. std::complex does not compile for the device, and CUDA's types demand more
// alignment than callers' arrays have.
template <class R>
struct Complex {
  R re;
  R im;

  Complex() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): a real number is a complex number.
  LAPWING_PORTABLE constexpr Complex(R real_part, R imaginary_part = 0)
      : re(real_part), im(imaginary_part) {}
  template <class Other>
  LAPWING_PORTABLE constexpr explicit Complex(Complex<Other> z)
      : re(static_cast<R>(z.re)), im(static_cast<R>(z.im)) {}

  LAPWING_PORTABLE friend constexpr bool operator==(Complex x, Complex y) {
    return x.re == y.re && x.im == y.im;
  }
  LAPWING_PORTABLE friend constexpr Complex operator-(Complex x) { return {-x.re, -x.im}; }
  LAPWING_PORTABLE friend constexpr Complex operator+(Complex x, Complex y) {
    return {x.re + y.re, x.im + y.im};
  }
  LAPWING_PORTABLE friend constexpr Complex operator-(Complex x, Complex y) {
    return {x.re - y.re, x.im - y.im};
  }
  LAPWING_PORTABLE friend constexpr Complex operator*(Complex x, Complex y) {
    return {x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
  }
  LAPWING_PORTABLE friend constexpr Complex operator*(Complex x, R y) {
    return {x.re * y, x.im * y};
  }
  LAPWING_PORTABLE friend constexpr Complex operator*(R x, Complex y) { return y * x; }
  LAPWING_PORTABLE friend constexpr Complex operator/(Complex x, R y) {
    return {x.re / y, x.im / y};
  }
  // Smith's method (CACM Algorithm 116), which never squares the divisor.
  LAPWING_PORTABLE friend Complex operator/(Complex x, Complex y) {
    if (std::fabs(y.re) >= std::fabs(y.im)) {
      const R ratio = y.im / y.re;
      return Complex{x.re + x.im * ratio, x.im - x.re * ratio} / (y.re + y.im * ratio);
    }
    const R ratio = y.re / y.im;
    return Complex{x.re * ratio + x.im, x.im * ratio - x.re} / (y.re * ratio + y.im);
  }
  LAPWING_PORTABLE constexpr Complex& operator+=(Complex y) { return *this = *this + y; }
  LAPWING_PORTABLE constexpr Complex& operator-=(Complex y) { return *this = *this - y; }
  LAPWING_PORTABLE constexpr Complex& operator*=(Complex y) { return *this = *this * y; }
  LAPWING_PORTABLE constexpr Complex& operator*=(R y) { return *this = *this * y; }
};

using ComplexFloat = Complex<float>;
using ComplexDouble = Complex<double>;

template <class T>
struct RealOf {
  using type = T;
};
template <class R>
struct RealOf<Complex<R>> {
  using type = R;
};
template <class T>
using Real = typename RealOf<std::remove_const_t<T>>::type;

template <class T>
inline constexpr bool is_complex = !std::is_same_v<std::remove_const_t<T>, Real<T>>;

enum class Precision : char { s = 's', d = 'd', c = 'c', z = 'z' };

template <class T>
inline constexpr Precision precision_of =
    std::is_same_v<Real<T>, float> ? (is_complex<T> ? Precision::c : Precision::s)
                                   : (is_complex<T> ? Precision::z : Precision::d);

// lamch's 'P', 'S' and 'O'.
template <class T>
inline constexpr Real<T> epsilon = std::numeric_limits<Real<T>>::epsilon();
template <class T>
inline constexpr Real<T> safe_minimum = std::numeric_limits<Real<T>>::min();
template <class T>
inline constexpr Real<T> largest_finite = std::numeric_limits<Real<T>>::max();

template <class T>
LAPWING_PORTABLE constexpr Real<T> real(T x) {
  if constexpr (is_complex<T>) {
    return x.re;
  } else {
    return x;
  }
}

template <class T>
LAPWING_PORTABLE constexpr Real<T> imag([[maybe_unused]] T x) {
  if constexpr (is_complex<T>) {
    return x.im;
  } else {
    return 0;
  }
}

template <class T>
LAPWING_PORTABLE constexpr T conj(T x) {
  if constexpr (is_complex<T>) {
    return {x.re, -x.im};
  } else {
    return x;
  }
}

template <class T>
LAPWING_PORTABLE Real<T> magnitude(T x) {
  if constexpr (is_complex<T>) {
    return std::hypot(x.re, x.im);
  } else {
    return std::fabs(x);
  }
}

// |re| + |im|, by which LAPACK chooses pivots.
template <class T>
LAPWING_PORTABLE Real<T> abs1(T x) {
  if constexpr (is_complex<T>) {
    return std::fabs(x.re) + std::fabs(x.im);
  } else {
    return std::fabs(x);
  }
}

template <class T>
LAPWING_PORTABLE constexpr Real<T> squared_magnitude(T x) {
  return real(conj(x) * x);
}

// x 2^exponent, which is exact unless it overflows or underflows.
template <class T>
LAPWING_PORTABLE T times_power_of_two(T x, int exponent) {
  if constexpr (is_complex<T>) {
    return {std::ldexp(x.re, exponent), std::ldexp(x.im, exponent)};
  } else {
    return std::ldexp(x, exponent);
  }
}

template <class T>
LAPWING_PORTABLE constexpr T min(T x, std::type_identity_t<T> y) {
  return y < x ? y : x;
}

template <class T>
LAPWING_PORTABLE constexpr T max(T x, std::type_identity_t<T> y) {
  return x < y ? y : x;
}

LAPWING_PORTABLE constexpr Index ceil_div(Index x, Index divisor) {
  return (x + divisor - 1) / divisor;
}

LAPWING_PORTABLE constexpr Index round_up(Index x, Index multiple) {
  return ceil_div(x, multiple) * multiple;
}

}  // namespace lapwing
