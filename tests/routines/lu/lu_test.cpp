#include <cmath>
#include <limits>
#include <utility>

#include "host/lapack.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
struct Factors {
  Matrix<T> lu;
  Matrix<int> pivots;
  int info;
};

template <class TypeParam>
Factors<TypeParam> factor(const Matrix<TypeParam>& a) {
  Factors<TypeParam> f{a, poisoned<int>(min(a.rows, a.cols)), 0};
  f.info = LAPWING_CALL(getrf, a.rows, a.cols, f.lu, f.lu.ld, f.pivots);
  return f;
}

template <class T>
Factors<T> factor_on_cpu(const Matrix<T>& a) {
  Factors<T> f{a, Matrix<int>(min(a.rows, a.cols)), 0};
  host::call<T>("getrf", a.rows, a.cols, f.lu.data, f.lu.ld, f.pivots.data, &f.info);
  return f;
}

template <class T>
void expect_factors_of(const Matrix<T>& a, const Factors<T>& f) {
  const Index steps = f.pivots.rows;
  Matrix<T> permuted = a;
  for (Index i = 0; i < steps; ++i) {
    ASSERT_GT(f.pivots[i], i);
    ASSERT_LE(f.pivots[i], a.rows);
    for (Index j = 0; j < a.cols; ++j) std::swap(permuted(i, j), permuted(f.pivots[i] - 1, j));
  }
  const Matrix<T> l = triangle(f.lu.col_range(0, steps), Uplo::lower, Diag::unit);
  const Matrix<T> u = triangle(f.lu.row_range(0, steps), Uplo::upper);
  EXPECT_LT(difference_ratio(multiply(l, u), permuted), threshold);
  // Partial pivoting bounds the multipliers. Complex pivots are chosen by |re| + |im|.
  EXPECT_LE(max_norm(l), (is_complex<T> ? std::sqrt(2.0) : 1) * (1 + 8 * epsilon<T>));
}

template <class T>
void expect_regular_factorization(const Matrix<T>& a) {
  LAPWING_TRACE(a.rows, "x", a.cols);
  const Factors<T> f = factor(a);
  ASSERT_EQ(f.info, 0) << lapwing_last_error();
  expect_factors_of(a, f);
}

// A residual grows with the order, and netlib's threshold is meant for orders up to about 50.
template <class T>
void expect_solution(const Matrix<T>& a, const Matrix<T>& x, const Matrix<T>& b) {
  EXPECT_LT(residual_ratio(a, x, b), threshold * max(std::sqrt(a.rows / 50.0), 1));
}

template <class TypeParam>
void expect_getrs_solves(const Matrix<TypeParam>& a, const Factors<TypeParam>& f, Index nrhs) {
  for (const Op op : all_ops) {
    LAPWING_TRACE("n", a.rows, "nrhs", nrhs, op);
    const Factors<TypeParam> inputs = f;
    const auto b = random_matrix<TypeParam>(a.rows, nrhs);
    Matrix<TypeParam> x = b;
    ASSERT_EQ(
        LAPWING_CALL(getrs, op, a.rows, nrhs, inputs.lu, inputs.lu.ld, inputs.pivots, x, x.ld), 0);
    expect_solution(apply(op, a), x, b);
    EXPECT_TRUE(identical(inputs.lu, f.lu) && identical(inputs.pivots, f.pivots));
  }
}

template <class TypeParam>
void expect_gesv_solves(const Matrix<TypeParam>& a, const Matrix<TypeParam>& b) {
  LAPWING_TRACE("n", a.rows, "nrhs", b.cols);
  Factors<TypeParam> f{a, poisoned<int>(a.rows), 0};
  Matrix<TypeParam> x = b;
  ASSERT_EQ(LAPWING_CALL(gesv, a.rows, b.cols, f.lu, f.lu.ld, f.pivots, x, x.ld), 0)
      << lapwing_last_error();
  expect_factors_of(a, f);
  expect_solution(a, x, b);
}

template <class T>
Matrix<T> with_zero_columns(Index rows, Index cols, Index first, Index count) {
  Matrix<T> a = random_matrix<T>(rows, cols);
  for (Index j = first; j < first + count; ++j) {
    for (Index i = 0; i < rows; ++i) a(i, j) = T(0);
  }
  return a;
}

