#include <cmath>
#include <limits>
#include <tuple>

#include "host/lapack.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
struct Problem {
  Op op;
  Matrix<T> a;
  Matrix<T> b;  // As gels takes it: with room for the solution, and poison in that room.

  Problem(Op option, const Matrix<T>& matrix, Index nrhs)
      : op(option), a(matrix), b(poisoned<T>(max(a.rows, a.cols), nrhs)) {
    for (Index j = 0; j < nrhs; ++j) {
      for (Index i = 0; i < equations(); ++i) b(i, j) = random_scalar<T>();
    }
  }

  Index equations() const { return op == Op::none ? a.rows : a.cols; }
  Index unknowns() const { return op == Op::none ? a.cols : a.rows; }

  int solve() {
    using TypeParam = T;
    return LAPWING_CALL(gels, op, a.rows, a.cols, b.cols, a, a.ld, b, b.ld);
  }

  int solve_on_cpu() {
    const Matrix<T> work(64 * (a.rows + a.cols + b.cols));
    int info = 0;
    host::call<T>("gels", op, a.rows, a.cols, b.cols, a.data, a.ld, b.data, b.ld, work.data,
                  work.rows, &info);
    return info;
  }
};

// For well-conditioned problems, where all of gels's outputs are determined to working accuracy:
// the solution, the residual's coordinates below it, and the factors.
template <class T>
void expect_agreement(const Matrix<T>& a, Index nrhs) {
  for (const Op op : {Op::none, adjoint_op<T>}) {
    LAPWING_TRACE(a.rows, "x", a.cols, "nrhs", nrhs, op);
    Problem<T> actual(op, a, nrhs);
    Problem<T> expected = actual;
    ASSERT_EQ(actual.solve(), 0) << lapwing_last_error();
    ASSERT_EQ(expected.solve_on_cpu(), 0);
    const Index n = actual.unknowns();
    // A small solution is the difference of large terms, so its error goes with |b| / |a|.
    const double x_scale = max(one_norm(expected.b.row_range(0, n)), 1 / frobenius_norm(a));
    EXPECT_LT(difference_ratio(actual.b.row_range(0, n), expected.b.row_range(0, n), x_scale),
              threshold);
    for (Index j = 0; j < nrhs; ++j) {
      EXPECT_NEAR(frobenius_norm(actual.b.col(j).from(n)),
                  frobenius_norm(expected.b.col(j).from(n)),
                  threshold * epsilon<T> * actual.b.rows);
    }
    EXPECT_LT(difference_ratio(actual.a, expected.a), threshold);
  }
}

// netlib rescales A and B, and does not undo that in the factors or below the solution.
template <class T>
void expect_solutions_at_extreme_scales(Index longer, Index shorter) {
  for (const Real<T> scale : {safe_minimum<T> * 1024, largest_finite<T> / 16}) {
    for (const auto& [m, n] : {std::pair{longer, shorter}, {shorter, longer}}) {
      const Matrix<T> a = with_condition<T>(m, n, 2);
      Problem<T> expected(Op::none, a, 2);
      Problem<T> actual = expected;
      actual.a = scaled(a, scale);
      actual.b = scaled(expected.b, scale);
      ASSERT_EQ(actual.solve(), 0) << lapwing_last_error();
      ASSERT_EQ(expected.solve_on_cpu(), 0);
      EXPECT_LT(difference_ratio(actual.b.row_range(0, n), expected.b.row_range(0, n)), threshold);
      const Uplo uplo = m < n ? Uplo::lower : Uplo::upper;
      EXPECT_LT(
          difference_ratio(scaled(triangle(actual.a, uplo), 1 / scale), triangle(expected.a, uplo)),
          threshold);
    }
  }
}

template <class T>
void expect_zero_for_a_zero_matrix(Index longer, Index shorter) {
  for (const auto& [m, n] : {std::pair{longer, shorter}, {shorter, longer}}) {
    Problem<T> problem(Op::none, Matrix<T>(m, n), 2);
    ASSERT_EQ(problem.solve(), 0);
    EXPECT_EQ(max_norm(problem.b), 0);
  }
}

