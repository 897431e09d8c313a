#include <cmath>
#include <vector>

#include "routines/svd/checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(JacobiSvd);

template <class TypeParam>
struct Gejsv {
  using T = TypeParam;

  Gejsv(const Matrix<T>& a, char joba, char jobu = 'U', char jobv = 'V')
      : s(poisoned<Real<T>>(a.cols)),
        u(poisoned<T>(a.rows, jobu == 'F' ? a.rows : a.cols)),
        v(poisoned<T>(a.cols, a.cols)) {
    Matrix<T> input = a;
    EXPECT_EQ(LAPWING_CALL(gejsv, joba, jobu, jobv, 'N', 'N', 'N', a.rows, a.cols, input, input.ld,
                           s, u, u.ld, v, v.ld, stat, istat),
              0)
        << lapwing_last_error();
  }

  Matrix<Real<T>> s;
  Matrix<T> u;
  Matrix<T> v;
  Matrix<Real<T>> stat{7};
  Matrix<int> istat{3};
};

TYPED_TEST(JacobiSvd, GejsvDecomposesAnyRank) {
  using T = TypeParam;
  for_each_configuration([] {
    Matrix<T> deficient = random_matrix<T>(12, 9);
    for (Index i = 0; i < 12; ++i) deficient(i, 2) = deficient(i, 7) = T(0);
    for (const auto& [a, rank] : {std::pair{random_matrix<T>(17, 15), 15},
                                  {random_matrix<T>(3, 1), 1},
                                  {random_unitary<T>(10, 10), 10},
                                  {deficient, 7},
                                  {Matrix<T>(4, 3), 0}}) {
      const Gejsv<T> found(a, 'C', rank % 2 == 0 ? 'U' : 'F');
      expect_svd<T>(a, found.u, found.s, adjoint(found.v));
      EXPECT_EQ(found.istat[0], rank);
      EXPECT_EQ(found.istat[1], rank);
      EXPECT_EQ(found.stat[0], found.stat[1]);
    }
  });
}

TYPED_TEST(JacobiSvd, ConvergesAtThePresetBlockSize) {
  using T = TypeParam;
  for (const Index n : large_orders()) {
    for (const char* const room : {"", "batch.shared_memory=0"}) {
      const ScopedTuning tuning(room);
      const Matrix<T> a = with_condition<T>(n + 5, n, *room != 0 ? 1 / epsilon<T> : 10);
      const Gejsv<T> found(a, 'C');
      expect_svd<T>(a, found.u, found.s, adjoint(found.v));
    }
  }
}

// The columns of a unitary matrix, or its rows, are scaled by the values in no order.
TYPED_TEST(JacobiSvd, KeepsTinyValuesToTheirOwnAccuracy) {
  using T = TypeParam;
  constexpr Index n = 21;
  constexpr int step = sizeof(Real<T>) == 4 ? 3 : 40;
  const auto value = [](Index k) { return std::ldexp(Real<T>{1}, -step * static_cast<int>(k)); };
  Matrix<Real<T>> scales(n);
  for (Index j = 0; j < n; ++j) scales[j] = value(j * 8 % n);
  const Matrix<T> by_columns = scale_columns(random_unitary<T>(n, n), scales);
  for_each_block_size([&] {
    for (const Matrix<T>& a : {by_columns, adjoint(by_columns)}) {
      const Gejsv<T> found(a, 'F', 'N', 'N');
      for (Index k = 0; k < n; ++k) EXPECT_NEAR(found.s[k] / value(k), 1, threshold * epsilon<T>);
    }
  });
  // Its scaled columns are orthonormal.
  EXPECT_NEAR(Gejsv<T>(by_columns, 'G').stat[2], 1, 0.01);
  // The rest are within the first one's rounding errors.
  const Index above_noise = sizeof(Real<T>) == 4 ? 8 : 2;
  const Gejsv<T> truncated(by_columns, 'A');
  EXPECT_EQ(truncated.istat[0], above_noise);
  EXPECT_EQ(truncated.s[above_noise], 0);
  expect_svd<T>(by_columns, truncated.u, truncated.s, adjoint(truncated.v));
}

TYPED_TEST(JacobiSvd, GesvjReturnsVOrAppliesIt) {
  using T = TypeParam;
  static constexpr Index m = 13;
  static constexpr Index n = 10;
  for_each_form([] {
    const Matrix<T> a = random_matrix<T>(m, n);
    Matrix<T> u = a;
    Matrix<T> v = poisoned<T>(n, n);
    Matrix<Real<T>> s(n);
    Matrix<Real<T>> stat(6);
    ASSERT_EQ(LAPWING_CALL(gesvj, 'G', 'U', 'V', m, n, u, u.ld, s, 0, v, v.ld, stat), 0);
    expect_svd<T>(a, u, s, adjoint(v));
    EXPECT_EQ(stat[0], 1);
    EXPECT_EQ(stat[1], n);

    Matrix<T> input = a;
    const Matrix<T> basis = random_matrix<T>(4, n);
    Matrix<T> product = basis;
    ASSERT_EQ(
        LAPWING_CALL(gesvj, 'G', 'N', 'A', m, n, input, input.ld, s, 4, product, product.ld, stat),
        0);
    EXPECT_LT(difference_ratio(product, multiply(basis, v)), threshold);
  });
}

TYPED_TEST(JacobiSvd, LeavesValuesOutOfRangeToTheCpu) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_form([] {
    const T huge = T(largest_finite<T> / 1.5F);
    const Gejsv<T> found(Matrix<T>::from_rows({{huge}, {huge}, {huge}, {huge}}), 'C');
    EXPECT_EQ(lapwing_last_device(), -1);
    EXPECT_NE(found.stat[0], found.stat[1]);
    EXPECT_TRUE(std::isfinite(found.s[0]));
  });
}

TEST(GejsvOptions, AllSixArrive) {
  double a[] = {3, 4};
  double s = 0;
  double stat[7];
  int istat[3];
  const auto decompose = [&](char jobp) {
    return lapwing_dgejsv('C', 'N', 'N', 'R', 'N', jobp, 2, 1, a, 2, &s, nullptr, 1, nullptr, 1,
                          stat, istat);
  };
  lapwing_set_route(LAPWING_ROUTE_CPU);
  EXPECT_EQ(decompose('X'), -6);
  EXPECT_EQ(decompose('N'), 0) << lapwing_last_error();
  EXPECT_DOUBLE_EQ(s, 5);
  lapwing_set_route(LAPWING_ROUTE_GPU);
}

}  // namespace
}  // namespace lapwing::test
