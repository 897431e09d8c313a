#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
struct Scalars {
  T alpha;
  T beta;
};

// The general case, and the two in which BLAS must not read an argument.
template <class T>
std::vector<Scalars<T>> scalar_cases() {
  return {{random_scalar<T>(), random_scalar<T>()}, {T(1), T(0)}, {T(0), random_scalar<T>()}};
}

// The argument as it is passed: all poison if its coefficient is zero.
template <class T>
Matrix<T> passed(const Matrix<T>& a, T coefficient, Region region = Region::all()) {
  return coefficient == T(0) ? poisoned<T>(a.rows, a.cols) : poisoned_outside(a, region);
}

// Entries are below 1 in each part, so `depth` bounds a sum of products.
template <class T>
void expect_close(const Matrix<T>& actual, const Matrix<T>& expected, Index depth) {
  const double error = max_norm(combine(1, actual, -1, expected));
  EXPECT_LT(error / (static_cast<double>(depth + 1) * epsilon<T> / 2), blas_threshold);
}

template <class TypeParam>
void expect_gemm(Op op_a, Op op_b, Index m, Index n, Index k, Scalars<TypeParam> s) {
  using T = TypeParam;
  LAPWING_TRACE("gemm", op_a, op_b, m, n, k, s.alpha == T(0) ? "alpha=0" : "",
                s.beta == T(0) ? "beta=0" : "");
  const Matrix<T> left = random_matrix<T>(m, k);
  const Matrix<T> right = random_matrix<T>(k, n);
  const Matrix<T> before = random_matrix<T>(m, n);
  const Matrix<T> a = passed(apply(op_a, left), s.alpha);
  const Matrix<T> b = passed(apply(op_b, right), s.alpha);
  const Matrix<T> c = passed(before, s.beta);
  ASSERT_EQ(LAPWING_CALL(gemm, op_a, op_b, m, n, k, s.alpha, a, a.ld, b, b.ld, s.beta, c, c.ld), 0)
      << lapwing_last_error();
  expect_close(c, combine(s.alpha, multiply(left, right), s.beta, before), k);
}

// `mirror` is the transpose for the symmetric routines, and the adjoint for the Hermitian ones.
Region stored_part(Uplo uplo, Op mirror) {
  return mirror == Op::adjoint ? Region::hermitian(uplo) : Region::triangle(uplo);
}

template <class TypeParam>
void expect_symm(Op mirror, Side side, Uplo uplo, Index m, Index n, Scalars<TypeParam> s) {
  using T = TypeParam;
  LAPWING_TRACE("symm, mirror", mirror, side, uplo, m, n);
  const Index order = side == Side::left ? m : n;
  const Matrix<T> full = from_triangle(random_matrix<T>(order, order), uplo, mirror);
  const Matrix<T> other = random_matrix<T>(m, n);
  const Matrix<T> before = random_matrix<T>(m, n);
  const Matrix<T> a = passed(full, s.alpha, stored_part(uplo, mirror));
  const Matrix<T> b = passed(other, s.alpha);
  const Matrix<T> c = passed(before, s.beta);
  const int status = mirror == Op::adjoint ? LAPWING_CALL_AS(symm, hemm, side, uplo, m, n, s.alpha,
                                                             a, a.ld, b, b.ld, s.beta, c, c.ld)
                                           : LAPWING_CALL(symm, side, uplo, m, n, s.alpha, a, a.ld,
                                                          b, b.ld, s.beta, c, c.ld);
  ASSERT_EQ(status, 0) << lapwing_last_error();
  const Matrix<T> product = side == Side::left ? multiply(full, other) : multiply(other, full);
  expect_close(c, combine(s.alpha, product, s.beta, before), order);
}

