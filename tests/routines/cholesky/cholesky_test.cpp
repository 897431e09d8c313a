#include <cmath>
#include <limits>
#include <utility>

#include "host/lapack.hpp"
#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

// What a caller must provide of a Hermitian matrix, with poison in the rest.
template <class T>
Matrix<T> stored(const Matrix<T>& a, Uplo uplo) {
  return poisoned_outside(a, Region::hermitian(uplo));
}

// Cheaper to make than a matrix with a given spectrum.
template <class T>
Matrix<T> shifted_hermitian(Index n) {
  return combine(1, random_hermitian<T>(n), static_cast<Real<T>>(3 * std::sqrt(n) + 2),
                 identity<T>(n, n));
}

template <class T>
void expect_factor_of(HostView<T> a, Uplo uplo, HostView<T> result) {
  const Matrix<T> l =
      uplo == Uplo::lower ? triangle(result, uplo) : adjoint(triangle(result, uplo));
  EXPECT_LT(difference_ratio(multiply(l, l, Op::none, Op::adjoint), a), threshold);
  EXPECT_TRUE(is_poison_outside(result, Region::triangle(uplo)));
  for (Index i = 0; i < a.rows; ++i) ASSERT_TRUE(real(l(i, i)) > 0 && imag(l(i, i)) == 0) << i;
}

// Row `bad` of L, up to the diagonal, solves its equations with the rows above.
template <class T>
void expect_failed_row(HostView<T> a, Uplo uplo, HostView<T> result, Index bad) {
  if (bad == 0) return;
  const Matrix<T> leading = triangle(result.block(0, 0, bad + 1, bad + 1), uplo);
  const Matrix<T> l = uplo == Uplo::lower ? leading : adjoint(leading);
  const Matrix<T> row =
      multiply(l.block(bad, 0, 1, bad), l.block(0, 0, bad, bad), Op::none, Op::adjoint);
  EXPECT_LT(difference_ratio(row, a.block(bad, 0, 1, bad), one_norm(a)), threshold);
}

template <class TypeParam>
void expect_potrf_factors(const Matrix<TypeParam>& a) {
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE("n", a.rows, uplo);
    const Matrix<TypeParam> factor(stored(a, uplo), a.ld - a.rows);
    ASSERT_EQ(LAPWING_CALL(potrf, uplo, a.rows, factor, factor.ld), 0) << lapwing_last_error();
    expect_factor_of(a, uplo, factor);
  }
}

template <class TypeParam>
void expect_posv_solves(const Matrix<TypeParam>& a, const Matrix<TypeParam>& b) {
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE("n", a.rows, "nrhs", b.cols, uplo);
    const Matrix<TypeParam> factor(stored(a, uplo), a.ld - a.rows);
    Matrix<TypeParam> x = b;
    ASSERT_EQ(LAPWING_CALL(posv, uplo, a.rows, b.cols, factor, factor.ld, x, x.ld), 0)
        << lapwing_last_error();
    expect_factor_of(a, uplo, factor);
    EXPECT_LT(residual_ratio(a, x, b), threshold);
  }
}

template <class TypeParam>
void expect_potrs_solves(Index n, Index nrhs) {
  const auto a = shifted_hermitian<TypeParam>(n);
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE("n", n, "nrhs", nrhs, uplo);
    const auto factor = poisoned_outside(a, Region::triangle(uplo));
    int info = 0;
    host::call<TypeParam>("potrf", uplo, n, factor.data, factor.ld, &info);
    const auto b = random_matrix<TypeParam>(n, nrhs);
    auto input = factor;
    auto x = b;
    ASSERT_EQ(LAPWING_CALL(potrs, uplo, n, nrhs, input, input.ld, x, x.ld), 0);
    EXPECT_LT(residual_ratio(a, x, b), threshold);
    EXPECT_TRUE(identical(input, factor));
  }
}

LAPWING_TYPED_SUITE(Potrf);
LAPWING_TYPED_SUITE(Potrs);
LAPWING_TYPED_SUITE(Posv);

TYPED_TEST(Potrf, FactorsEitherTriangle) {
  for_each_configuration([] {
    for (const Index n : {1, 2, 7, 14, 23})
      expect_potrf_factors(random_positive_definite<TypeParam>(n));
  });
}

TYPED_TEST(Potrf, FactorsLargeMatrices) {
  for_each_form([] {
    for (const Index n : large_orders()) expect_potrf_factors(shifted_hermitian<TypeParam>(n));
  });
}

