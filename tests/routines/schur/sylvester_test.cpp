#include "host/calls/sylvester.hpp"
#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Sylvester);

template <class T>
constexpr Region schur_region = Region::upper(is_complex<T> ? 0 : 1);

// |op(A) X + sign X op(B) - scale C| against the coefficients' norms times |X|.
template <class T>
double sylvester_ratio(Op op_a, Op op_b, int sign, const Matrix<T>& a, const Matrix<T>& b,
                       const Matrix<T>& c, const Matrix<T>& x, Real<T> scale) {
  const Real<T> unit = 1 / static_cast<Real<T>>(max_norm(x));
  const Matrix<T> y = scaled(x, unit);
  const Matrix<T> sum = combine(T{1}, multiply(a, y, op_a), T(static_cast<Real<T>>(sign)),
                                multiply(y, b, Op::none, op_b));
  return difference_ratio(sum, scaled(scaled(c, scale), unit),
                          (one_norm(a) + one_norm(b)) * one_norm(y));
}

// Returns the scale, after checking the residual, and info against the CPU library's.
template <class TypeParam>
Real<TypeParam> check_trsyl(Op op_a, Op op_b, int sign, const Matrix<TypeParam>& a,
                            const Matrix<TypeParam>& b, const Matrix<TypeParam>& c) {
  using T = TypeParam;
  Matrix<T> x = c, y = c;
  Matrix<Real<T>> scale(1);
  Real<T> their_scale = 0;
  const Index info = host::lapack::trsyl<T>(
      {op_a, op_b, sign, c.rows, c.cols, a.view(), b.view(), y.view(), &their_scale});
  const Matrix<T> left = poisoned_outside(a, schur_region<T>);
  const Matrix<T> right = poisoned_outside(b, schur_region<T>);
  EXPECT_EQ(LAPWING_CALL(trsyl, op_a, op_b, sign, c.rows, c.cols, left, left.ld, right, right.ld, x,
                         x.ld, scale),
            info);
  EXPECT_LT(sylvester_ratio(op_a, op_b, sign, a, b, c, x, scale[0]), threshold);
  EXPECT_TRUE(scale[0] == 1 || their_scale < 1);
  EXPECT_TRUE(scale[0] > 0 || their_scale == 0);
  return scale[0];
}

TYPED_TEST(Sylvester, EveryForm) {
  using T = TypeParam;
  for_each_configuration([] {
    const Matrix<T> a = random_schur_form<T>(11, 3), b = random_schur_form<T>(17, 0);
    for (const Op op_a : {Op::none, Op::adjoint}) {
      for (const Op op_b : {Op::none, Op::adjoint}) {
        LAPWING_TRACE(op_a, op_b);
        check_trsyl(op_a, op_b, random_index(0, 1) == 0 ? -1 : 1, a, b, random_matrix<T>(11, 17));
      }
    }
  });
}

TYPED_TEST(Sylvester, WholeTiles) {
  using T = TypeParam;
  const Index m = on_simulator() ? 70 : 900, n = on_simulator() ? 35 : 700;
  const Matrix<T> a = random_schur_form<T>(m, 3), b = random_schur_form<T>(n, 3);
  Matrix<T> c = random_matrix<T>(m, n), x = c;
  Matrix<Real<T>> scale(1);
  ASSERT_EQ(LAPWING_CALL(trsyl3, 'N', 'C', 1, m, n, a, a.ld, b, b.ld, x, x.ld, scale), 0);
  EXPECT_EQ(scale[0], 1);
  EXPECT_LT(sylvester_ratio(Op::none, Op::adjoint, 1, a, b, c, x, scale[0]), threshold);
}

// With Jordan blocks, the solution grows by the reciprocal of the gap at each step.
TYPED_TEST(Sylvester, SpectraThatMeetOrNearlyMeet) {
  using T = TypeParam;
  using R = Real<T>;
  const auto jordan = [](Index n, R value) {
    Matrix<T> j = scaled(identity<T>(n, n), value);
    for (Index i = 1; i < n; ++i) j(i - 1, i) = 1;
    return j;
  };
  const Index n = sizeof(R) == 4 ? 4 : 12;
  for_each_block_size([&] {
    const Matrix<T> c = random_matrix<T>(n + 1, n);
    const R scale =
        check_trsyl(Op::none, Op::none, -1, jordan(n + 1, 1 + 16 * epsilon<T>), jordan(n, 1), c);
    EXPECT_LT(scale, 1);
    check_trsyl(Op::none, Op::adjoint, -1, jordan(n + 1, 1), jordan(n, 1), c);
    const Matrix<T> a = random_schur_form<T>(7, 0);
    check_trsyl(Op::adjoint, Op::none, -1, a, a, random_matrix<T>(7, 7));
  });
}