template <class TypeParam>
void expect_rank_updates(Op mirror, Uplo uplo, bool transposed, Index n, Index k,
                         Scalars<TypeParam> s) {
  using T = TypeParam;
  LAPWING_TRACE("rank updates, mirror", mirror, uplo, transposed ? "transposed" : "plain", n, k);
  const bool hermitian = mirror == Op::adjoint;
  const Op op = transposed ? mirror : Op::none;
  const Matrix<T> left = random_matrix<T>(n, k);
  const Matrix<T> right = random_matrix<T>(n, k);
  const Matrix<T> before = from_triangle(random_matrix<T>(n, n), uplo, mirror);
  const Matrix<T> a = passed(apply(op, left), s.alpha);
  const Matrix<T> b = passed(apply(op, right), s.alpha);
  const auto expect_result = [&](const Matrix<T>& c, const Matrix<T>& update) {
    const Matrix<T> expected = combine(1, update, hermitian ? T(real(s.beta)) : s.beta, before);
    expect_close(triangle(c, uplo), triangle(expected, uplo), 2 * k);
    EXPECT_TRUE(is_poison_outside(c, Region::triangle(uplo)));
    for (Index i = 0; hermitian && i < n; ++i) ASSERT_EQ(imag(c(i, i)), 0);
  };

  Matrix<T> c = passed(before, s.beta, stored_part(uplo, mirror));
  int status = hermitian ? LAPWING_CALL_AS(syrk, herk, uplo, op, n, k, real(s.alpha), a, a.ld,
                                           real(s.beta), c, c.ld)
                         : LAPWING_CALL(syrk, uplo, op, n, k, s.alpha, a, a.ld, s.beta, c, c.ld);
  ASSERT_EQ(status, 0) << lapwing_last_error();
  expect_result(
      c, scaled(multiply(left, left, Op::none, mirror), hermitian ? T(real(s.alpha)) : s.alpha));

  c = passed(before, s.beta, stored_part(uplo, mirror));
  status = hermitian
               ? LAPWING_CALL_AS(syr2k, her2k, uplo, op, n, k, s.alpha, a, a.ld, b, b.ld,
                                 real(s.beta), c, c.ld)
               : LAPWING_CALL(syr2k, uplo, op, n, k, s.alpha, a, a.ld, b, b.ld, s.beta, c, c.ld);
  ASSERT_EQ(status, 0) << lapwing_last_error();
  const Matrix<T> half = scaled(multiply(left, right, Op::none, mirror), s.alpha);
  expect_result(c, combine(1, half, 1, apply(mirror, half)));
}

template <class TypeParam>
void expect_triangular(Side side, Uplo uplo, Op op, Diag diag, Index m, Index n, TypeParam alpha) {
  using T = TypeParam;
  LAPWING_TRACE("trmm and trsm", side, uplo, op, diag, m, n);
  const Index order = side == Side::left ? m : n;
  const Matrix<T> t = triangle(random_triangular<T>(order, uplo), uplo, diag);
  const Matrix<T> a = passed(t, alpha, Region::triangle(uplo, diag));
  const Matrix<T> before = random_matrix<T>(m, n);
  const auto times_t = [&](const Matrix<T>& x) {
    return side == Side::left ? multiply(t, x, op) : multiply(x, t, Op::none, op);
  };

  Matrix<T> b = passed(before, alpha);
  ASSERT_EQ(LAPWING_CALL(trmm, side, uplo, op, diag, m, n, alpha, a, a.ld, b, b.ld), 0)
      << lapwing_last_error();
  expect_close(b, scaled(times_t(before), alpha), order);

  b = passed(before, alpha);
  ASSERT_EQ(LAPWING_CALL(trsm, side, uplo, op, diag, m, n, alpha, a, a.ld, b, b.ld), 0)
      << lapwing_last_error();
  expect_close(times_t(b), scaled(before, alpha), order);
}

template <class T>
void expect_symmetric_routines(Index m, Index n, Scalars<T> scalars) {
  for (const Op mirror : {Op::transpose, Op::adjoint}) {
    for (const Uplo uplo : both_triangles) {
      for (const Side side : both_sides) {
        expect_symm(mirror, side, uplo, m, n, scalars);
        expect_rank_updates(mirror, uplo, side == Side::right, m, n, scalars);
      }
    }
  }
}

template <class T>
void expect_triangular_routines(Index m, Index n, T alpha) {
  for (const Side side : both_sides) {
    for (const Uplo uplo : both_triangles) {
      for (const Op op : all_ops) {
        for (const Diag diag : both_diagonals) expect_triangular(side, uplo, op, diag, m, n, alpha);
      }
    }
  }
}

LAPWING_TYPED_SUITE(Level3);

TYPED_TEST(Level3, GemmWithEveryOption) {
  for_each_configuration([] {
    for (const Op op_a : all_ops) {
      for (const Op op_b : all_ops) expect_gemm(op_a, op_b, 9, 11, 8, scalar_cases<TypeParam>()[0]);
    }
    for (const auto& [m, n, k] : {std::tuple{1, 1, 1}, {1, 9, 15}, {15, 1, 9}, {9, 15, 1}}) {
      expect_gemm(Op::adjoint, Op::none, m, n, k, scalar_cases<TypeParam>()[0]);
    }
  });
}

TYPED_TEST(Level3, SymmetricAndHermitianWithEveryOption) {
  for_each_configuration([] { expect_symmetric_routines(9, 8, scalar_cases<TypeParam>()[0]); });
}

TYPED_TEST(Level3, TriangularWithEveryOption) {
  for_each_configuration([] { expect_triangular_routines(9, 8, random_scalar<TypeParam>()); });
}

