#include "checks.hpp"

namespace lapwing::test {
namespace {

template <class TypeParam>
struct Pivoted {
  using T = TypeParam;

  Matrix<T> factor;
  Matrix<int> order;
  Matrix<int> rank = poisoned<int>(1);
  int info;

  Pivoted(const Matrix<T>& a, Uplo uplo, double tolerance = -1)
      : factor(poisoned_outside(a, Region::hermitian(uplo))),
        order(poisoned<int>(a.rows)),
        info(LAPWING_CALL(pstrf, uplo, a.rows, factor, factor.ld, order, rank, tolerance)) {
    EXPECT_TRUE(is_poison_outside(factor, Region::triangle(uplo)));
  }
};

template <class T>
void expect_factors(const Matrix<T>& a, Index rank, double tolerance) {
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE(uplo, "rank", rank);
    const Pivoted<T> f(a, uplo, tolerance);
    ASSERT_EQ(f.info, rank < a.rows ? 1 : 0);
    ASSERT_EQ(f.rank[0], rank);
    const auto whole =
        apply(uplo == Uplo::lower ? Op::none : Op::adjoint, triangle(f.factor, uplo));
    const Matrix<T> l(a.rows, rank);
    for (Index j = 0; j < rank; ++j) {
      for (Index i = 0; i < a.rows; ++i) l(f.order[i] - 1, j) = whole(i, j);
      EXPECT_LE(real(whole(j, j)), real(whole(max(j - 1, 0), max(j - 1, 0))));
    }
    EXPECT_LT(difference_ratio(multiply(l, l, Op::none, Op::adjoint), a), threshold);
  }
}

LAPWING_TYPED_SUITE(Pstrf);

TYPED_TEST(Pstrf, FindsTheRankAndTheFactor) {
  using T = TypeParam;
  for_each_order([](Index n) {
    expect_factors(random_positive_definite<T>(n), n, -1);
    const auto tall = random_matrix<T>(n, n / 2 + 1);
    const auto product = multiply(tall, tall, Op::none, Op::adjoint);
    expect_factors(from_triangle(product, Uplo::lower), tall.cols, 1e-3);
  });
}

TYPED_TEST(Pstrf, StopsAtTheTolerance) {
  using T = TypeParam;
  for_each_configuration([] {
    const auto a = diagonal<T>({1e-20, 4, 1, 9, 4}, 5, 5);
    const Pivoted<T> by_default(a, Uplo::upper);
    EXPECT_EQ(by_default.rank[0], 4);
    EXPECT_TRUE(identical(by_default.order, Matrix<int>::from_rows({{4}, {2}, {5}, {3}, {1}})));
    EXPECT_EQ(Pivoted<T>(a, Uplo::lower, 0).rank[0], 5);
    EXPECT_EQ(Pivoted<T>(a, Uplo::lower, 1).rank[0], 3);
    EXPECT_EQ(Pivoted<T>(a, Uplo::lower, 100).rank[0], 1);
    EXPECT_EQ(Pivoted<T>(scaled(a, -1), Uplo::lower).rank[0], 0);
  });
}

}  // namespace
}  // namespace lapwing::test
