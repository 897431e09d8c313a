#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Inverse);

TYPED_TEST(Inverse, OfATriangle) {
  for_each_order([](Index n) {
    for (const Uplo uplo : both_triangles) {
      for (const Diag diag : both_diagonals) {
        LAPWING_TRACE(uplo, diag);
        const auto a = triangle(random_triangular<TypeParam>(n, uplo), uplo, diag);
        auto x = poisoned_outside(a, Region::triangle(uplo, diag));
        ASSERT_EQ(LAPWING_CALL(trtri, uplo, diag, n, x, x.ld), 0) << lapwing_last_error();
        EXPECT_TRUE(is_poison_outside(x, Region::triangle(uplo, diag)));
        expect_inverse(a, triangle(x, uplo, diag));
      }
    }
  });
}

// Random triangles are exponentially ill-conditioned, which breaks the unstable block methods.
TYPED_TEST(Inverse, OfAnIllConditionedTriangle) {
  for_each_block_size([] {
    for (const Uplo uplo : both_triangles) {
      const auto a = triangle(random_matrix<TypeParam>(40, 40), uplo);
      auto x = a;
      ASSERT_EQ(LAPWING_CALL(trtri, uplo, 'N', 40, x, x.ld), 0);
      expect_inverse(a, x);
    }
  });
}

TYPED_TEST(Inverse, FromLuFactorsOfTheCpuLibrary) {
  for_each_order([](Index n) {
    const auto a = random_matrix<TypeParam>(n, n);
    auto x = a;
    const Matrix<int> pivots(n);
    int info = 0;
    host::call<TypeParam>("getrf", n, n, x.data, x.ld, pivots.data, &info);
    ASSERT_EQ(LAPWING_CALL(getri, n, x, x.ld, pivots), 0) << lapwing_last_error();
    expect_inverse(a, x);
  });
}

TYPED_TEST(Inverse, FromACholeskyFactorOfTheCpuLibrary) {
  for_each_order([](Index n) {
    const auto a = random_positive_definite<TypeParam>(n, 1000);
    for (const Uplo uplo : both_triangles) {
      const Matrix<TypeParam> factor(a.view());
      int info = 0;
      host::call<TypeParam>("potrf", uplo, n, factor.data, factor.ld, &info);
      auto x = poisoned_outside(factor, Region::triangle(uplo));
      ASSERT_EQ(LAPWING_CALL(potri, uplo, n, x, x.ld), 0) << lapwing_last_error();
      EXPECT_TRUE(is_poison_outside(x, Region::triangle(uplo)));
      expect_inverse(a, from_triangle(x, uplo));
    }
  });
}

TYPED_TEST(Inverse, LauumMultipliesByTheAdjoint) {
  for_each_order([](Index n) {
    for (const Uplo uplo : both_triangles) {
      const auto a = triangle(random_hermitian<TypeParam>(n), uplo);
      auto x = poisoned_outside(a, Region::triangle(uplo));
      ASSERT_EQ(LAPWING_CALL(lauum, uplo, n, x, x.ld), 0) << lapwing_last_error();
      EXPECT_TRUE(is_poison_outside(x, Region::triangle(uplo)));
      const Op left = uplo == Uplo::lower ? Op::adjoint : Op::none;
      EXPECT_LT(difference_ratio(from_triangle(x, uplo), multiply(a, a, left, opposite(left))),
                threshold);
    }
  });
}

TYPED_TEST(Inverse, TrtrsSolvesWithEveryOption) {
  for_each_order([](Index n) {
    const auto b = random_matrix<TypeParam>(n, 3);
    for (const Uplo uplo : both_triangles) {
      for (const Diag diag : both_diagonals) {
        const auto a = triangle(random_triangular<TypeParam>(n, uplo), uplo, diag);
        const auto stored = poisoned_outside(a, Region::triangle(uplo, diag));
        for (const Op op : all_ops) {
          LAPWING_TRACE(uplo, op, diag);
          auto x = b;
          ASSERT_EQ(LAPWING_CALL(trtrs, uplo, op, diag, n, 3, stored, stored.ld, x, x.ld), 0);
          expect_solution(apply(op, a), x, b);
        }
      }
    }
  });
}

TYPED_TEST(Inverse, ReportsTheFirstZeroOnTheDiagonalAndChangesNothing) {
  for_each_form([] {
    for (const Index zero : {0, 3, 6}) {
      auto a = random_matrix<TypeParam>(7, 7);
      a(zero, zero) = a(6, 6) = TypeParam(0);
      const auto b = random_matrix<TypeParam>(7, 2);
      auto copy = a;
      auto x = b;
      const std::vector<int> pivots(7, 7);
      EXPECT_EQ(LAPWING_CALL(getri, 7, copy, copy.ld, pivots.data()), zero + 1);
      for (const Uplo uplo : both_triangles) {
        EXPECT_EQ(LAPWING_CALL(trtri, uplo, 'N', 7, copy, copy.ld), zero + 1);
        EXPECT_EQ(LAPWING_CALL(potri, uplo, 7, copy, copy.ld), zero + 1);
        EXPECT_EQ(LAPWING_CALL(trtrs, uplo, 'N', 'N', 7, 2, copy, copy.ld, x, x.ld), zero + 1);
      }
      EXPECT_TRUE(identical(copy, a));
      EXPECT_TRUE(identical(x, b));
      EXPECT_EQ(LAPWING_CALL(trtri, 'U', 'U', 7, copy, copy.ld), 0);
    }
  });
}

TYPED_TEST(Inverse, RefusesAPivotOutOfRange) {
  for_each_form([] {
    auto a = identity<TypeParam>(2, 2);
    for (const int pivot : {0, 3, -1}) {
      EXPECT_EQ(LAPWING_CALL(getri, 2, a, a.ld, Matrix<int>::from_rows({{1}, {pivot}})), -4);
    }
  });
}

}  // namespace
}  // namespace lapwing::test
