// Matrices whose small eigenvalues LAPACK finds to their own accuracy, with known answers.
#include <numbers>

#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(GradedEigen);
using DoublePrecisions = testing::Types<double, ComplexDouble>;
LAPWING_TYPED_SUITE_OF(GradedEigenInDouble, DoublePrecisions);

template <class T>
Matrix<T> laplacian(Index n) {
  return bands<Real<T>>(
             "", n, [](double) { return 2; }, [](double) { return -1; })
      .template dense<T>();
}

// The k-th, from 1.
double laplacian_eigenvalue(Index n, Index k) {
  const double angle = std::numbers::pi * static_cast<double>(k) / static_cast<double>(2 * n + 2);
  return 4 * std::sin(angle) * std::sin(angle);
}

// D K D, with K(i, j) = 2^-|i - j| and D falling from 1; for the upper triangle, its mirror image.
template <class T>
Matrix<T> graded_kernel(Index n, double range, Uplo uplo) {
  std::vector<double> d = geometric_spectrum(n, range);
  if (uplo == Uplo::upper) std::ranges::reverse(d);
  Matrix<T> a(n, n);
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < n; ++i) {
      a(i, j) = static_cast<Real<T>>(std::ldexp(d[i] * d[j], -static_cast<int>(std::abs(i - j))));
    }
  }
  return a;
}

void expect_handed_over() {
  EXPECT_EQ(lapwing_last_device(), -1);
  EXPECT_STREQ(lapwing_last_cpu_reason(), "more accurate there");
}

TYPED_TEST(GradedEigen, SyevdScalesEachBlockOnTheGpu) {
  using T = TypeParam;
  constexpr Index n = 100;
  constexpr Index small = 90;
  const Real<T> large = sizeof(Real<T>) == 8 ? 1e20F : 1e8F;
  Matrix<T> a = laplacian<T>(n);
  for (Index i = small; i < n; ++i) {
    a(i, i) = large;
    a(i, i - 1) = a(i - 1, i) = 0;
  }
  for_each_solver([&] {
    for (const Uplo uplo : both_triangles) {
      Matrix<T> z = a;
      Matrix<Real<T>> w(n);
      ASSERT_EQ(LAPWING_CALL_AS(syevd, heevd, 'V', uplo, n, z, z.ld, w), 0);
      for (Index k = 0; k < small; ++k) {
        EXPECT_NEAR(w[k], laplacian_eigenvalue(small, k + 1), 20 * epsilon<T>);
      }
      EXPECT_EQ(w[small], large);
      expect_eigenvectors(a.block(0, 0, small, small), w.row_range(0, small),
                          z.block(0, 0, small, small));
    }
  });
}

TYPED_TEST(GradedEigen, BisectionScalesEachBlockAndFindsZero) {
  using T = TypeParam;
  using R = Real<T>;
  const R tiny = 64 * safe_minimum<R> / epsilon<R>;
  const R huge = largest_finite<R> / 64;
  for_each_block_size([&] {
    // The blocks are tiny [2 1; 1 2] and huge [0 3 0; 3 0 4; 0 4 0].
    auto d = Matrix<R>::from_rows({{2 * tiny}, {2 * tiny}, {0}, {0}, {0}});
    auto e = Matrix<R>::from_rows({{tiny}, {0}, {3 * huge}, {4 * huge}});
    ASSERT_EQ(LAPWING_CALL(steqr, 'N', 5, d, e, nullptr, 1), 0);
    EXPECT_NEAR(d[0] / huge, -5, 20 * epsilon<R>);
    std::sort(&d[1], &d[4], [](R x, R y) { return std::fabs(x) < std::fabs(y); });
    EXPECT_NEAR(d[1] / tiny, 1, 4 * epsilon<R>);
    EXPECT_NEAR(d[2] / tiny, 3, 12 * epsilon<R>);
    EXPECT_LE(std::fabs(d[3]), 16 * safe_minimum<R> * huge);
    EXPECT_NEAR(d[4] / huge, 5, 20 * epsilon<R>);
  });
}