TYPED_TEST(Potrf, FactorsHardMatrices) {
  using T = TypeParam;
  for_each_block_size([] {
    expect_potrf_factors(random_positive_definite<T>(18, 0.01 / epsilon<T>));
    expect_potrf_factors(scaled(random_positive_definite<T>(18), safe_minimum<T> / epsilon<T>));
    expect_potrf_factors(scaled(random_positive_definite<T>(18), largest_finite<T> * epsilon<T>));
  });
}

TYPED_TEST(Potrf, ReportsTheFirstMinorThatIsNotPositive) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const Uplo uplo : both_triangles) {
      for (const Index bad : {0, 6, 7, 15}) {
        LAPWING_TRACE(uplo, "minor", bad + 1);
        const Matrix<T> a = random_positive_definite<T>(16);
        a(bad, bad) = a(15, 15) = T(-1);
        const Matrix<T> factor = stored(a, uplo);
        EXPECT_EQ(LAPWING_CALL(potrf, uplo, 16, factor, factor.ld), bad + 1);
        expect_factor_of(a.block(0, 0, bad, bad), uplo, factor.block(0, 0, bad, bad));
        expect_failed_row(a, uplo, factor, bad);
        EXPECT_TRUE(is_poison_outside(factor, Region::triangle(uplo)));
      }
    }
  });
}

// SciPy's trust-exact reads that column. The paddings and tunings reach both kernels.
TYPED_TEST(Potrf, ComputesTheColumnThatFailed) {
  using T = TypeParam;
  const ScopedTuning ours("cholesky.vendor_complex_up_to=0");
  for_each_configuration([] {
    for (const Index padding : {0, 1}) {
      const Matrix<T> u(Matrix<T>::from_rows({{4, 2, 6}, {2, 2, 5}, {6, 5, 1}}), padding);
      EXPECT_EQ(LAPWING_CALL(potrf, 'U', 3, u, u.ld), 3);
      EXPECT_EQ(u(0, 2), T(3));
      EXPECT_EQ(u(1, 2), T(2));
    }
  });
}

TYPED_TEST(Potrf, ComputesTheColumnThatFailedInALargeMatrix) {
  using T = TypeParam;
  for (const Index n : large_orders()) {
    const Index bad = n - 21;
    const Matrix<T> a = shifted_hermitian<T>(n);
    a(bad, bad) = T(-1);
    for_each_form([&] {
      for (const Uplo uplo : both_triangles) {
        for (const Matrix<T>& factor : {on_boundaries(a), Matrix<T>(a, 1 - n % 2)}) {
          EXPECT_EQ(LAPWING_CALL(potrf, uplo, n, factor, factor.ld), bad + 1);
          expect_failed_row(a, uplo, factor, bad);
        }
      }
    });
  }
}

TYPED_TEST(Potrf, ReportsAnExactlyZeroPivot) {
  for_each_block_size([] {
    for (const Uplo uplo : both_triangles) {
      const auto a = Matrix<TypeParam>::from_rows({{4, 2, 2}, {2, 1, 1}, {2, 1, 9}});
      EXPECT_EQ(LAPWING_CALL(potrf, uplo, 3, a, a.ld), 2);
    }
  });
}

// The input is finite, but a multiplier overflows, and infinity times zero reaches the last pivot.
TYPED_TEST(Potrf, ReportsAPivotThatOverflowMadeNan) {
  using T = TypeParam;
  for_each_block_size([] {
    for (const Uplo uplo : both_triangles) {
      const Real<T> huge = largest_finite<T> / 4;
      const auto a = Matrix<T>::from_rows({{epsilon<T>, 0, huge}, {0, 1, 0}, {huge, 0, 1}});
      EXPECT_EQ(LAPWING_CALL(potrf, uplo, 3, a, a.ld), 3);
    }
  });
}

TYPED_TEST(Potrf, LeavesNonFiniteInputToTheCpuLibrary) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_configuration([] {
    for (const Uplo uplo : both_triangles) {
      const Matrix<T> a = random_positive_definite<T>(9);
      a(8, 7) = a(7, 8) = std::numeric_limits<Real<T>>::quiet_NaN();
      const Matrix<T> factor = poisoned_outside(a, Region::triangle(uplo));
      const Matrix<T> expected = factor;
      int info = 0;
      host::call<T>("potrf", uplo, a.rows, expected.data, expected.ld, &info);
      EXPECT_EQ(LAPWING_CALL(potrf, uplo, 9, factor, factor.ld), info);
      EXPECT_EQ(lapwing_last_device(), -1);
      expect_factor_of(a.block(0, 0, 8, 8), uplo, factor.block(0, 0, 8, 8));
    }
  });
}