LAPWING_TYPED_SUITE(Getrf);
LAPWING_TYPED_SUITE(Getrs);
LAPWING_TYPED_SUITE(Gesv);

TYPED_TEST(Getrf, FactorsEveryShape) {
  for_each_configuration([] {
    for (const auto& [m, n] :
         {std::pair{1, 1}, {1, 6}, {6, 1}, {2, 2}, {14, 14}, {23, 23}, {37, 9}, {9, 37}}) {
      expect_regular_factorization(random_matrix<TypeParam>(m, n));
    }
  });
}

TYPED_TEST(Getrf, FactorsLargeMatrices) {
  for_each_form([] {
    for (const Index n : large_orders()) {
      expect_regular_factorization(random_matrix<TypeParam>(n, n));
      expect_regular_factorization(random_matrix<TypeParam>(20 * n, 33));
      expect_regular_factorization(random_matrix<TypeParam>(n / 3, n));
    }
  });
}

TYPED_TEST(Getrf, FactorsHardMatrices) {
  using T = TypeParam;
  for_each_block_size([] {
    expect_regular_factorization(with_condition<T>(20, 20, 0.1 / epsilon<T>));
    expect_regular_factorization(random_graded<T>(20, 17, 1 / epsilon<T>));
    expect_regular_factorization(scaled(random_matrix<T>(20, 20), safe_minimum<T> / epsilon<T>));
    expect_regular_factorization(scaled(random_matrix<T>(20, 20), largest_finite<T> * epsilon<T>));
    const Matrix<T> deficient = with_rank<T>(20, 20, 6);
    expect_factors_of(deficient, factor(deficient));
  });
}

// Every candidate has the same size at every step, and all arithmetic is exact.
TYPED_TEST(Getrf, BreaksTiesByTheFirstRow) {
  using T = TypeParam;
  for_each_block_size([] {
    Matrix<T> a(300, 12);
    for (Index j = 0; j < a.cols; ++j) {
      for (Index i = j; i < a.rows; ++i) a(i, j) = T(i == j ? 1 : -1);
    }
    const Factors<T> f = factor(a);
    for (Index i = 0; i < a.cols; ++i) EXPECT_EQ(f.pivots[i], i + 1);
  });
}

TYPED_TEST(Getrf, ChoosesTheSamePivotsAsLapack) {
  for_each_block_size([] {
    const auto a = random_matrix<TypeParam>(30, 19);
    EXPECT_TRUE(identical(factor(a).pivots, factor_on_cpu(a).pivots));
  });
}

TYPED_TEST(Getrf, ReportsTheFirstZeroPivotAndFinishes) {
  for_each_configuration([] {
    for (const auto& [first, count] : {std::pair{0, 1}, {7, 1}, {15, 1}, {5, 11}, {0, 16}}) {
      LAPWING_TRACE(count, "zero columns from", first);
      const auto a = with_zero_columns<TypeParam>(18, 16, first, count);
      const auto f = factor(a);
      EXPECT_EQ(f.info, first + 1);
      expect_factors_of(a, f);
    }
  });
}

TYPED_TEST(Getrf, DividesByASubnormalPivot) {
  using T = TypeParam;
  for_each_block_size([] {
    // The pivot's reciprocal overflows.
    const Real<T> tiny = safe_minimum<T> / 64;
    const auto f = factor(Matrix<T>::from_rows({{tiny, 1, 0}, {2 * tiny, 1, 0}, {-tiny, 0, 1}}));
    ASSERT_EQ(f.info, 0);
    const auto expected = Matrix<T>::from_rows({{2 * tiny, 1, 0}, {0.5, 0.5, 0}, {-0.5, 1, 1}});
    EXPECT_EQ(max_norm(combine(1, f.lu, -1, expected)), 0);
  });
}

