#include <cmath>
#include <utility>
#include <vector>

#include "checks.hpp"
#include "host/lapack.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Bidiagonal);
LAPWING_TYPED_SUITE_OF(RealBidiagonal, RealPrecisions);

template <class T>
Matrix<T> bidiagonal(Uplo uplo, const Matrix<Real<T>>& d, const Matrix<Real<T>>& e) {
  Matrix<T> b(d.rows, d.rows);
  for (Index i = 0; i < d.rows; ++i) b(i, i) = d[i];
  for (Index i = 0; i + 1 < d.rows; ++i) (uplo == Uplo::upper ? b(i, i + 1) : b(i + 1, i)) = e[i];
  return b;
}

template <class TypeParam>
struct Reduced {
  using T = TypeParam;

  Matrix<T> a, tauq, taup;
  Matrix<Real<T>> d, e;

  explicit Reduced(const Matrix<T>& original)
      : a(original), tauq(min(a.rows, a.cols)), taup(tauq), d(tauq.rows), e(tauq.rows - 1) {
    EXPECT_EQ(LAPWING_CALL(gebrd, a.rows, a.cols, a, a.ld, d, e, tauq, taup), 0);
  }

  // The first columns of Q, or rows of P', by the CPU library.
  Matrix<T> factor(char vect, Index count) const {
    const bool is_q = vect == 'Q';
    Matrix<T> f = holding_reflectors(vect, count), work(64 * (f.rows + f.cols));
    int info = -1;
    host::call<T>(is_complex<T> ? "ungbr" : "orgbr", vect, f.rows, f.cols, is_q ? a.cols : a.rows,
                  f.data, f.ld, (is_q ? tauq : taup).data, work.data, work.rows, &info);
    EXPECT_EQ(info, 0);
    return f;
  }

  Matrix<T> holding_reflectors(char vect, Index count) const {
    Matrix<T> f = vect == 'Q' ? poisoned<T>(a.rows, count) : poisoned<T>(count, a.cols);
    for (Index j = 0; j < min(f.cols, a.cols); ++j) {
      for (Index i = 0; i < min(f.rows, a.rows); ++i) f(i, j) = a(i, j);
    }
    return f;
  }
};

template <class T>
void check_reduction(const Matrix<T>& a) {
  LAPWING_TRACE(a.rows, a.cols);
  const Reduced<T> reduced(a);
  const Matrix<T> q = reduced.factor('Q', reduced.d.rows), pt = reduced.factor('P', reduced.d.rows);
  const Matrix<T> b =
      bidiagonal<T>(a.rows >= a.cols ? Uplo::upper : Uplo::lower, reduced.d, reduced.e);
  EXPECT_LT(difference_ratio(multiply(multiply(q, b), pt), a), threshold);
  EXPECT_LT(orthogonality_ratio(q), threshold);
  EXPECT_LT(orthogonality_ratio(pt), threshold);
}

using Shape = std::pair<Index, Index>;
constexpr Shape reduced_shapes[] = {{1, 1}, {4, 1}, {1, 4}, {9, 9}, {12, 8}, {8, 12}};

TYPED_TEST(Bidiagonal, TheCpuLibraryCanUseTheReduction) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [m, n] : reduced_shapes) check_reduction(scaled(random_matrix<T>(m, n), 100));
  });
  check_reduction(with_rank<T>(12, 10, 2));
  check_reduction(random_graded<T>(12, 10, 1 / double{safe_minimum<T>}));
}

TYPED_TEST(Bidiagonal, OnePassSweep) {
  using T = TypeParam;
  const ScopedTuning tuning("gebrd.one_pass.rows=1");
  for (const auto& [m, n] : reduced_shapes) check_reduction(random_matrix<T>(m, n));
  if (on_simulator()) return;
  // Several columns a block; then the longest columns that it takes, and the first that it cannot.
  check_reduction(random_matrix<T>(701, 450));
  check_reduction(random_matrix<T>((128 << 10) / sizeof(T) + 3, 140));
}