TYPED_TEST(Sylvester, ExtremeNorms) {
  using T = TypeParam;
  const Real<T> huge = epsilon<T> / safe_minimum<T> / 8192;
  const Matrix<T> a = random_schur_form<T>(6, 3), b = random_schur_form<T>(5, 3);
  const Matrix<T> c = random_matrix<T>(6, 5);
  const auto scale_for = [&](Real<T> coefficients, Real<T> given) {
    return check_trsyl(Op::none, Op::none, 1, scaled(a, coefficients), scaled(b, coefficients),
                       scaled(c, given));
  };
  EXPECT_EQ(scale_for(huge, huge), 1);
  EXPECT_EQ(scale_for(1 / huge, 1 / huge), 1);
  EXPECT_EQ(scale_for(1, huge), 1);
  EXPECT_LT(scale_for(1 / huge, huge), 1);
}

TYPED_TEST(Sylvester, ProductsWithTheSolutionDoNotOverflow) {
  using T = TypeParam;
  const Matrix<T> a = scaled(identity<T>(1, 1), 0x1p10F), b = scaled(a, 1 - 0x1p-11F);
  const Matrix<T> c = scaled(identity<T>(1, 1), largest_finite<T> / 1024);
  EXPECT_LT(check_trsyl(Op::none, Op::none, -1, a, b, c), 1);
}

TYPED_TEST(Sylvester, PairsOfEquations) {
  using T = TypeParam;
  for_each_configuration([] {
    constexpr Index m = 9, n = 12;
    const Matrix<T> a = random_schur_form<T>(m, 3), b = random_schur_form<T>(n, -3);
    const Matrix<T> d = random_triangular<T>(m, Uplo::upper);
    const Matrix<T> e = random_triangular<T>(n, Uplo::upper);
    const Matrix<T> c = random_matrix<T>(m, n), f = random_matrix<T>(m, n);
    for (const Op op : {Op::none, adjoint_op<T>}) {
      Matrix<T> r = c, l = f;
      Matrix<Real<T>> scale(1);
      ASSERT_EQ(LAPWING_CALL(tgsyl, op, 0, m, n, a, a.ld, b, b.ld, r, r.ld, d, d.ld, e, e.ld, l,
                             l.ld, scale, nullptr),
                0);
      EXPECT_EQ(scale[0], 1);
      const double size = (one_norm(a) + one_norm(b)) * (one_norm(r) + one_norm(l));
      const Matrix<T> first = op == Op::none
                                  ? combine(T{1}, multiply(a, r), T{-1}, multiply(l, b))
                                  : combine(T{1}, multiply(a, r, op), T{1}, multiply(d, l, op));
      const Matrix<T> second = op == Op::none ? combine(T{1}, multiply(d, r), T{-1}, multiply(l, e))
                                              : combine(T{-1}, multiply(r, b, Op::none, op), T{-1},
                                                        multiply(l, e, Op::none, op));
      EXPECT_LT(difference_ratio(first, c, size), threshold);
      EXPECT_LT(difference_ratio(second, f, size), threshold);
    }
  });
}

// Solves against a diagonal block of `a` itself, on the current route.
template <class TypeParam>
Index tgsyl_against_own_block(const Matrix<TypeParam>& a, Range block) {
  using T = TypeParam;
  const Index m = a.rows, n = block.count();
  const Matrix<T> unit = identity<T>(m, m), b(a.block(block.first, block.first, n, n));
  Matrix<T> c = random_matrix<T>(m, n), f = random_matrix<T>(m, n);
  Matrix<Real<T>> scale(1);
  return LAPWING_CALL(tgsyl, Op::none, 0, m, n, a, a.ld, b, b.ld, c, c.ld, unit, unit.ld, unit,
                      unit.ld, f, f.ld, scale, nullptr);
}

// As in LAPACK, info counts the unknowns of the last two diagonal blocks that share an eigenvalue.
TYPED_TEST(Sylvester, TriangularPairsWhoseSpectraMeet) {
  const auto a = Matrix<TypeParam>::from_rows({{1, 2, 1}, {0, 2, 1}, {0, 0, 4}});
  EXPECT_EQ(tgsyl_against_own_block(a, {2, 3}), 2);
  EXPECT_EQ(tgsyl_against_own_block(a, {0, 3}), 2);
}

TYPED_TEST(Sylvester, PairsWhoseSpectraMeetAmongWideBlocks) {
  using T = TypeParam;
  this->allow_cpu_calls();
  Matrix<T> a = Matrix<T>::from_rows({{1, 2, 1}, {-2, 1, 1}, {0, 0, 4}});
  if constexpr (is_complex<T>) a(1, 0) = 0;
  for (const int route : {LAPWING_ROUTE_CPU, LAPWING_ROUTE_GPU}) {
    lapwing_set_route(route);
    EXPECT_EQ(tgsyl_against_own_block(a, {2, 3}), 2);
    EXPECT_EQ(tgsyl_against_own_block(a, {0, 2}), is_complex<T> ? 2 : 8);
    EXPECT_EQ(tgsyl_against_own_block(a, {0, 3}), 2);
  }
}

}  // namespace
}  // namespace lapwing::test