TYPED_TEST(Potrf, GivesAFactorThatTheCpuLibraryCanUse) {
  using T = TypeParam;
  const Matrix<T> a = random_positive_definite<T>(17);
  const Matrix<T> b = random_matrix<T>(17, 2);
  for (const Uplo uplo : both_triangles) {
    const Matrix<T> factor = stored(a, uplo);
    ASSERT_EQ(LAPWING_CALL(potrf, uplo, 17, factor, factor.ld), 0);
    Matrix<T> x = b;
    int info = 0;
    host::call<T>("potrs", uplo, a.rows, b.cols, factor.data, factor.ld, x.data, x.ld, &info);
    EXPECT_LT(residual_ratio(a, x, b), threshold);
  }
}

TYPED_TEST(Potrs, SolvesWithTheCpuLibrarysFactor) {
  for_each_configuration([] {
    for (const auto& [n, nrhs] : {std::pair{1, 1}, {16, 1}, {19, 3}, {5, 30}}) {
      expect_potrs_solves<TypeParam>(n, nrhs);
    }
  });
  for (const Index n : large_orders()) expect_potrs_solves<TypeParam>(n, n / 4);
}

TYPED_TEST(Posv, Solves) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [n, nrhs] : {std::pair{1, 1}, {2, 9}, {22, 4}}) {
      expect_posv_solves(random_positive_definite<T>(n), random_matrix<T>(n, nrhs));
    }
    expect_posv_solves(random_positive_definite<T>(15, 0.01 / epsilon<T>), random_matrix<T>(15, 1));
  });
  for (const Index n : large_orders())
    expect_posv_solves(shifted_hermitian<T>(n), random_matrix<T>(n, 1));
}

TYPED_TEST(Posv, FactorsWithoutRightHandSides) {
  const auto a = random_positive_definite<TypeParam>(6);
  const auto factor = poisoned_outside(a, Region::lower());
  const Matrix<TypeParam> b(6, 0);
  ASSERT_EQ(LAPWING_CALL(posv, 'L', 6, 0, factor, factor.ld, b, b.ld), 0);
  expect_factor_of(a, Uplo::lower, factor);
}

TYPED_TEST(Posv, LeavesBAloneIfIndefinite) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const Uplo uplo : both_triangles) {
      const Matrix<T> a = stored(random_positive_definite<T>(15), uplo);
      a(14, 14) = T(0);
      const Matrix<T> b = random_matrix<T>(15, 2);
      Matrix<T> x = b;
      EXPECT_EQ(LAPWING_CALL(posv, uplo, 15, 2, a, a.ld, x, x.ld), 15);
      EXPECT_TRUE(identical(x, b));
    }
  });
}

TYPED_TEST(Posv, SolvesRandomProblemsWithRandomBlocksAndStrides) {
  using T = TypeParam;
  for_random_configurations(12, [] {
    const Index n = random_index(1, 40);
    const Matrix<T> a(random_positive_definite<T>(n, 1000), random_index(0, 9));
    expect_posv_solves(a, Matrix<T>(random_matrix<T>(n, random_index(1, 12)), random_index(0, 9)));
    expect_potrf_factors(a);
  });
}

TYPED_TEST(Posv, CarriesOnOutOfCore) {
  using T = TypeParam;
  // cuSOLVER's own workspace needs the larger limit.
  const Index n = on_simulator() ? 130 : 700;
  with_half_the_memory(n, sizeof(T), [n] {
    const Matrix<T> a = shifted_hermitian<T>(n);
    for (const Index nrhs : {2, 19}) expect_posv_solves(a, random_matrix<T>(n, nrhs));
    expect_potrs_solves<T>(n, 5);
    a(n - 9, n - 9) = T(-1);
    for (const Uplo uplo : both_triangles) {
      const Matrix<T> factor = a;
      EXPECT_EQ(LAPWING_CALL(potrf, uplo, n, factor, factor.ld), n - 8);
      expect_failed_row(a, uplo, factor, n - 9);
    }
  });
}

}  // namespace
}  // namespace lapwing::test
