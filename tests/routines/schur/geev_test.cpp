#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Geev);

// Euclidean norm 1, with the largest entry real.
template <class T>
void expect_normalized(const Eigenvalues<T>& w, const Matrix<T>& v) {
  for (Index j = 0; j < v.cols; j += w.starts_pair(j) ? 2 : 1) {
    const Index width = w.starts_pair(j) ? 2 : 1;
    EXPECT_NEAR(frobenius_norm(v.col_range(j, width)), 1, 8 * epsilon<T>);
    double largest = 0, largest_real = 0;
    for (Index i = 0; i < v.rows; ++i) {
      const Complex<Real<T>> x{real(v(i, j)), width == 2 ? real(v(i, j + 1)) : imag(v(i, j))};
      largest = max(largest, magnitude(x));
      if (x.im == 0) largest_real = max(largest_real, magnitude(x));
    }
    EXPECT_GE(largest_real, largest * (1 - 2 * epsilon<T>));
  }
}

template <class TypeParam>
Eigenvalues<TypeParam> check_geev(const Matrix<TypeParam>& a, char left = 'V', char right = 'V') {
  using T = TypeParam;
  const Index n = a.rows;
  Matrix<T> work = a, vl = poisoned<T>(n, n), vr = vl;
  Eigenvalues<T> w(n);
  EXPECT_EQ(LAPWING_CALL_EIGEN(geev, (left, right, n, work, work.ld), w, (vl, vl.ld, vr, vr.ld)),
            0);
  for (const Side side : both_sides) {
    if ((side == Side::left ? left : right) == 'N') continue;
    expect_eigenvectors(side, a, w, side == Side::left ? vl : vr);
    expect_normalized(w, side == Side::left ? vl : vr);
  }
  return w;
}

TYPED_TEST(Geev, FindsBothSides) {
  for_each_configuration([] {
    for (const Index n : {1, 2, 11}) {
      LAPWING_TRACE(n);
      check_geev(random_matrix<TypeParam>(n, n));
    }
  });
}

TYPED_TEST(Geev, EigenvaluesDoNotDependOnTheJob) {
  const ScopedTuning tuning("hseqr.window.block=6");
  const auto a = random_matrix<TypeParam>(15, 15);
  const auto w = check_geev(a);
  EXPECT_TRUE(check_geev(a, 'N', 'N') == w);
  EXPECT_TRUE(check_geev(a, 'V', 'N') == w);
  EXPECT_TRUE(check_geev(a, 'N', 'V') == w);
}

// The real form is the larger, since its vectors are found in complex arithmetic. What the pool
// keeps of earlier stages counts too, but emulation's workspace has its own limit.
TYPED_TEST(Geev, HoldsAtMostEightTimesTheMatrix) {
  using T = TypeParam;
  const Index n = on_simulator() ? 192 : 1024;
  const ScopedTuning in_proportion(on_simulator() ? "block=12" : "");
  const Matrix<T> a = random_matrix<T>(n, n);
  const int emulation = lapwing_get_emulation();
  lapwing_set_emulation(LAPWING_EMULATION_OFF);
  for (const char left : {'N', 'V'}) {
    lapwing_free_buffers();
    Gpu().device().pool().take_peak();
    check_geev(a, left, 'V');
    EXPECT_LE(Gpu().device().pool().take_peak(), 8 * n * n * sizeof(T)) << left;
  }
  lapwing_set_emulation(emulation);
}

TYPED_TEST(Geev, HardMatrices) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const ScopedTuning tuning("hseqr.window.block=6,trevc.block=5");
  int number = 0;
  for (const auto& a : hard_matrices<TypeParam>(16)) {
    LAPWING_TRACE(number++);
    check_geev(a);
    check_geev(a, 'N', 'V');
  }
}

// Both give windows with only one eigenvalue.
TYPED_TEST(Geev, JordanBlocksAndCyclicShifts) {
  using T = TypeParam;
  constexpr Index n = 60;
  const ScopedTuning tuning("hseqr.window.block=10");
  Matrix<T> jordan = identity<T>(n, n), cyclic(n, n);
  for (Index i = 0; i < n; ++i) {
    cyclic((i + 1) % n, i) = 1;
    if (i > 0) jordan(i, i - 1) = 1;
  }
  const Eigenvalues<T> roots = check_geev(cyclic);
  for (Index i = 0; i < n; ++i) EXPECT_NEAR(magnitude(roots[i]), 1, 100 * epsilon<T>);
  check_geev(jordan);
}