TYPED_TEST(Getrf, LeavesNonFiniteInputToTheCpuLibrary) {
  using Limits = std::numeric_limits<Real<TypeParam>>;
  this->allow_cpu_calls();
  for_each_form([] {
    for (const auto value : {Limits::quiet_NaN(), -Limits::infinity()}) {
      auto a = random_matrix<TypeParam>(9, 9);
      a(8, 8) = value;
      const auto f = factor(a);
      EXPECT_EQ(lapwing_last_device(), -1);
      EXPECT_EQ(f.info, factor_on_cpu(a).info);
      EXPECT_FALSE(std::isfinite(max_norm(f.lu)));
    }
  });
}

TYPED_TEST(Getrf, GivesFactorsThatTheCpuLibraryCanUse) {
  using T = TypeParam;
  for_each_block_size([] {
    const Matrix<T> a = random_matrix<T>(17, 17);
    const Matrix<T> b = random_matrix<T>(17, 2);
    Factors<T> f = factor(a);
    const Matrix<T> x = b;
    host::call<T>("getrs", 'N', a.rows, b.cols, f.lu.data, f.lu.ld, f.pivots.data, x.data, x.ld,
                  &f.info);
    expect_solution(a, x, b);
  });
}

TYPED_TEST(Getrs, SolvesWithTheCpuLibrarysFactors) {
  for_each_configuration([] {
    for (const auto& [n, nrhs] : {std::pair{1, 1}, {16, 1}, {19, 3}, {5, 30}}) {
      const auto a = random_matrix<TypeParam>(n, n);
      expect_getrs_solves(a, factor_on_cpu(a), nrhs);
    }
  });
}

TYPED_TEST(Getrs, SolvesLargeSystems) {
  for (const Index n : large_orders()) {
    const auto a = random_matrix<TypeParam>(n, n);
    const auto f = factor(a);
    expect_getrs_solves(a, f, 1);
    expect_getrs_solves(a, f, n / 2);
  }
}

// More columns than a CUDA grid has rows.
TYPED_TEST(Getrs, SolvesForVeryManyRightHandSides) {
  const auto a = with_condition<TypeParam>(3, 3, 2);
  expect_getrs_solves(a, factor(a), on_simulator() ? 1000 : 600000);
}

// getrf never gives a pivot above its own row, but laswp takes any.
TYPED_TEST(Getrs, AppliesAnyInterchangesInOrder) {
  using T = TypeParam;
  for_each_block_size([] {
    const Matrix<T> lu = identity<T>(15, 15);
    const Matrix<int> pivots(15);
    for (Index i = 0; i < 15; ++i) pivots[i] = static_cast<int>(random_index(1, 15));
    for (const Op op : all_ops) {
      const Matrix<T> x = random_matrix<T>(15, 2);
      const Matrix<T> expected = x;
      host::call<T>("laswp", x.cols, expected.data, expected.ld, 1, 15, pivots.data,
                    op == Op::none ? 1 : -1);
      ASSERT_EQ(LAPWING_CALL(getrs, op, 15, 2, lu, lu.ld, pivots, x, x.ld), 0);
      EXPECT_LT(difference_ratio(x, expected), threshold);
    }
  });
}

TYPED_TEST(Getrs, RefusesAPivotOutOfRange) {
  for_each_form([] {
    for (const int pivot : {0, 6, -1}) {
      const auto f = factor_on_cpu(random_matrix<TypeParam>(5, 5));
      f.pivots[3] = pivot;
      const auto b = random_matrix<TypeParam>(5, 2);
      auto x = b;
      EXPECT_EQ(LAPWING_CALL(getrs, 'N', 5, 2, f.lu, f.lu.ld, f.pivots, x, x.ld), -6);
      EXPECT_TRUE(identical(x, b));
    }
  });
}

TYPED_TEST(Gesv, Solves) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [n, nrhs] : {std::pair{1, 1}, {2, 9}, {15, 1}, {22, 4}}) {
      expect_gesv_solves(random_matrix<T>(n, n), random_matrix<T>(n, nrhs));
    }
    expect_gesv_solves(with_condition<T>(16, 16, 0.1 / epsilon<T>), random_matrix<T>(16, 2));
  });
}

TYPED_TEST(Gesv, SolvesLargeSystems) {
  for (const Index n : large_orders()) {
    expect_gesv_solves(random_matrix<TypeParam>(n, n), random_matrix<TypeParam>(n, 3));
  }
}

