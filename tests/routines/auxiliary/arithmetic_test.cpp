#include <limits>
#include <utility>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

// Streaming routines run on the CPU for host pointers, and must run on the GPU for device pointers.
template <class>
class Arithmetic : public OnGpu {
 protected:
  void in_both_forms(FunctionRef<void()> body) {
    allow_cpu_calls();
    for_each_form([&] {
      body();
      EXPECT_EQ(lapwing_last_device() >= 0, in_device_form());
    });
  }
};
TYPED_TEST_SUITE(Arithmetic, AllPrecisions, PrecisionName);

template <class T>
class Conjugation : public Arithmetic<T> {};
TYPED_TEST_SUITE(Conjugation, ComplexPrecisions, PrecisionName);

// Around the edges of a tile.
constexpr std::pair<Index, Index> operand_shapes[] = {
    {1, 1}, {300, 1}, {2, 70}, {64, 64}, {65, 130}};
constexpr Index orders[] = {1, 2, 33, 64, 65, 129, 200};

// A transpose moves bits, which a multiplication by one would not.
template <class T>
Matrix<T> with_special_values(Index rows, Index cols) {
  Matrix<T> a = random_matrix<T>(rows, cols);
  a(rows - 1, 0) = -Real<T>{0};
  a(0, cols - 1) = std::numeric_limits<Real<T>>::infinity();
  return a;
}

TYPED_TEST(Arithmetic, GeamAddsEveryCombination) {
  using T = TypeParam;
  this->in_both_forms([] {
    for (const auto& [m, n] : operand_shapes) {
      const Matrix<T> first = random_matrix<T>(m, n), second = random_matrix<T>(m, n);
      const T alpha = random_scalar<T>(), beta = random_scalar<T>();
      const Matrix<T> expected = combine(alpha, first, beta, second);
      for (const Op op_a : all_ops) {
        for (const Op op_b : all_ops) {
          LAPWING_TRACE(m, "x", n, op_a, op_b);
          const Matrix<T> a = apply(op_a, first), b = apply(op_b, second), c = poisoned<T>(m, n);
          ASSERT_EQ(LAPWING_CALL(geam, op_a, op_b, m, n, alpha, a, a.ld, beta, b, b.ld, c, c.ld),
                    0);
          EXPECT_LT(max_norm(combine(1, c, -1, expected)), 8 * epsilon<T>);
        }
      }
    }
  });
}

TYPED_TEST(Arithmetic, GeamDoesNotReadAMatrixWhoseFactorIsZero) {
  using T = TypeParam;
  this->in_both_forms([] {
    const Matrix<T> a = random_matrix<T>(5, 5), unread = poisoned<T>(5, 5), c = poisoned<T>(5, 5);
    for (const Op op : all_ops) {
      ASSERT_EQ(LAPWING_CALL(geam, op, 'T', 5, 5, T(2), a, a.ld, T(0), unread, a.ld, c, c.ld), 0);
      EXPECT_TRUE(identical(c, scaled(apply(op, a), 2)));
      ASSERT_EQ(LAPWING_CALL(geam, 'N', op, 5, 5, T(0), unread, a.ld, T(4), a, a.ld, c, c.ld), 0);
      EXPECT_TRUE(identical(c, scaled(apply(op, a), 4)));
    }
  });
}

TYPED_TEST(Arithmetic, AResultMayReplaceOnlyAnInputThatIsNotTransposed) {
  using T = TypeParam;
  this->in_both_forms([] {
    const Matrix<T> a = random_matrix<T>(70, 70), c = random_matrix<T>(70, 70);
    const Matrix<T> before(c.view());
    EXPECT_EQ(LAPWING_CALL(geam, 'N', 'T', 70, 70, T(1), a, a.ld, T(1), c, c.ld, c, c.ld), -9);
    EXPECT_EQ(LAPWING_CALL(transpose, 70, 70, c, c.ld, c, c.ld), -3);
    EXPECT_TRUE(identical(c, before));
    for (const Op op : all_ops) {
      const Matrix<T> expected = combine(2, apply(op, a), 1, c);
      ASSERT_EQ(LAPWING_CALL(geam, op, 'N', 70, 70, T(2), a, a.ld, T(1), c, c.ld, c, c.ld), 0);
      EXPECT_TRUE(identical(c, expected));
    }
  });
}

