#include <tuple>

#include "factors.hpp"

namespace lapwing::test {
namespace {

template <class TypeParam>
void expect_ggrqf_factors(Index m, Index p, Index n) {
  LAPWING_TRACE("m", m, "p", p, "n", n);
  const auto a = random_matrix<TypeParam>(m, n);
  const auto b = random_matrix<TypeParam>(p, n);
  const Factors<TypeParam> of_a(rq, a);
  const Factors<TypeParam> of_b(qr, b);
  ASSERT_EQ(LAPWING_CALL(ggrqf, m, p, n, of_a.a, a.ld, of_a.tau, of_b.a, b.ld, of_b.tau), 0)
      << lapwing_last_error();
  EXPECT_LT(difference_ratio(of_a.product(), a), threshold);
  EXPECT_LT(difference_ratio(multiply(of_b.product(), of_a.q()), b), threshold);
}

template <class T>
struct Constrained {
  Matrix<T> a, b, c, d, x;

  // The two matrices are well conditioned together.
  Constrained(Index m, Index n, Index p)
      : c(random_matrix<T>(m)), d(random_matrix<T>(p)), x(poisoned<T>(n)) {
    const Matrix<T> q = random_unitary<T>(n, n);
    a = combine(1, multiply(identity<T>(m, n), q), Real<T>{0.2} / static_cast<Real<T>>(m + n),
                random_matrix<T>(m, n));
    b = p == 0 ? Matrix<T>(0, n) : multiply(with_condition<T>(p, p, 2), q.from(n - p));
  }

  int solve() {
    using TypeParam = T;
    return LAPWING_CALL(gglse, a.rows, a.cols, b.rows, a, a.ld, b, b.ld, c, d, x);
  }

  void solve_on_cpu() {
    const Matrix<T> work(64 * (a.rows + a.cols));
    int info = 0;
    host::call<T>("gglse", a.rows, a.cols, b.rows, a.data, a.ld, b.data, b.ld, c.data, d.data,
                  x.data, work.data, work.rows, &info);
  }
};

template <class T>
void expect_gglse_solves(Index m, Index n, Index p) {
  LAPWING_TRACE("m", m, "n", n, "p", p);
  const Constrained<T> given(m, n, p);
  Constrained<T> actual = given;
  Constrained<T> expected = given;
  ASSERT_EQ(actual.solve(), 0) << lapwing_last_error();
  expected.solve_on_cpu();
  EXPECT_LT(difference_ratio(actual.x, expected.x), threshold);
  const double size = frobenius_norm(given.c) + frobenius_norm(actual.x);
  EXPECT_NEAR(frobenius_norm(actual.c.from(n - p)),
              frobenius_norm(combine(1, given.c, -1, multiply(given.a, actual.x))),
              threshold * epsilon<T> * size);
}

LAPWING_TYPED_SUITE(Ggrqf);
LAPWING_TYPED_SUITE(Gglse);

TYPED_TEST(Ggrqf, FactorsEveryShape) {
  for_each_configuration([] {
    for (const auto& [m, p, n] :
         {std::tuple{1, 1, 1}, {9, 9, 9}, {4, 17, 10}, {15, 3, 8}, {0, 5, 4}, {4, 0, 5}}) {
      expect_ggrqf_factors<TypeParam>(m, p, n);
    }
  });
  const Index n = large_order();
  expect_ggrqf_factors<TypeParam>(n / 2, n, n - 9);
}

TYPED_TEST(Gglse, SolvesEveryShape) {
  for_each_configuration([] {
    for (const auto& [m, n, p] : {std::tuple{1, 1, 1},
                                  {20, 12, 4},
                                  {9, 14, 8},
                                  {5, 9, 4},
                                  {11, 8, 0},
                                  {6, 9, 9},
                                  {0, 4, 4}}) {
      expect_gglse_solves<TypeParam>(m, n, p);
    }
  });
  const Index n = large_order();
  expect_gglse_solves<TypeParam>(n, n - 9, n / 3);
}

TYPED_TEST(Gglse, ReportsWhichRankIsDeficient) {
  using T = TypeParam;
  for_each_form([] {
    Constrained<T> no_constraints(8, 6, 2);
    no_constraints.b = Matrix<T>(2, 6);
    EXPECT_EQ(no_constraints.solve(), 1);
    Constrained<T> no_model(8, 6, 2);
    no_model.a = Matrix<T>(8, 6);
    EXPECT_EQ(no_model.solve(), 2);
    EXPECT_TRUE(identical(no_model.x, poisoned<T>(6)));
  });
}

LAPWING_TYPED_SUITE(Ggglm);

TYPED_TEST(Ggglm, FactorsAndSolvesEveryShape) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [n, m, p] :
         {std::tuple{1, 1, 1}, {12, 5, 20}, {12, 8, 4}, {7, 0, 9}, {6, 6, 0}}) {
      LAPWING_TRACE("n", n, "m", m, "p", p);
      // With orthonormal rows in B, or none to spare, the problem is well conditioned.
      const Matrix<T> q = random_unitary<T>(n, n);
      const Matrix<T> a(q.col_range(0, m));
      const Matrix<T> b = p > n ? adjoint(random_unitary<T>(p, n)) : Matrix<T>(q.from(0, n - p));
      const Factors<T> of_a(qr, a);
      const Factors<T> of_b(rq, b);
      ASSERT_EQ(LAPWING_CALL(ggqrf, n, m, p, of_a.a, a.ld, of_a.tau, of_b.a, b.ld, of_b.tau), 0);
      EXPECT_LT(difference_ratio(of_a.product(), a), threshold);
      EXPECT_LT(difference_ratio(multiply(of_a.q(), of_b.product()), b), threshold);

      const auto d = random_matrix<T>(n);
      const auto x = poisoned<T>(m);
      const auto y = poisoned<T>(p);
      ASSERT_EQ(
          LAPWING_CALL(ggglm, n, m, p, Matrix<T>(a), a.ld, Matrix<T>(b), b.ld, Matrix<T>(d), x, y),
          0);
      const auto unexplained = combine(1, d, -1, multiply(a, x));
      EXPECT_LT(difference_ratio(x, multiply(a, d, Op::adjoint), one_norm(d)), threshold);
      EXPECT_LT(difference_ratio(y, multiply(b, unexplained, Op::adjoint), one_norm(d)), threshold);
    }
  });
}

}  // namespace
}  // namespace lapwing::test