// Poison in an unreferenced argument must neither reach the result nor send the call to the CPU.
TYPED_TEST(Level3, ZeroBetaLeavesCUnread) {
  for_each_configuration([] {
    const auto scalars = scalar_cases<TypeParam>()[1];
    expect_gemm(Op::none, Op::transpose, 9, 8, 10, scalars);
    expect_symm(Op::adjoint, Side::right, Uplo::upper, 9, 8, scalars);
    expect_rank_updates(Op::adjoint, Uplo::lower, false, 9, 8, scalars);
    expect_rank_updates(Op::transpose, Uplo::upper, true, 9, 8, scalars);
  });
}

TYPED_TEST(Level3, ZeroAlphaLeavesTheFactorsUnread) {
  for_each_form([] {
    const auto scalars = scalar_cases<TypeParam>()[2];
    expect_gemm(Op::none, Op::transpose, 9, 8, 10, scalars);
    expect_symmetric_routines(9, 8, scalars);
    expect_triangular(Side::left, Uplo::lower, Op::none, Diag::stored, 9, 8, scalars.alpha);
  });
}

TYPED_TEST(Level3, ZeroDepthScalesC) {
  this->allow_cpu_calls();
  for_each_form([] {
    const auto scalars = scalar_cases<TypeParam>()[0];
    expect_gemm(Op::none, Op::none, 9, 8, 0, scalars);
    expect_rank_updates(Op::transpose, Uplo::lower, false, 9, 0, scalars);
  });
}

TYPED_TEST(Level3, LargeMatrices) {
  for (const Index n : large_orders()) {
    const auto scalars = scalar_cases<TypeParam>()[0];
    expect_gemm(Op::none, Op::none, n, n + 5, n - 7, scalars);
    expect_gemm(Op::adjoint, Op::none, 9, 12, 30 * n, scalars);
    for (const Side side : both_sides) {
      const Uplo uplo = side == Side::left ? Uplo::lower : Uplo::upper;
      expect_symm(Op::adjoint, side, uplo, n, n / 2, scalars);
      expect_rank_updates(Op::adjoint, uplo, side == Side::left, n, n / 2, scalars);
      expect_triangular(side, uplo, Op::none, Diag::stored, n, n - 9, scalars.alpha);
    }
  }
}

TYPED_TEST(Level3, GemmTakesOneArrayAsBothFactors) {
  using T = TypeParam;
  for_each_configuration([] {
    const Matrix<T> a = random_matrix<T>(10, 10);
    const Matrix<T> c = poisoned<T>(10, 10);
    ASSERT_EQ(LAPWING_CALL(gemm, 'c', 'n', 10, 10, 10, T(1), a, a.ld, a, a.ld, T(0), c, c.ld), 0);
    expect_close(c, multiply(a, a, Op::adjoint), 10);
  });
}

// However late the NaN is found, no part of C may be updated twice.
TYPED_TEST(Level3, GemmConfinesNanToItsOwnColumn) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_configuration([] {
    const Matrix<T> a = random_matrix<T>(15, 9);
    const Matrix<T> b = random_matrix<T>(9, 16);
    const Matrix<T> c = random_matrix<T>(15, 16);
    const Matrix<T> expected = combine(1, multiply(a, b), 2, c);
    b(8, 15) = std::numeric_limits<Real<T>>::quiet_NaN();
    ASSERT_EQ(LAPWING_CALL(gemm, 'N', 'N', 15, 16, 9, T(1), a, a.ld, b, b.ld, T(2), c, c.ld), 0);
    expect_close(Matrix<T>(c.col_range(0, 15)), Matrix<T>(expected.col_range(0, 15)), 9);
    for (Index i = 0; i < c.rows; ++i) EXPECT_TRUE(std::isnan(real(c(i, 15))));
  });
}

// Inverting diagonal blocks is a fast way to solve, but not a backward stable one.
TYPED_TEST(Level3, TrsmIsBackwardStableWhenIllConditioned) {
  using T = TypeParam;
  const Index n = large_orders().back();
  const Matrix<T> r = with_condition<T>(n, n, 0.01 / epsilon<T>);
  const Matrix<T> tau(n);
  ASSERT_EQ(LAPWING_CALL(geqrf, n, n, r, r.ld, tau), 0);
  const Matrix<T> t = triangle(r, Uplo::upper);
  for (const Op op : {Op::none, Op::adjoint}) {
    const Matrix<T> b = multiply(t, random_matrix<T>(n, n), op);
    Matrix<T> x = b;
    ASSERT_EQ(LAPWING_CALL(trsm, 'L', 'U', op, 'N', n, n, T(1), r, r.ld, x, x.ld), 0);
    EXPECT_LT(residual_ratio(apply(op, t), x, b), threshold);
  }
}