TYPED_TEST(Gesv, SolvesAtExtremeScales) {
  using T = TypeParam;
  for (const Real<T> scale : {safe_minimum<T> / epsilon<T>, largest_finite<T> * epsilon<T>}) {
    expect_gesv_solves(scaled(with_condition<T>(12, 12, 10), scale),
                       scaled(random_matrix<T>(12, 2), scale));
  }
}

TYPED_TEST(Gesv, FactorsWithoutRightHandSides) {
  // As netlib's gesv does, though OpenBLAS's returns at once.
  expect_gesv_solves(random_matrix<TypeParam>(6, 6), Matrix<TypeParam>(6, 0));
}

TYPED_TEST(Gesv, LeavesBAloneIfSingular) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const Index column : {0, 8, 14}) {
      const Matrix<T> a = with_zero_columns<T>(15, 15, column, 1);
      const Matrix<T> b = random_matrix<T>(15, 2);
      Factors<T> f{a, poisoned<int>(15), 0};
      Matrix<T> x = b;
      EXPECT_EQ(LAPWING_CALL(gesv, 15, 2, f.lu, f.lu.ld, f.pivots, x, x.ld), column + 1);
      expect_factors_of(a, f);
      EXPECT_TRUE(identical(x, b));
    }
  });
}

// A must reach the CPU library unchanged, however late the NaN in B is found.
TYPED_TEST(Gesv, ConfinesNanToItsOwnRightHandSide) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_configuration([] {
    const Matrix<T> a = random_matrix<T>(12, 12);
    const Matrix<T> b = random_matrix<T>(12, 2);
    b(11, 1) = std::numeric_limits<Real<T>>::quiet_NaN();
    Factors<T> f{a, poisoned<int>(12), 0};
    Matrix<T> x = b;
    ASSERT_EQ(LAPWING_CALL(gesv, 12, 2, f.lu, f.lu.ld, f.pivots, x, x.ld), 0);
    expect_factors_of(a, f);
    EXPECT_LT(residual_ratio(a, x.col(0), b.col(0)), threshold);
    EXPECT_TRUE(std::isnan(max_norm(x.col(1))));
  });
}

TYPED_TEST(Gesv, SolvesRandomProblemsWithRandomBlocksAndStrides) {
  using T = TypeParam;
  for_random_configurations(12, [] {
    const Index n = random_index(1, 40);
    expect_gesv_solves(Matrix<T>(random_matrix<T>(n, n), random_index(0, 9)),
                       Matrix<T>(random_matrix<T>(n, random_index(1, 12)), random_index(0, 9)));
    expect_regular_factorization(
        Matrix<T>(random_matrix<T>(n, random_index(1, 40)), random_index(0, 9)));
  });
}

TYPED_TEST(Gesv, CarriesOnOutOfCore) {
  using T = TypeParam;
  with_half_the_memory(130, sizeof(T), [] {
    expect_regular_factorization(random_matrix<T>(150, 101));
    expect_regular_factorization(random_matrix<T>(101, 170));
    const Matrix<T> a = random_matrix<T>(130, 130);
    for (const Index nrhs : {2, 9}) expect_gesv_solves(a, random_matrix<T>(130, nrhs));
    expect_getrs_solves(a, factor_on_cpu(a), 140);

    for (Index i = 0; i < a.rows; ++i) a(i, 111) = T(0);
    const Factors<T> singular = factor(a);
    EXPECT_EQ(singular.info, 112);
    expect_factors_of(a, singular);
  });
}

TYPED_TEST(Getrf, FindsALateNanBeforeWritingOutOfCore) {
  using T = TypeParam;
  this->allow_cpu_calls();
  with_half_the_memory(130, sizeof(T), [] {
    const Matrix<T> a = random_matrix<T>(130, 130);
    a(129, 129) = T(std::numeric_limits<Real<T>>::quiet_NaN());
    const Matrix<T> on_gpu(factor(a).lu.col_range(0, 129));
    EXPECT_TRUE(identical(on_gpu, Matrix<T>(factor_on_cpu(a).lu.col_range(0, 129))));
  });
}

}  // namespace
}  // namespace lapwing::test
