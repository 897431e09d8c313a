// netlib's testers try every option of these at small orders. Here are the larger ones, device
// pointers, and agreement with the CPU library's scaling.
#include "checks.hpp"

namespace lapwing::test {
namespace {

// a x = b, where x is known.
template <class TypeParam>
struct System {
  using T = TypeParam;
  using R = Real<T>;
  static constexpr Index nrhs = 3;

  Index n;
  Matrix<T> a, factors, known, b, x;
  Matrix<int> pivots;
  Matrix<R> r, c;
  Matrix<R> rcond = poisoned<R>(1), growth = poisoned<R>(1);
  Matrix<R> ferr = poisoned<R>(nrhs), berr = poisoned<R>(nrhs);
  char equed = '?';

  explicit System(const Matrix<T>& matrix, Op op = Op::none)
      : n(matrix.rows),
        a(matrix),
        factors(poisoned<T>(n, n)),
        known(random_matrix<T>(n, nrhs)),
        b(multiply(a, known, op)),
        x(poisoned<T>(n, nrhs)),
        pivots(poisoned<int>(n)),
        r(poisoned<R>(n)),
        c(poisoned<R>(n)) {}

  int gesvx(char fact, Op op) {
    return LAPWING_CALL(gesvx, fact, op, n, nrhs, a, a.ld, factors, factors.ld, pivots, &equed, r,
                        c, b, b.ld, x, x.ld, rcond, ferr, berr, growth);
  }

  void expect_bounds_hold() const {
    for (Index j = 0; j < nrhs; ++j) {
      EXPECT_LT(berr[j], 8 * epsilon<T>);
      EXPECT_LE(max_norm(combine(1, x.col(j), -1, known.col(j))), ferr[j] * max_norm(x.col(j)));
    }
  }
};

template <class T>
Matrix<T> with_scaled_lines(Matrix<T> a, int row_exponent, int col_exponent) {
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = 0; i < a.rows; ++i) {
      const int exponent = (i % 2 == 1 ? row_exponent : 0) + (j % 2 == 1 ? col_exponent : 0);
      a(i, j) *= std::ldexp(Real<T>{1}, exponent);
    }
  }
  return a;
}

LAPWING_TYPED_SUITE(Expert);

TYPED_TEST(Expert, GesvxAgreesWithTheCpuLibrary) {
  using T = TypeParam;
  for_each_order([](Index n) {
    for (const Op op : {Op::none, adjoint_op<T>}) {
      System<T> ours(with_scaled_lines(with_condition<T>(n, n, 10), 7, -6), op);
      System<T> cpu = ours;
      const Matrix<T> work(4 * n);
      const Matrix<Real<T>> more_work(2 * n);
      int info = 0;
      host::call<T>("gesvx", 'E', op, n, cpu.nrhs, cpu.a.data, cpu.a.ld, cpu.factors.data,
                    cpu.factors.ld, cpu.pivots.data, &cpu.equed, cpu.r.data, cpu.c.data, cpu.b.data,
                    cpu.b.ld, cpu.x.data, cpu.x.ld, cpu.rcond.data, cpu.ferr.data, cpu.berr.data,
                    work.data, more_work.data, &info);

      ASSERT_EQ(ours.gesvx('E', op), 0) << lapwing_last_error();
      ours.expect_bounds_hold();
      EXPECT_EQ(ours.equed, cpu.equed);
      EXPECT_LT(difference_ratio(ours.r, cpu.r), 1);
      EXPECT_LT(difference_ratio(ours.c, cpu.c), 1);
      EXPECT_LT(difference_ratio(ours.a, cpu.a), threshold);
      EXPECT_LT(difference_ratio(ours.b, cpu.b), threshold);
      EXPECT_NEAR(ours.rcond[0] / cpu.rcond[0], 1, 0.01);
      EXPECT_NEAR(ours.growth[0] / (is_complex<T> ? more_work[0] : real(work[0])), 1, 0.01);
      EXPECT_NEAR(std::log2(ours.ferr[0] / cpu.ferr[0]), 0, 1.5);
    }
  });
}

TYPED_TEST(Expert, GesvxReportsSingularAndNearlySingularMatrices) {
  using T = TypeParam;
  for_each_form([] {
    System<T> singular(diagonal<T>({1, 0, 1}, 3, 3));
    EXPECT_EQ(singular.gesvx('N', Op::none), 2);
    EXPECT_EQ(singular.rcond[0], 0);
    EXPECT_TRUE(identical(singular.x, poisoned<T>(3, singular.nrhs)));

    System<T> nearly(diagonal<T>({1, 1e-20, 1}, 3, 3));
    EXPECT_EQ(nearly.gesvx('N', Op::none), 4);
    nearly.expect_bounds_hold();
    nearly.r[0] = 0;
    nearly.r[1] = nearly.r[2] = 1;
    nearly.equed = 'R';
    EXPECT_EQ(nearly.gesvx('F', Op::none), -11);
  });
}

TYPED_TEST(Expert, GerfsRepairsASolution) {
  using T = TypeParam;
  for_each_configuration([] {
    const ScopedTuning in_two_groups("refine.columns=2");
    System<T> s(with_condition<T>(16, 16, 10), Op::transpose);
    ASSERT_EQ(s.gesvx('N', Op::transpose), 0);
    s.x(3, 0) = s.x(5, 2) = T(9);
    ASSERT_EQ(LAPWING_CALL(gerfs, 'T', s.n, s.nrhs, s.a, s.a.ld, s.factors, s.factors.ld, s.pivots,
                           s.b, s.b.ld, s.x, s.x.ld, s.ferr, s.berr),
              0);
    s.expect_bounds_hold();
    EXPECT_LT(difference_ratio(s.x, s.known), threshold);
  });
}

TYPED_TEST(Expert, PosvxAndSysvxReadOneTriangle) {
  using T = TypeParam;
  for_each_order([](Index n) {
    for (const Uplo uplo : both_triangles) {
      System<T> s(with_scaled_lines(random_positive_definite<T>(n), 6, 6));
      s.a = poisoned_outside(s.a, Region::hermitian(uplo));
      ASSERT_EQ(LAPWING_CALL(posvx, 'E', uplo, n, s.nrhs, s.a, s.a.ld, s.factors, s.factors.ld,
                             &s.equed, s.r, s.b, s.b.ld, s.x, s.x.ld, s.rcond, s.ferr, s.berr),
                0);
      EXPECT_EQ(s.equed, n > 1 ? 'Y' : 'N');
      EXPECT_TRUE(is_poison_outside(s.factors, Region::triangle(uplo)));
      s.expect_bounds_hold();

      std::vector<double> values = geometric_spectrum(n, 10);
      for (Index k = 0; k < n; k += 2) values[k] *= -1;
      s = System<T>(with_eigenvalues<T>(values));
      s.a = poisoned_outside(s.a, Region::hermitian(uplo));
      for (const char fact : {'N', 'F'}) {
        ASSERT_EQ(LAPWING_CALL_AS(sysvx, hesvx, fact, uplo, n, s.nrhs, s.a, s.a.ld, s.factors,
                                  s.factors.ld, s.pivots, s.b, s.b.ld, s.x, s.x.ld, s.rcond, s.ferr,
                                  s.berr),
                  0);
        EXPECT_TRUE(is_poison_outside(s.factors, Region::triangle(uplo)));
        s.expect_bounds_hold();
      }
    }
  });
}

}  // namespace
}  // namespace lapwing::test