TYPED_TEST(Level3, RandomProblemsWithRandomBlocks) {
  using T = TypeParam;
  for_random_configurations(12, [] {
    const auto any = [](const auto& options) {
      return options[random_index(0, std::ssize(options) - 1)];
    };
    const Index m = random_index(1, 30);
    const Index n = random_index(1, 30);
    const Scalars<T> scalars = scalar_cases<T>()[random_index(0, 1)];
    const Op mirror = all_ops[random_index(1, 2)];
    expect_gemm(any(all_ops), any(all_ops), m, n, random_index(1, 30), scalars);
    expect_symm(mirror, any(both_sides), any(both_triangles), m, n, scalars);
    expect_rank_updates(mirror, any(both_triangles), random_index(0, 1) == 1, m, n, scalars);
    expect_triangular(any(both_sides), any(both_triangles), any(all_ops), any(both_diagonals), m, n,
                      scalars.alpha);
  });
}

template <class TypeParam>
void expect_gemmt(Uplo uplo, Op op_a, Op op_b, Index n, Index k, Scalars<TypeParam> s) {
  using T = TypeParam;
  LAPWING_TRACE("gemmt", uplo, op_a, op_b, n, k);
  const Matrix<T> left = random_matrix<T>(n, k);
  const Matrix<T> right = random_matrix<T>(k, n);
  const Matrix<T> before = random_matrix<T>(n, n);
  const Matrix<T> a = passed(apply(op_a, left), s.alpha);
  const Matrix<T> b = passed(apply(op_b, right), s.alpha);
  const Matrix<T> c = passed(before, s.beta, Region::triangle(uplo));
  const Matrix<T> other = c;
  ASSERT_EQ(LAPWING_CALL(gemmt, uplo, op_a, op_b, n, k, s.alpha, a, a.ld, b, b.ld, s.beta, c, c.ld),
            0);
  EXPECT_TRUE(is_poison_outside(c, Region::triangle(uplo)));
  expect_close(triangle(c, uplo),
               triangle(combine(s.alpha, multiply(left, right), s.beta, before), uplo), k);
  ASSERT_EQ(
      LAPWING_CALL(gemmtr, uplo, op_a, op_b, n, k, s.alpha, a, a.ld, b, b.ld, s.beta, other, c.ld),
      0);
  EXPECT_TRUE(identical(other, c));
}

template <class T>
void expect_gemmt_with_every_option(Index n) {
  for (const Uplo uplo : both_triangles) {
    for (const Op op_a : all_ops) {
      for (const Op op_b : all_ops) expect_gemmt(uplo, op_a, op_b, n, 8, scalar_cases<T>()[0]);
    }
    for (const auto scalars : scalar_cases<T>())
      expect_gemmt(uplo, Op::none, Op::none, n, 5, scalars);
  }
}

TYPED_TEST(Level3, GemmtWritesOneTriangle) {
  for_each_configuration([] { expect_gemmt_with_every_option<TypeParam>(9); });
  for (const Index n : large_orders()) {
    expect_gemmt(Uplo::upper, Op::adjoint, Op::none, n, n - 7, scalar_cases<TypeParam>()[1]);
  }
}

TYPED_TEST(Level3, GemmtNeedsOnlyGemmFromTheCpuLibrary) {
  this->allow_cpu_calls();
  lapwing_set_route(LAPWING_ROUTE_CPU);
  expect_gemmt_with_every_option<TypeParam>(37);
  lapwing_set_route(LAPWING_ROUTE_GPU);
}

TYPED_TEST(Level3, Gemm3mIsGemm) {
  using T = TypeParam;
  for_each_form([] {
    const Matrix<T> a = random_matrix<T>(8, 9);
    const Matrix<T> b = random_matrix<T>(8, 11);
    const Matrix<T> c = poisoned<T>(9, 11);
    ASSERT_EQ(
        LAPWING_CALL_AS(gemm, gemm3m, 'C', 'N', 9, 11, 8, T(1), a, a.ld, b, b.ld, T(0), c, c.ld),
        0);
    expect_close(c, multiply(a, b, Op::adjoint), 8);
  });
}

TYPED_TEST(Level3, CarriesOnOutOfCore) {
  with_half_the_memory(60, sizeof(TypeParam), [] {
    const auto scalars = scalar_cases<TypeParam>()[0];
    for (const Op op : all_ops) expect_gemm(op, opposite(op), 41, 53, 67, scalars);
    expect_gemm(Op::none, Op::none, 67, 53, 41, scalar_cases<TypeParam>()[1]);
    expect_symmetric_routines(37, 61, scalars);
    expect_triangular_routines(37, 61, scalars.alpha);
  });
}

}  // namespace
}  // namespace lapwing::test
