#include <array>
#include <complex>

#include "checks.hpp"
#include "host/lapack.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Schur);
LAPWING_TYPED_SUITE_OF(RealSchur, RealPrecisions);

// The callback of T's precision, which chooses the right half-plane.
template <class T>
constexpr auto right_half_plane() {
  if constexpr (is_complex<T>) {
    return +[](const std::complex<Real<T>>* z) -> int { return z->real() > 0; };
  } else {
    return +[](const T* re, const T* /*im*/) -> int { return *re > 0; };
  }
}

// Returns the Schur form.
template <class TypeParam>
Matrix<TypeParam> check_gees(const Matrix<TypeParam>& a, char sort) {
  using T = TypeParam;
  const Index n = a.rows;
  Matrix<T> t = a, z = poisoned<T>(n, n);
  Eigenvalues<T> w(n);
  int chosen = -1;
  EXPECT_EQ(LAPWING_CALL_EIGEN(gees, ('V', sort, right_half_plane<T>(), n, t, t.ld, &chosen), w,
                               (z, z.ld)),
            0);
  expect_schur(a, t, z, w);
  for (Index i = 0; i < n; ++i) EXPECT_EQ(sort == 'S' && w[i].re > 0, i < chosen);
  return t;
}

TYPED_TEST(Schur, ReducesToHessenbergFormAndOn) {
  using T = TypeParam;
  for_each_configuration([] {
    for (const auto& [n, ilo, ihi] :
         {std::array<Index, 3>{1, 1, 1}, {5, 3, 3}, {10, 1, 10}, {13, 3, 11}}) {
      LAPWING_TRACE(n, ilo, ihi);
      Matrix<T> a = scaled(random_matrix<T>(n, n), 50);
      for (Index j = 0; j < n; ++j) {
        for (Index i = j + 1; i < n; ++i) a(i, j) = j < ilo - 1 || i >= ihi ? T{0} : a(i, j);
      }
      Matrix<T> h = a, tau = poisoned<T>(n - 1), work(64 * n);
      ASSERT_EQ(LAPWING_CALL(gehrd, n, ilo, ihi, h, h.ld, tau), 0);
      Matrix<T> q = h, expected = h;
      int info = -1;
      host::call<T>(is_complex<T> ? "unghr" : "orghr", n, ilo, ihi, expected.data, expected.ld,
                    tau.data, work.data, work.rows, &info);
      ASSERT_EQ(LAPWING_CALL_AS(orghr, unghr, n, ilo, ihi, q, q.ld, tau), 0);
      EXPECT_LT(difference_ratio(q, expected), threshold);
      const Matrix<T> reduced = multiply(multiply(q, a, Op::adjoint), q);
      EXPECT_LT(difference_ratio(part(h, Region::upper(1)), reduced), threshold);
      Matrix<T> c = a;
      ASSERT_EQ(
          LAPWING_CALL_AS(ormhr, unmhr, 'L', adjoint_op<T>, n, n, ilo, ihi, h, h.ld, tau, c, c.ld),
          0);
      ASSERT_EQ(LAPWING_CALL_AS(ormhr, unmhr, 'R', 'N', n, n, ilo, ihi, h, h.ld, tau, c, c.ld), 0);
      EXPECT_LT(difference_ratio(c, reduced), threshold);

      Eigenvalues<T> w(n);
      ASSERT_EQ(LAPWING_CALL_EIGEN(hseqr, ('S', 'V', n, ilo, ihi, h, h.ld), w, (q, q.ld)), 0);
      expect_schur(a, h, q, w);
    }
  });
}

TYPED_TEST(Schur, Sorts) {
  for_each_block_size([] { check_gees(random_matrix<TypeParam>(17, 17), 'S'); });
  for_each_form([] { check_gees(random_matrix<TypeParam>(3, 3), 'S'); });
}

