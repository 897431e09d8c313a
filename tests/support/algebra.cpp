#include "support/algebra.hpp"

#include <cmath>
#include <stdexcept>

#include "host/calls/blas.hpp"
#include "matrices/algebra.hpp"
#include "support/shared.hpp"

namespace lapwing::test {
namespace {

template <class T>
constexpr double roundoff = epsilon<T> / 2;

template <class T, class Entry>
Matrix<T> tabulate(Index rows, Index cols, Entry entry) {
  Matrix<T> result(rows, cols);
  for (Index j = 0; j < cols; ++j) {
    for (Index i = 0; i < rows; ++i) result(i, j) = entry(i, j);
  }
  return result;
}

void require_shapes(bool agree) {
  if (!agree) throw std::invalid_argument("the matrices' shapes disagree");
}

// Unlike max(), keeps NaN.
double larger(double x, double y) { return std::isnan(y) || y > x ? y : x; }

// An exact result passes whatever the scale, and an overflowed scale passes nothing.
double relative(double error, double scale) {
  if (!std::isfinite(scale)) return NAN;
  return error == 0 ? 0 : error / scale;
}

}  // namespace

template <class T>
Matrix<T> multiply(HostView<T> a, HostInput<T> b, Op op_a, Op op_b) {
  const Index depth = op_a == Op::none ? a.cols : a.rows;
  require_shapes(depth == (op_b == Op::none ? b.rows : b.cols));
  Matrix<T> c(op_a == Op::none ? a.rows : a.cols, op_b == Op::none ? b.cols : b.rows);
  if (c.empty() || depth == 0) return c;
  host::lapack::gemm<T>({.transa = op_a,
                         .transb = op_b,
                         .m = c.rows,
                         .n = c.cols,
                         .k = depth,
                         .alpha = T(1),
                         .a = a,
                         .b = b,
                         .beta = T(0),
                         .c = c});
  return c;
}

template <class T>
Matrix<T> combine(std::type_identity_t<T> alpha, HostView<T> a, std::type_identity_t<T> beta,
                  HostInput<T> b) {
  require_shapes(a.rows == b.rows && a.cols == b.cols);
  return tabulate<T>(a.rows, a.cols,
                     [&](Index i, Index j) { return alpha * a(i, j) + beta * b(i, j); });
}

template <class T>
Matrix<T> scaled(HostView<T> a, std::type_identity_t<T> factor) {
  return tabulate<T>(a.rows, a.cols, [&](Index i, Index j) { return a(i, j) * factor; });
}

template <class T>
Matrix<T> scale_columns(HostView<T> a, HostInput<Real<T>> d) {
  return tabulate<T>(a.rows, a.cols, [&](Index i, Index j) { return a(i, j) * d[j]; });
}

template <class T>
Matrix<T> apply(Op op, HostView<T> a) {
  return guarded_copy<T>(matrices::transformed(static_cast<char>(op), as_shared(a)));
}

template <class T>
Matrix<T> part(HostView<T> a, Region region) {
  return tabulate<T>(a.rows, a.cols, [&](Index i, Index j) {
    if (!region.contains(i, j)) return T(0);
    return region.is_real_at(i, j) ? T(real(a(i, j))) : a(i, j);
  });
}

template <class T>
Matrix<T> triangle(HostView<T> a, Uplo uplo, Diag diag) {
  Matrix<T> result = part(a, Region::triangle(uplo));
  for (Index i = 0; diag == Diag::unit && i < min(a.rows, a.cols); ++i) result(i, i) = T(1);
  return result;
}

template <class T>
Matrix<T> from_triangle(HostView<T> a, Uplo uplo, Op mirror) {
  const Region stored = mirror == Op::adjoint ? Region::hermitian(uplo) : Region::triangle(uplo);
  return combine(1, part(a, stored), 1, apply(mirror, part(a, Region::strictly(uplo))));
}

template <class T>
double one_norm(HostView<T> a) {
  return matrices::one_norm(as_shared(a));
}

template <class T>
double max_norm(HostView<T> a) {
  return matrices::max_norm(as_shared(a));
}

template <class T>
double frobenius_norm(HostView<T> a) {
  return matrices::frobenius_norm(as_shared(a));
}

template <class T>
double difference_ratio(HostView<T> actual, HostInput<T> expected) {
  return difference_ratio(actual, expected, one_norm(Matrix<T>(expected)));
}

template <class T>
double difference_ratio(HostView<T> actual, HostInput<T> expected, double scale) {
  const auto order = static_cast<double>(max(max(actual.rows, actual.cols), 1));
  return relative(one_norm(combine(1, actual, -1, expected)), scale) / (order * roundoff<T>);
}

template <class T>
double residual_ratio(HostView<T> a, HostInput<T> x, HostInput<T> b) {
  const Matrix<T> residual = combine(1, multiply(a, x), -1, b);
  const Matrix<T> solution(x);
  const double a_norm = one_norm(a);
  double worst = 0;
  for (Index j = 0; j < x.cols; ++j) {
    const double error = relative(one_norm(residual.col(j)), a_norm);
    worst = larger(worst, relative(error, one_norm(solution.col(j))));
  }
  return worst / roundoff<T>;
}

template <class T>
double orthogonality_ratio(HostView<T> q) {
  Matrix<T> gram =
      q.rows >= q.cols ? multiply(q, q, Op::adjoint) : multiply(q, q, Op::none, Op::adjoint);
  for (Index i = 0; i < gram.rows; ++i) gram(i, i) -= T(1);
  return one_norm(gram) / (static_cast<double>(max(max(q.rows, q.cols), 1)) * roundoff<T>);
}

#define LAPWING_INSTANTIATE_RATIOS(T)                          \
  template double difference_ratio(HostView<T>, HostInput<T>); \
  template double difference_ratio(HostView<T>, HostInput<T>, double)
LAPWING_INSTANTIATE_RATIOS(float);
LAPWING_INSTANTIATE_RATIOS(double);
LAPWING_INSTANTIATE_RATIOS(ComplexFloat);
LAPWING_INSTANTIATE_RATIOS(ComplexDouble);

LAPWING_INSTANTIATE(multiply);
LAPWING_INSTANTIATE(combine);
LAPWING_INSTANTIATE(scaled);
LAPWING_INSTANTIATE(scale_columns);
LAPWING_INSTANTIATE(apply);
LAPWING_INSTANTIATE(part);
LAPWING_INSTANTIATE(triangle);
LAPWING_INSTANTIATE(from_triangle);
LAPWING_INSTANTIATE(one_norm);
LAPWING_INSTANTIATE(max_norm);
LAPWING_INSTANTIATE(frobenius_norm);
LAPWING_INSTANTIATE(residual_ratio);
LAPWING_INSTANTIATE(orthogonality_ratio);

}  // namespace lapwing::test
