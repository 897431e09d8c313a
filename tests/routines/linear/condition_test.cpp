#include "checks.hpp"

namespace lapwing::test {
namespace {

// Calls one of the CPU library's estimators, which end in the same arguments.
template <class T, class... Leading>
Real<T> estimate_on_cpu(const char* stem, Index n, Leading... leading) {
  const Matrix<T> work(4 * n);
  const Matrix<Real<T>> integers_or_reals(2 * n);
  Real<T> rcond = -1;
  int info = 0;
  host::call<T>(stem, leading..., &rcond, work.data, integers_or_reals.data, &info);
  return rcond;
}

template <class TypeParam>
Real<TypeParam> estimate_for_triangle(char norm, Uplo uplo, Diag diag, const Matrix<TypeParam>& a) {
  const auto stored = poisoned_outside(a, Region::triangle(uplo, diag));
  const auto rcond = poisoned<Real<TypeParam>>(1);
  EXPECT_EQ(LAPWING_CALL(trcon, norm, uplo, diag, a.rows, stored, stored.ld, rcond), 0);
  return rcond[0];
}

// The same iteration on slightly different solutions.
void expect_same_estimate(double actual, double expected) {
  EXPECT_GT(expected, 0);
  EXPECT_NEAR(actual, expected, 0.01 * expected);
}

LAPWING_TYPED_SUITE(Condition);

TYPED_TEST(Condition, GeconMatchesTheCpuLibrary) {
  for_each_order([](Index n) {
    const auto a = with_condition<TypeParam>(n, n, 100);
    const Matrix<TypeParam> factors(a.view());
    int info = 0;
    host::call<TypeParam>("getrf", n, n, factors.data, factors.ld, Matrix<int>(n).data, &info);
    for (const char norm : {'1', 'O', 'I'}) {
      const auto anorm = static_cast<Real<TypeParam>>(one_norm(norm == 'I' ? adjoint(a) : a));
      const auto rcond = poisoned<Real<TypeParam>>(1);
      ASSERT_EQ(LAPWING_CALL(gecon, norm, n, factors, factors.ld, anorm, rcond), 0);
      expect_same_estimate(rcond[0], estimate_on_cpu<TypeParam>("gecon", n, norm, n, factors.data,
                                                                factors.ld, anorm));
    }
  });
}

TYPED_TEST(Condition, PoconMatchesTheCpuLibrary) {
  for_each_order([](Index n) {
    const auto a = random_positive_definite<TypeParam>(n, 100);
    const auto anorm = static_cast<Real<TypeParam>>(one_norm(a));
    for (const Uplo uplo : both_triangles) {
      const auto factor = poisoned_outside(a, Region::triangle(uplo));
      int info = 0;
      host::call<TypeParam>("potrf", uplo, n, factor.data, factor.ld, &info);
      const auto rcond = poisoned<Real<TypeParam>>(1);
      ASSERT_EQ(LAPWING_CALL(pocon, uplo, n, factor, factor.ld, anorm, rcond), 0);
      expect_same_estimate(
          rcond[0], estimate_on_cpu<TypeParam>("pocon", n, uplo, n, factor.data, factor.ld, anorm));
    }
  });
}

TYPED_TEST(Condition, TrconMatchesTheCpuLibrary) {
  for_each_order([](Index n) {
    for (const Uplo uplo : both_triangles) {
      const auto a = random_triangular<TypeParam>(n, uplo);
      for (const Diag diag : both_diagonals) {
        for (const char norm : {'1', 'I'}) {
          LAPWING_TRACE(norm, uplo, diag);
          expect_same_estimate(
              estimate_for_triangle(norm, uplo, diag, a),
              estimate_on_cpu<TypeParam>("trcon", n, norm, uplo, diag, n, a.data, a.ld));
        }
      }
    }
  });
}

TYPED_TEST(Condition, IsZeroIfTheInverseOverflowsOrDoesNotExist) {
  for_each_form([] {
    const Real<TypeParam> tiny = std::sqrt(safe_minimum<TypeParam>) / 16;
    for (const Real<TypeParam> pivot : {tiny, Real<TypeParam>{0}}) {
      const auto a = Matrix<TypeParam>::from_rows({{pivot, 1}, {0, tiny}});
      EXPECT_EQ(estimate_for_triangle('1', Uplo::upper, Diag::stored, a), 0);
      const auto rcond = poisoned<Real<TypeParam>>(1);
      ASSERT_EQ(LAPWING_CALL(gecon, 'I', 2, a, a.ld, 1, rcond), 0);
      EXPECT_EQ(rcond[0], 0);
    }
  });
}

TYPED_TEST(Condition, SurvivesOverflowOnTheWayToAFiniteSolution) {
  const Real<TypeParam> huge = largest_finite<TypeParam> / 16;
  const Real<TypeParam> small = 1.0F / 1024;
  const auto a = Matrix<TypeParam>::from_rows({{huge, huge}, {0, small}});
  const auto rcond = poisoned<Real<TypeParam>>(1);
  ASSERT_EQ(LAPWING_CALL(gecon, '1', 2, a, a.ld, 1, rcond), 0);
  expect_same_estimate(rcond[0], small / 2);
}

TYPED_TEST(Condition, TakesTheNormAsLapackDoes) {
  const auto a = identity<TypeParam>(3, 3);
  const auto rcond = poisoned<Real<TypeParam>>(1);
  EXPECT_EQ(LAPWING_CALL(gecon, '1', 3, a, a.ld, -1, rcond), -5);
  EXPECT_EQ(LAPWING_CALL(pocon, 'L', 3, a, a.ld, -1, rcond), -5);
  ASSERT_EQ(LAPWING_CALL(gecon, '1', 3, a, a.ld, 0, rcond), 0);
  EXPECT_EQ(rcond[0], 0);
}

TYPED_TEST(Condition, GeconReportsAnEstimateThatIsNotFinite) {
  using T = TypeParam;
  const Matrix<T> a = scaled(identity<T>(3, 3), largest_finite<T> / 1024);
  for_each_form([&] {
    const auto rcond = poisoned<Real<T>>(1);
    EXPECT_EQ(LAPWING_CALL(gecon, '1', 3, a, a.ld, safe_minimum<T>, rcond), 1);
    EXPECT_TRUE(std::isinf(rcond[0]));
  });
}

// LAPACK calls it illegal from version 3.12, and older versions give an rcond of 0.
TYPED_TEST(Condition, GeconLeavesAnInfiniteNormToTheCpuLibrary) {
  using R = Real<TypeParam>;
  this->allow_cpu_calls();
  const auto a = identity<TypeParam>(3, 3);
  for_each_form([&] {
    const Matrix<R> rcond(1);
    const long long on_gpu = lapwing_gpu_calls(nullptr);
    const int info =
        LAPWING_CALL(gecon, '1', 3, a, a.ld, std::numeric_limits<R>::infinity(), rcond);
    EXPECT_TRUE(info == -5 || info == 0) << info;
    EXPECT_EQ(lapwing_gpu_calls(nullptr), on_gpu);
    EXPECT_EQ(rcond[0], 0);
  });
}

}  // namespace
}  // namespace lapwing::test