// Only the second row of a 2 x 2 block is selected, which chooses both.
TYPED_TEST(Schur, ReordersAGivenForm) {
  using T = TypeParam;
  for_each_configuration([] {
    constexpr Index n = 14;
    const Matrix<T> a = random_schur_form<T>(n, 0);
    std::vector<int> select(n);
    select[5] = select[7] = select[13] = -1;
    Matrix<T> t = a, q = identity<T>(n, n);
    Eigenvalues<T> w(n);
    int count = -1;
    ASSERT_EQ(LAPWING_CALL_EIGEN(trsen, ('N', 'V', select, n, t, t.ld, q, q.ld), w,
                                 (&count, nullptr, nullptr)),
              0);
    expect_schur(a, t, q, w);
    ASSERT_EQ(count, is_complex<T> ? 3 : 5);
    EXPECT_LT(abs1(t(0, 0) - a(5, 5)), 100 * epsilon<T>);
    EXPECT_LT(abs1(t(count - 1, count - 1) - a(13, 13)), 100 * epsilon<T>);
  });
}

TYPED_TEST(Schur, HardMatrices) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const ScopedTuning tuning("hseqr.window.block=4");
  for (const auto& a : hard_matrices<TypeParam>(14)) check_gees(a, 'N');
}

TYPED_TEST(Schur, SeveralChainsAtOnce) {
  const ScopedTuning tuning(on_simulator() ? "hseqr.window.block=14,hseqr.chain.block=2" : "");
  const Index n = on_simulator() ? 44 : 400;
  check_gees(random_matrix<TypeParam>(n, n), 'S');
}

// Up to five windows are deflated, and shorten the block, while the bulges are on their way.
TYPED_TEST(Schur, WindowsOverlapSweeps) {
  const Index n = on_simulator() ? 50 : 500;
  const Matrix<TypeParam> a = random_matrix<TypeParam>(n, n);
  for (const char* const pace : {"hseqr.overlap.pace=0", "hseqr.overlap.pace=1", ""}) {
    LAPWING_TRACE(pace);
    const ScopedTuning sizes(on_simulator() ? "hseqr.window.block=6,hseqr.chain.block=1" : "");
    const ScopedTuning tuning(pace);
    check_gees(a, 'N');
  }
}

TYPED_TEST(RealSchur, WindowsStartFurtherSweeps) {
  const Index n = on_simulator() ? 216 : 900;
  const Matrix<TypeParam> a = random_matrix<TypeParam>(n, n);
  expect_sweeps_in_flight(n, [&] { return check_gees(a, 'N'); });
}

// This matrix's standard block has off-diagonal entries of about 8 and 0.1 times the least number.
TYPED_TEST(RealSchur, ABlockThatUnderflowsBecomesTriangular) {
  using T = TypeParam;
  constexpr T least = std::numeric_limits<T>::denorm_min();
  const auto a = Matrix<T>::from_rows({{5, -1}, {7, 0}});
  for (const Op op : {Op::none, Op::transpose}) {
    Matrix<T> t = scaled(apply(op, a), least), z(2, 2), wr(2), wi(2);
    int chosen = -1;
    ASSERT_EQ(LAPWING_CALL_REAL(gees, 'V', 'N', right_half_plane<T>(), 2, t, t.ld, &chosen, wr, wi,
                                z, z.ld),
              0);
    EXPECT_EQ(t(1, 0), 0);
    EXPECT_EQ(max_norm(wi), 0);
    const Matrix<T> expected = multiply(multiply(z, apply(op, a), Op::adjoint), z);
    for (Index i = 0; i < 4; ++i)
      EXPECT_NEAR(t(i % 2, i / 2) / least, expected(i % 2, i / 2), 0.51);
  }
}

// For a Hermitian matrix the mean is perfectly conditioned, and the separation is the gap.
TYPED_TEST(Schur, EstimatesConditions) {
  using T = TypeParam;
  const Matrix<T> a = with_eigenvalues<T>({-3, 2, -1, 4, -5, 6});
  Matrix<T> t = a, z(6, 6);
  Matrix<Real<T>> mean(1), subspace(1);
  Eigenvalues<T> w(6);
  int chosen = -1;
  ASSERT_EQ(LAPWING_CALL_EIGEN(geesx, ('V', 'S', right_half_plane<T>(), 'B', 6, t, t.ld, &chosen),
                               w, (z, z.ld, mean, subspace)),
            0);
  expect_schur(a, t, z, w);
  EXPECT_EQ(chosen, 3);
  EXPECT_NEAR(mean[0], 1, 100 * epsilon<T>);
  EXPECT_NEAR(subspace[0], 3, 1e-3);
}

}  // namespace
}  // namespace lapwing::test