template <class T>
void expect_a_zero_column_reported(Index longer, Index shorter) {
  const Matrix<T> tall = random_matrix<T>(longer, shorter);
  for (Index i = 0; i < tall.rows; ++i) tall(i, shorter - 3) = T(0);
  for (const Op op : {Op::none, adjoint_op<T>}) {
    EXPECT_EQ(Problem<T>(op, tall, 2).solve(), shorter - 2);
    EXPECT_EQ(Problem<T>(op, adjoint(tall), 2).solve(), shorter - 2);
  }
}

LAPWING_TYPED_SUITE(Gels);

TYPED_TEST(Gels, AgreesWithTheCpuLibraryInEveryShape) {
  for_each_configuration([] {
    for (const auto& [m, n, nrhs] :
         {std::tuple{1, 1, 1}, {7, 1, 2}, {1, 7, 2}, {15, 15, 1}, {40, 9, 3}, {9, 23, 12}}) {
      expect_agreement(with_condition<TypeParam>(m, n, 2), nrhs);
    }
  });
}

TYPED_TEST(Gels, SolvesLargeProblems) {
  for (const Index n : large_orders()) {
    expect_agreement(with_condition<TypeParam>(n, n / 2, 2), 3);
    expect_agreement(with_condition<TypeParam>(n / 2, n, 2), 3);
    expect_agreement(random_matrix<TypeParam>(40 * n, 20), 1);
  }
}

TYPED_TEST(Gels, IsBackwardStableWhenIllConditioned) {
  using T = TypeParam;
  for_each_block_size([] {
    for (const auto& [m, n] : {std::pair{60, 14}, {14, 30}}) {
      const Matrix<T> a = with_condition<T>(m, n, 0.01 / epsilon<T>);
      const Matrix<T> b = multiply(a, random_matrix<T>(n, 2));
      Problem<T> problem(Op::none, a, 2);
      for (Index j = 0; j < 2; ++j) {
        for (Index i = 0; i < m; ++i) problem.b(i, j) = b(i, j);
      }
      ASSERT_EQ(problem.solve(), 0);
      EXPECT_LT(residual_ratio(a, problem.b.row_range(0, n), b), threshold);
    }
  });
}

TYPED_TEST(Gels, SolvesAtExtremeScales) {
  for_each_form([] { expect_solutions_at_extreme_scales<TypeParam>(20, 8); });
}

TYPED_TEST(Gels, GivesZeroForAZeroMatrix) {
  for_each_form([] { expect_zero_for_a_zero_matrix<TypeParam>(9, 4); });
}

TYPED_TEST(Gels, ReportsAZeroOnTheTriangularFactorsDiagonal) {
  for_each_configuration([] { expect_a_zero_column_reported<TypeParam>(16, 10); });
}

TYPED_TEST(Gels, ConfinesNanToItsOwnRightHandSide) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_configuration([] {
    Problem<T> actual(Op::none, with_condition<T>(16, 9, 2), 2);
    Problem<T> expected = actual;
    actual.b(15, 1) = std::numeric_limits<Real<T>>::quiet_NaN();
    ASSERT_EQ(actual.solve(), 0);
    ASSERT_EQ(expected.solve_on_cpu(), 0);
    EXPECT_LT(difference_ratio(actual.b.col(0), expected.b.col(0)), threshold);
    EXPECT_TRUE(std::isnan(max_norm(actual.b.col(1))));
  });
}

TYPED_TEST(Gels, SolvesRandomProblemsWithRandomBlocksAndStrides) {
  for_random_configurations(10, [] {
    const Index m = random_index(1, 40);
    const auto a = with_condition<TypeParam>(m, random_index(1, 40), 2);
    expect_agreement(Matrix<TypeParam>(a, random_index(0, 9)), random_index(1, 9));
  });
}

TYPED_TEST(Gels, CarriesOnOutOfCore) {
  using T = TypeParam;
  with_half_the_memory(130, sizeof(T), [] {
    expect_agreement(with_condition<T>(200, 100, 2), 30);
    expect_agreement(with_condition<T>(100, 200, 2), 30);
    expect_solutions_at_extreme_scales<T>(150, 60);
    expect_zero_for_a_zero_matrix<T>(150, 60);
    expect_a_zero_column_reported<T>(150, 60);
  });
}

}  // namespace
}  // namespace lapwing::test