TYPED_TEST(GradedEigenInDouble, APenaltyLeavesTheLowEigenvaluesAlone) {
  using T = TypeParam;
  this->allow_cpu_calls();
  constexpr Index n = 200;
  constexpr double penalty = 1e12;
  for (const bool is_pencil : {false, true}) {
    for_each_form([&] {
      Matrix<T> a = laplacian<T>(n);
      a(0, 0) += penalty;
      Matrix<T> b = identity<T>(n, n);
      Matrix<double> w(n);
      ASSERT_EQ(is_pencil ? LAPWING_CALL_AS(sygv, hegv, 1, 'V', 'L', n, a, a.ld, b, b.ld, w)
                          : LAPWING_CALL_AS(syev, heev, 'V', 'L', n, a, a.ld, w),
                0);
      expect_handed_over();
      for (Index k = 0; k < 10; ++k) EXPECT_NEAR(w[k], laplacian_eigenvalue(n - 1, k + 1), 1e-14);
    });
  }
}

template <class TypeParam>
void check_graded_kernel(char jobz, double range, double least) {
  constexpr Index n = 60;
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE(jobz, uplo);
    Matrix<TypeParam> a = graded_kernel<TypeParam>(n, range, uplo);
    Matrix<double> w(n);
    ASSERT_EQ(LAPWING_CALL_AS(syev, heev, jobz, uplo, n, a, a.ld, w), 0);
    EXPECT_NEAR(w[0] / least, 1, 1e-6);
    double logarithm = 0;
    for (Index k = 0; k < n; ++k) logarithm += std::log(w[k]);
    EXPECT_NEAR(logarithm, (n - 1) * std::log(0.75) - n * std::log(range), 1e-9);
  }
}

TYPED_TEST(GradedEigenInDouble, ValuesAloneStayOnTheGpu) {
  for_each_solver([] {
    for_each_form([] {
      check_graded_kernel<TypeParam>('N', 1e12, 6.512263e-25);
      check_graded_kernel<TypeParam>('N', 1e60, 7.482537e-121);
    });
  });
}

TYPED_TEST(GradedEigenInDouble, VectorsAreHandedOver) {
  this->allow_cpu_calls();
  for_each_form([] {
    check_graded_kernel<TypeParam>('V', 1e12, 6.512263e-25);
    expect_handed_over();
  });
}

TYPED_TEST(GradedEigenInDouble, GaussHermiteWeightsIntegrateAHighPower) {
  using T = TypeParam;
  this->allow_cpu_calls();
  constexpr Index n = 500;
  for (const bool is_dense : {false, true}) {
    auto t = bands<double>(
        "", n, [](double) { return 0; }, [](double i) { return std::sqrt((i + 1) / 2); });
    Matrix<T> z = t.template dense<T>();
    const DeviceForm form(is_dense);
    ASSERT_EQ(is_dense ? LAPWING_CALL_AS(syev, heev, 'V', 'L', n, z, z.ld, t.d)
                       : LAPWING_CALL(steqr, 'I', n, t.d, t.e, z, z.ld),
              0);
    expect_handed_over();
    double sum = 0;
    for (Index j = 0; j < n; ++j) sum += squared_magnitude(z(0, j)) * std::pow(t.d[j], 34);
    EXPECT_NEAR(sum * std::sqrt(std::numbers::pi) / std::tgamma(17.5), 1, 1e-11);
  }
}

TYPED_TEST(GradedEigen, AnOverflowInStandardFormIsNoFailureOfTheGpu) {
  using T = TypeParam;
  this->allow_cpu_calls();
  const double huge = largest_finite<T> / 1e8;
  for_each_form([&] {
    Matrix<T> a = diagonal<T>({huge, huge}, 2, 2);
    Matrix<T> b = diagonal<T>({1 / huge, 1 / huge}, 2, 2);
    Matrix<Real<T>> w(2);
    EXPECT_GE(LAPWING_CALL_AS(sygv, hegv, 1, 'N', 'L', 2, a, a.ld, b, b.ld, w), 0);
    expect_handed_over();
    EXPECT_FALSE(std::isfinite(w[1]));
  });
}

}  // namespace
}  // namespace lapwing::test