TYPED_TEST(Arithmetic, Transposes) {
  using T = TypeParam;
  this->in_both_forms([] {
    for (const auto& [m, n] : operand_shapes) {
      const Matrix<T> a = with_special_values<T>(m, n), b = poisoned<T>(n, m);
      ASSERT_EQ(LAPWING_CALL(transpose, m, n, a, a.ld, b, b.ld), 0);
      EXPECT_TRUE(identical(b, apply(Op::transpose, a))) << m << " x " << n;
    }
    for (const Index n : orders) {
      const Matrix<T> a = with_special_values<T>(n, n), expected = apply(Op::transpose, a);
      ASSERT_EQ(LAPWING_CALL(transpose_in_place, n, a, a.ld), 0);
      EXPECT_TRUE(identical(a, expected)) << n;
    }
  });
}

TYPED_TEST(Conjugation, FormsAdjoints) {
  using T = TypeParam;
  this->in_both_forms([] {
    for (const Index n : orders) {
      const Matrix<T> a = with_special_values<T>(n, 40), b = poisoned<T>(40, n);
      ASSERT_EQ(LAPWING_CALL_COMPLEX(adjoint, n, 40, a, a.ld, b, b.ld), 0);
      EXPECT_TRUE(identical(b, adjoint(a))) << n;
      const Matrix<T> square = with_special_values<T>(n, n), expected = adjoint(square);
      ASSERT_EQ(LAPWING_CALL_COMPLEX(adjoint_in_place, n, square, square.ld), 0);
      EXPECT_TRUE(identical(square, expected)) << n;
    }
  });
}

TYPED_TEST(Conjugation, ConjugatesTheWholeOrOneTriangle) {
  using T = TypeParam;
  this->in_both_forms([] {
    for (const auto& [m, n] : operand_shapes) {
      const Matrix<T> a = random_matrix<T>(m, n), whole(a.view());
      ASSERT_EQ(LAPWING_CALL_COMPLEX(conjugate, m, n, whole, whole.ld), 0);
      EXPECT_TRUE(identical(whole, apply(Op::transpose, adjoint(a))));
      for (const Uplo uplo : both_triangles) {
        for (const Diag diag : both_diagonals) {
          const Region region = Region::triangle(uplo, diag);
          const Matrix<T> b = poisoned_outside(a, region);
          ASSERT_EQ(LAPWING_CALL_COMPLEX(conjugate_triangle, uplo, diag, m, n, b, b.ld), 0);
          EXPECT_TRUE(identical(b, poisoned_outside(whole, region)));
        }
      }
    }
  });
}

TYPED_TEST(Arithmetic, CheckFiniteFindsNanAndInfinity) {
  using T = TypeParam;
  using Limits = std::numeric_limits<Real<T>>;
  this->in_both_forms([] {
    for (const auto& [m, n] : operand_shapes) {
      for (const Real<T> value : {Limits::max(), -Limits::infinity(), Limits::quiet_NaN()}) {
        const Matrix<T> a = random_matrix<T>(m, n);
        a(m - 1, n / 2) = value;
        if constexpr (is_complex<T>) a(m - 1, n / 2) = T(1, value);
        EXPECT_EQ(LAPWING_CALL(check_finite, m, n, a, a.ld), value == Limits::max() ? 0 : 1);
      }
    }
  });
}

// A column as BLAS stores it with that increment.
template <class T>
Matrix<T> strided(const Matrix<T>& column, Index increment) {
  Matrix<T> row(1, column.rows, std::abs(increment) - 1);
  for (Index i = 0; i < row.cols; ++i) row[increment > 0 ? i : row.cols - 1 - i] = column[i];
  return row;
}

TYPED_TEST(Arithmetic, GemvTakesEveryIncrement) {
  using T = TypeParam;
  this->in_both_forms([] {
    const Matrix<T> a = random_matrix<T>(13, 6);
    for (const Op op : all_ops) {
      for (const auto& [incx, incy] : {std::pair{1, 1}, {3, -1}, {-2, 2}, {-1, -3}}) {
        LAPWING_TRACE(op, incx, incy);
        const Matrix<T> x = random_matrix<T>(op == Op::none ? 6 : 13), product = multiply(a, x, op);
        const Matrix<T> y = random_matrix<T>(product.rows);
        const T alpha = random_scalar<T>(), beta = random_scalar<T>();
        const auto expect_gemv = [&](T factor, const Matrix<T>& matrix, T kept,
                                     const Matrix<T>& start) {
          const Matrix<T> result = strided(start, incy);
          ASSERT_EQ(LAPWING_CALL(gemv, op, 13, 6, factor, matrix, a.ld, strided(x, incx), incx,
                                 kept, result, incy),
                    0);
          EXPECT_LT(difference_ratio(result, strided(combine(factor, product, kept, y), incy)),
                    threshold);
        };
        expect_gemv(alpha, a, beta, y);
        expect_gemv(alpha, a, T(0), poisoned<T>(y.rows));
        expect_gemv(T(0), poisoned<T>(13, 6), beta, y);
      }
    }
  });
}

}  // namespace
}  // namespace lapwing::test