TYPED_TEST(Bidiagonal, FormsAndAppliesTheFactors) {
  using T = TypeParam;
  for_each_form([] {
    for (const auto& [m, n] : reduced_shapes) {
      Reduced<T> reduced(random_matrix<T>(m, n));
      for (const char vect : {'Q', 'P'}) {
        LAPWING_TRACE(m, n, vect);
        const Index order = vect == 'Q' ? m : n, k = vect == 'Q' ? n : m;
        Matrix<T>& tau = vect == 'Q' ? reduced.tauq : reduced.taup;
        for (const Index count : {min(m, n), order}) {
          Matrix<T> f = reduced.holding_reflectors(vect, count);
          ASSERT_EQ(LAPWING_CALL_AS(orgbr, ungbr, vect, f.rows, f.cols, k, f, f.ld, tau), 0);
          EXPECT_LT(difference_ratio(f, reduced.factor(vect, count)), threshold);
        }
        const Matrix<T> whole =
            apply(vect == 'Q' ? Op::none : Op::adjoint, reduced.factor(vect, order));
        for (const Side side : both_sides) {
          const Op op = (side == Side::left) == (m % 2 == 0) ? Op::none : adjoint_op<T>;
          Matrix<T> c =
              side == Side::left ? random_matrix<T>(order, 3) : random_matrix<T>(3, order);
          const Matrix<T> expected =
              side == Side::left ? multiply(whole, c, op) : multiply(c, whole, Op::none, op);
          ASSERT_EQ(LAPWING_CALL_AS(ormbr, unmbr, vect, side, op, c.rows, c.cols, k, reduced.a,
                                    reduced.a.ld, tau, c, c.ld),
                    0);
          EXPECT_LT(difference_ratio(c, expected), threshold);
        }
      }
    }
  });
}

TYPED_TEST(Bidiagonal, BdsqrUpdatesAllThreeMatrices) {
  using T = TypeParam;
  for_each_form([] {
    for (const Uplo uplo : both_triangles) {
      for (const Index n : {1, 2, 13}) {
        LAPWING_TRACE(uplo, n);
        Matrix<Real<T>> d = random_matrix<Real<T>>(n), e = random_matrix<Real<T>>(n - 1);
        Matrix<T> u = random_unitary<T>(n + 2, n), vt = adjoint(random_unitary<T>(n + 1, n));
        Matrix<T> c = adjoint(u);
        const Matrix<T> a = multiply(multiply(u, bidiagonal<T>(uplo, d, e)), vt);
        ASSERT_EQ(
            LAPWING_CALL(bdsqr, uplo, n, n + 1, n + 2, n + 2, d, e, vt, vt.ld, u, u.ld, c, c.ld),
            0);
        expect_svd(a.view(), u, d, vt);
        EXPECT_LT(difference_ratio(c, adjoint(u)), threshold);
      }
    }
  });
}

TYPED_TEST(RealBidiagonal, SmallValuesHaveRelativeAccuracy) {
  using T = TypeParam;
  static constexpr Index n = 20;
  for_each_block_size([] {
    Matrix<T> d(n), e(n);
    for (Index i = 0; i < n; ++i) {
      d[i] = std::ldexp(random_scalar<T>(), -static_cast<int>(3 * i));
      e[i] = std::ldexp(random_scalar<T>(), -static_cast<int>(3 * i));
    }
    Matrix<T> expected = d, spent = e, work(4 * n);
    int info = -1;
    host::call<T>("lasq1", n, expected.data, spent.data, work.data, &info);
    ASSERT_EQ(info, 0);
    ASSERT_EQ(LAPWING_CALL(bdsqr, 'U', n, 0, 0, 0, d, e, nullptr, 1, nullptr, 1, nullptr, 1), 0);
    for (Index i = 0; i < n; ++i) EXPECT_NEAR(d[i] / expected[i], 1, n * epsilon<T>);
  });
}

TYPED_TEST(RealBidiagonal, BdsdcDeflatesEveryWay) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  using T = TypeParam;
  static constexpr Index n = 41;
  using Entry = T (*)(Index);
  constexpr Entry zero = [](Index) -> T { return 0; };
  constexpr Entry one = [](Index) -> T { return 1; };
  constexpr Entry tiny = [](Index i) -> T { return epsilon<T> * (i % 7); };
  constexpr Entry gaps = [](Index i) -> T { return i % 5 == 0 ? 0 : -2; };
  constexpr Entry wilkinson = [](Index i) -> T { return std::abs(i - n / 2); };
  constexpr Entry wild = [](Index) -> T {
    return std::ldexp(random_scalar<T>(), random_index(std::ilogb(safe_minimum<T>) - 9, 0));
  };
  for (const Entry diagonal : {zero, one, tiny, gaps, wilkinson, wild}) {
    for (const Entry off_diagonal : {zero, one, tiny, wild}) {
      Matrix<T> d(n), e(n), u(n, n), vt(n, n);
      for (Index i = 0; i < n; ++i) d[i] = diagonal(i), e[i] = off_diagonal(i);
      const Matrix<T> b = bidiagonal<T>(Uplo::lower, d, e);
      ASSERT_EQ(LAPWING_CALL_REAL(bdsdc, 'L', 'I', n, d, e, u, u.ld, vt, vt.ld), 0);
      expect_svd(b.view(), u, d, vt);
    }
  }
}

}  // namespace
}  // namespace lapwing::test