TYPED_TEST(Geev, LargeMatrix) {
  // On a GPU this reaches the usual windows.
  const ScopedTuning tuning(on_simulator() ? "hseqr.window.block=10" : "");
  const Index n = on_simulator() ? 30 : 530;
  const auto a = random_matrix<TypeParam>(n, n);
  check_geev(a);
  check_geev(a, 'N', 'V');
}

TYPED_TEST(Geev, BalancesAndEstimatesConditions) {
  using T = TypeParam;
  using R = Real<T>;
  constexpr Index n = 8;
  // A Hermitian matrix has perfectly conditioned eigenvalues. Its last one is isolated, and a
  // diagonal similarity hides the rest.
  Matrix<T> hermitian = random_hermitian<T>(n);
  for (Index i = 0; i < n; ++i) hermitian(3, i) = hermitian(i, 3) = i == 3 ? 9 : 0;
  Matrix<T> a = hermitian;
  for (Index i = 0; i < n * n; ++i) a(i % n, i / n) *= std::ldexp(R{1}, 2 * (i % n - i / n));
  for_each_form([&] {
    for (const char job : {'N', 'B'}) {
      const Matrix<T>& given = job == 'N' ? hermitian : a;
      Matrix<T> work = given, vl(n, n), vr(n, n);
      Matrix<R> scale(n), norm(1), rconde(n), rcondv(n);
      Eigenvalues<T> w(n);
      int ilo = 0, ihi = 0;
      ASSERT_EQ(LAPWING_CALL_EIGEN(geevx, (job, 'V', 'V', 'B', n, work, work.ld), w,
                                   (vl, vl.ld, vr, vr.ld, &ilo, &ihi, scale, norm, rconde, rcondv)),
                0);
      expect_eigenvectors(Side::left, given, w, vl);
      expect_eigenvectors(Side::right, given, w, vr);
      EXPECT_EQ(ihi - ilo + 1, job == 'N' ? n : n - 1);
      EXPECT_NEAR(norm[0] / one_norm(hermitian), 1, job == 'N' ? 8 * epsilon<T> : 3);
      for (Index i = 0; i < n && job == 'N'; ++i) {
        R gap = 100;
        for (Index j = 0; j < n; ++j) gap = j == i ? gap : min(gap, magnitude(w[i] - w[j]));
        EXPECT_NEAR(rconde[i], 1, 1000 * epsilon<T>);
        EXPECT_NEAR(rcondv[i] / gap, 1, 1e-2);
      }
    }
  });
}

// Without scaling, the last eigenvector's entries would grow by 1 / epsilon in every row.
TYPED_TEST(Geev, BackSubstitutionCannotOverflow) {
  using T = TypeParam;
  constexpr Index n = 40;
  Matrix<T> t = part(random_matrix<T>(n, n), Region::upper());
  Eigenvalues<T> w(n);
  for (Index i = 0; i < n; ++i) t(i, i) = w.first[i] = i % 2;
  const ScopedTuning tuning("trevc.block=7");
  for_each_form([&] {
    for (const char how : {'A', 'B'}) {
      const Matrix<T> q = how == 'A' ? identity<T>(n, n) : random_unitary<T>(n, n);
      const Matrix<T> a = multiply(multiply(q, t), q, Op::none, Op::adjoint);
      Matrix<T> vl = how == 'A' ? poisoned<T>(n, n) : q, vr = vl;
      int count = 0;
      ASSERT_EQ(
          LAPWING_CALL(trevc3, 'B', how, nullptr, n, t, t.ld, vl, vl.ld, vr, vr.ld, n, &count), 0);
      EXPECT_EQ(count, n);
      expect_eigenvectors(Side::left, a, w, vl);
      expect_eigenvectors(Side::right, a, w, vr);
      for (Index j = 0; j < n; ++j) EXPECT_NEAR(max_norm(vr.col(j)), 0.85, 0.151);
    }
  });
}

}  // namespace
}  // namespace lapwing::test
