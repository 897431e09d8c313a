#include "device/operations/plane_rotations.hpp"

#include "householder.hpp"
#include "kernel.hpp"

namespace lapwing::op {

template <class T, class Sine>
LAPWING_KERNEL void rotate_pair(Real<T> c, Sine s, T& x, T& y) {
  const T first = c * x + s * y;
  y = c * y - conj(s) * x;
  x = first;
}

// x / |x|, also where |x| is subnormal or would overflow.
template <class T>
LAPWING_KERNEL T phase_of(T x) {
  x *= kernels::power_of_two<Real<T>>(-kernels::bounded_exponent(x));
  return x / magnitude(x);
}

template <class T>
Extent extent(const GenerateRotations<T>& op) {
  return {op.x.size(), 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const GenerateRotations<T>& op, Index i, Index /*j*/) {
  using R = Real<T>;
  const T f = op.x[i];
  const T g = op.y[i];
  if (g == T(0)) {
    op.c[i] = 1;
    return;
  }
  if constexpr (!is_complex<T>) {
    // An infinity outweighs any finite partner. LAPACK's complex routines give NaN.
    if (std::isinf(f) ? std::isfinite(g) : std::isinf(g) && std::isfinite(f)) {
      op.c[i] = std::isinf(f) ? 1 : 0;
      op.y[i] = std::isinf(f) ? 0 : 1;
      op.x[i] = std::isinf(f) ? f : g;
      return;
    }
  }
  // The real routines make the larger of c and s positive; the complex ones always c.
  const bool follows_g = !is_complex<T> && abs1(f) <= abs1(g);
  const T phase = follows_g ? phase_of(g) : f == T(0) ? T(1) : phase_of(f);
  const int exponent = max(kernels::bounded_exponent(f), kernels::bounded_exponent(g));
  const R shrink = kernels::power_of_two<R>(-exponent);
  const R length = std::sqrt(squared_magnitude(f * shrink) + squared_magnitude(g * shrink));
  op.c[i] = real(conj(phase) * (f * shrink)) / length;
  op.y[i] = phase * conj(g * shrink) / length;
  op.x[i] = phase * length * kernels::power_of_two<R>(exponent);
}

template <class T>
Extent extent(const RotatePairs<T>& op) {
  return {op.x.size(), 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const RotatePairs<T>& op, Index i, Index /*j*/) {
  rotate_pair(op.c[i], op.s[i], op.x[i], op.y[i]);
}

template <class T>
Extent extent(const RotateHermitianPairs<T>& op) {
  return {op.x.size(), 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const RotateHermitianPairs<T>& op, Index i, Index /*j*/) {
  const Real<T> c = op.c[i];
  const T s = op.s[i];
  T x = real(op.x[i]);
  T y = real(op.y[i]);
  T above = op.z[i];
  T below = conj(above);
  rotate_pair(c, conj(s), x, below);
  rotate_pair(c, conj(s), above, y);
  rotate_pair(c, s, x, above);
  rotate_pair(c, s, below, y);
  op.x[i] = real(x);
  op.y[i] = real(y);
  op.z[i] = above;
}

template <class T>
Extent extent(const RotateInSequence<T>& op) {
  return {op.side == Side::left ? op.a.cols : op.a.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const RotateInSequence<T>& op, Index i, Index /*j*/) {
  const DeviceView<T> line = op.side == Side::left ? op.a.col(i) : op.a.row(i);
  const Index last = line.size() - 1;
  for (Index step = 0; step < last; ++step) {
    const Index k = op.backward ? last - 1 - step : step;
    if (op.c[k] == 1 && op.s[k] == 0) continue;
    rotate_pair(op.c[k], op.s[k], line[op.planes == Planes::with_first ? 0 : k],
                line[op.planes == Planes::with_last ? last : k + 1]);
  }
}

const kernels::Registration registration{PlaneRotationOperations{}};

}  // namespace lapwing::op
