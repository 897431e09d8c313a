// Systems with finite solutions, but with pivots whose reciprocals overflow.
#include "checks.hpp"

namespace lapwing::test {
namespace {

// Every third row and column is subnormal. With `solution`, all the arithmetic is exact.
template <class T>
Matrix<T> upper_bidiagonal(Index n) {
  const auto size = [](Index k) { return k % 3 == 1 ? safe_minimum<T> / 64 : 1; };
  Matrix<T> a(n, n);
  for (Index j = 0; j < n; ++j) {
    a(j, j) = T(2 * size(j));
    if (j > 0) a(j - 1, j) = T(std::min(size(j - 1), size(j)));
  }
  return a;
}

template <class T>
Matrix<T> solution(Index rows, Index cols) {
  Matrix<T> x(rows, cols);
  for (Index j = 0; j < cols; ++j) {
    for (Index i = 0; i < rows; ++i) x(i, j) = T(static_cast<Real<T>>(1 + (i + 2 * j) % 5));
  }
  return x;
}

// `solve` may overwrite its copy of a, replaces b by the solution, and returns the status.
template <class T, class Solve>
void expect_solves(Matrix<T> a, Op op, Solve solve) {
  const Matrix<T> x = solution<T>(a.rows, 2);
  Matrix<T> b = multiply(a, x, op);
  ASSERT_EQ(solve(a, b), 0);
  EXPECT_LT(difference_ratio(b, x), threshold);
}

Matrix<int> no_exchanges(Index n) {
  Matrix<int> pivots(n, 1);
  for (Index i = 0; i < n; ++i) pivots[i] = static_cast<int>(i + 1);
  return pivots;
}

template <class TypeParam>
void expect_dense_solves(Index n) {
  const auto u = upper_bidiagonal<TypeParam>(n);
  Matrix<int> pivots = no_exchanges(n);
  expect_solves(u, Op::none, [&](auto& a, auto& b) {
    return LAPWING_CALL(gesv, n, b.cols, a, a.ld, pivots, b, b.ld);
  });
  expect_solves(u, Op::none, [&](auto& a, auto& b) {
    return LAPWING_CALL(gels, 'N', n, n, b.cols, a, a.ld, b, b.ld);
  });
  for (const Op op : all_ops) {
    expect_solves(u, op, [&](auto& a, auto& b) {
      return LAPWING_CALL(getrs, op, n, b.cols, a, a.ld, pivots, b, b.ld);
    });
  }
}

LAPWING_TYPED_SUITE(SubnormalPivots);

TYPED_TEST(SubnormalPivots, InLuAndQr) {
  for_each_configuration([] { expect_dense_solves<TypeParam>(11); });
}

// A square triangle is its own R, and leaves nothing to minimize.
TYPED_TEST(SubnormalPivots, InOtherLeastSquares) {
  using T = TypeParam;
  constexpr Index n = 11;
  const auto u = upper_bidiagonal<T>(n);
  const auto x = solution<T>(n, 1);
  const auto b = multiply(u, x);
  for_each_configuration([&] {
    expect_solves(u, Op::none, [&](auto& a, auto& rhs) {
      return LAPWING_CALL(geqrs, n, n, rhs.cols, a, a.ld, Matrix<T>(n, 1), rhs, rhs.ld);
    });
    const auto expect_finds_x = [&](const char* role, auto solve) {
      LAPWING_TRACE(role);
      Matrix<T> found(n, 1);
      ASSERT_EQ(solve(Matrix<T>(u), Matrix<T>(n, n), Matrix<T>(b), Matrix<T>(n, 1), found), 0);
      EXPECT_LT(difference_ratio(found, x), threshold);
    };
    expect_finds_x("fit", [&](auto a, auto none, auto rhs, auto spare, auto& found) {
      return LAPWING_CALL(gglse, n, n, 0, a, a.ld, none, none.ld, rhs, spare, found);
    });
    expect_finds_x("constraint", [&](auto a, auto none, auto rhs, auto spare, auto& found) {
      return LAPWING_CALL(gglse, 0, n, n, none, none.ld, a, a.ld, spare, rhs, found);
    });
    expect_finds_x("model", [&](auto a, auto none, auto rhs, auto spare, auto& found) {
      return LAPWING_CALL(ggglm, n, n, 0, a, a.ld, none, none.ld, rhs, found, spare);
    });
    expect_finds_x("noise", [&](auto a, auto none, auto rhs, auto spare, auto& found) {
      return LAPWING_CALL(ggglm, n, 0, n, none, none.ld, a, a.ld, rhs, spare, found);
    });
  });
}

// A row or column that is subnormal throughout would send gelsy to the CPU library. With rcond = 0,
// no pivot is too small.
TYPED_TEST(SubnormalPivots, InACompleteOrthogonalFactorization) {
  using T = TypeParam;
  constexpr Index n = 3;
  Matrix<T> u = upper_bidiagonal<T>(n);
  u(0, 1) = u(1, 2) = T(1);
  Matrix<T> x = solution<T>(n, 1);
  x[2] = T(0);  // Any other value would swamp the pivot's term.
  for_each_configuration([&] {
    auto b = multiply(u, x);
    Matrix<int> fixed_columns = no_exchanges(n);
    int rank = 0;
    ASSERT_EQ(LAPWING_CALL(gelsy, n, n, 1, Matrix<T>(u), u.ld, b, b.ld, fixed_columns, 0, &rank),
              0);
    EXPECT_EQ(rank, n);
    EXPECT_LT(difference_ratio(b, x), threshold);
  });
}

TYPED_TEST(SubnormalPivots, OutOfCore) {
  constexpr Index n = 120;
  with_half_the_memory(n, sizeof(TypeParam), [] { expect_dense_solves<TypeParam>(n); });
}

TYPED_TEST(SubnormalPivots, InATriangle) {
  using T = TypeParam;
  constexpr Index n = 11;
  for_each_form([&] {
    for (const Uplo uplo : both_triangles) {
      const auto t = apply(uplo == Uplo::upper ? Op::none : Op::transpose, upper_bidiagonal<T>(n));
      for (const Op op : all_ops) {
        LAPWING_TRACE(uplo, op);
        expect_solves(t, op, [&](auto& a, auto& b) {
          return LAPWING_CALL(trtrs, uplo, op, 'N', n, b.cols, a, a.ld, b, b.ld);
        });
        expect_solves(t, op, [&](auto& a, auto& b) {
          return LAPWING_CALL(trsm, 'L', uplo, op, 'N', n, b.cols, T(1), a, a.ld, b, b.ld);
        });
        const auto x = solution<T>(2, n);
        auto b = multiply(x, t, Op::none, op);
        ASSERT_EQ(LAPWING_CALL(trsm, 'R', uplo, op, 'N', b.rows, n, T(2), t, t.ld, b, b.ld), 0);
        EXPECT_LT(difference_ratio(b, scaled(x, T(2))), threshold);
      }
    }
  });
}

TYPED_TEST(SubnormalPivots, InABand) {
  constexpr Index n = 11;
  const auto u = upper_bidiagonal<TypeParam>(n);
  auto ab = to_band(u, {0, 1}, {0, 1});
  Matrix<int> pivots = no_exchanges(n);
  for_each_configuration([&] {
    expect_solves(u, Op::none, [&](auto& /*a*/, auto& b) {
      return LAPWING_CALL(gbsv, n, 0, 1, b.cols, ab, ab.ld, pivots, b, b.ld);
    });
    for (const Op op : all_ops) {
      expect_solves(u, op, [&](auto& /*a*/, auto& b) {
        return LAPWING_CALL(gbtrs, op, n, 0, 1, b.cols, ab, ab.ld, pivots, b, b.ld);
      });
    }
  });
}

}  // namespace
}  // namespace lapwing::test
