// Matrix arithmetic on the host, and the scaled errors by which LAPACK's testers judge a result.
// The norms are those of tests/matrices. Sums and products round as T does, and use the CPU
// library.
#pragma once

#include "core/options.hpp"
#include "core/region.hpp"
#include "support/matrix.hpp"

namespace lapwing::test {

template <class T>
Matrix<T> multiply(HostView<T> a, HostInput<T> b, Op op_a = Op::none, Op op_b = Op::none);
// alpha a + beta b
template <class T>
Matrix<T> combine(std::type_identity_t<T> alpha, HostView<T> a, std::type_identity_t<T> beta,
                  HostInput<T> b);
template <class T>
Matrix<T> scaled(HostView<T> a, std::type_identity_t<T> factor);
// a times the diagonal matrix of the real vector d.
template <class T>
Matrix<T> scale_columns(HostView<T> a, HostInput<Real<T>> d);
template <class T>
Matrix<T> apply(Op op, HostView<T> a);
template <class T>
Matrix<T> adjoint(HostView<T> a) {
  return apply(Op::adjoint, a);
}

// A copy with zeros outside the region.
template <class T>
Matrix<T> part(HostView<T> a, Region region);
template <class T>
Matrix<T> triangle(HostView<T> a, Uplo uplo, Diag diag = Diag::stored);
// The whole matrix from one triangle: Hermitian, or symmetric if `mirror` is a plain transpose.
template <class T>
Matrix<T> from_triangle(HostView<T> a, Uplo uplo, Op mirror = Op::adjoint);

// Norms and ratios are NaN if any entry is, so `ratio < threshold` then fails.
template <class T>
double one_norm(HostView<T> a);
template <class T>
double max_norm(HostView<T> a);
template <class T>
double frobenius_norm(HostView<T> a);

// Ratios count in units of the rounding error u, half of epsilon. These are netlib's limits.
inline constexpr double threshold = 30;
inline constexpr double blas_threshold = 32;       // 16 epsilon.
inline constexpr double geev_threshold = 40;       // 20 epsilon.
inline constexpr double spectral_threshold = 100;  // 50 epsilon: symmetric eigenproblems and SVD.

// |actual - expected| / (max(m, n) |expected| u), in the 1-norm. For reconstructions.
template <class T>
double difference_ratio(HostView<T> actual, HostInput<T> expected);
// The same with `scale` in place of |expected|.
template <class T>
double difference_ratio(HostView<T> actual, HostInput<T> expected, double scale);
// The largest |b - a x| / (|a| |x| u) over the columns.
template <class T>
double residual_ratio(HostView<T> a, HostInput<T> x, HostInput<T> b);
// |I - q' q| / (max(m, n) u), or with q q' if q is wide.
template <class T>
double orthogonality_ratio(HostView<T> q);

}  // namespace lapwing::test
