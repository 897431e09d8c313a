// What the tests of linear systems share.
#pragma once

#include <cmath>
#include <limits>

#include "host/lapack.hpp"
#include "support/support.hpp"

namespace lapwing::test {

// Calls body(n) for the smallest orders, for one that every small block size splits, and for some
// that take several teams and panels at the preset sizes.
inline void for_each_order(FunctionRef<void(Index)> body) {
  const auto traced = [&](Index n) {
    LAPWING_TRACE("n", n);
    body(n);
  };
  traced(1);
  traced(2);
  for_each_configuration([&] { traced(16); });
  traced(131);
  const DeviceForm on_device;
  traced(on_simulator() ? 1 : 301);
}

// A residual grows with the order, and netlib's threshold is meant for orders up to about 50.
template <class T>
void expect_solution(const Matrix<T>& a, const Matrix<T>& x, const Matrix<T>& b) {
  EXPECT_LT(residual_ratio(a, x, b), threshold * max(std::sqrt(a.rows / 50.0), 1));
}

template <class T>
void expect_inverse(const Matrix<T>& a, const Matrix<T>& inverse) {
  const double scale = one_norm(a) * one_norm(inverse);
  EXPECT_LT(difference_ratio(multiply(inverse, a), identity<T>(a.rows, a.rows), scale), threshold);
}

// Band storage for `stored`, with poison wherever the band `given` has no entry.
template <class T>
Matrix<T> to_band(const Matrix<T>& a, Region stored, Region given) {
  Matrix<T> ab = poisoned<T>(stored.below + stored.above + 1, a.cols);
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = given.first_row(j, a.rows); i < given.end_row(j, a.rows); ++i) {
      ab(stored.above + i - j, j) = a(i, j);
    }
  }
  return ab;
}

template <class T>
Matrix<T> packed(const Matrix<T>& a, Uplo uplo) {
  Matrix<T> ap(a.rows * (a.rows + 1) / 2);
  Index next = 0;
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      if (Region::triangle(uplo).contains(i, j)) ap[next++] = a(i, j);
    }
  }
  return ap;
}

template <class T>
Matrix<T> unpacked(const Matrix<T>& ap, Index n, Uplo uplo) {
  Matrix<T> a(n, n);
  int info = 0;
  host::call<T>("tpttr", uplo, n, ap.data, a.data, a.ld, &info);
  return a;
}

}  // namespace lapwing::test
