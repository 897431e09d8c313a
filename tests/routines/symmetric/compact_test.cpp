// Packed and band storage, and the tridiagonal drivers.
#include <limits>

#include "../linear/checks.hpp"
#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(CompactEigen);

// With poison wherever LAPACK does not read.
template <class T>
Matrix<T> band_storage(const Matrix<T>& a, Uplo uplo, Index kd) {
  const Matrix<T> given = poisoned_outside(a, Region::hermitian(uplo));
  Matrix<T> ab = poisoned<T>(kd + 1, a.cols);
  for (Index j = 0; j < a.cols; ++j) {
    for (Index depth = 0; depth <= kd; ++depth) {
      const Index i = j + depth - (uplo == Uplo::upper ? kd : 0);
      if (i >= 0 && i < a.rows) ab(depth, j) = given(i, j);
    }
  }
  return ab;
}

TYPED_TEST(CompactEigen, PackedMatricesNeedNoImaginaryDiagonal) {
  using T = TypeParam;
  constexpr Index n = 11;
  const Matrix<T> a = random_hermitian<T>(n);
  for_each_form([&] {
    for (const Uplo uplo : both_triangles) {
      Matrix<T> ap = packed(poisoned_outside(a, Region::hermitian(uplo)), uplo);
      Matrix<T> z = poisoned<T>(n, n);
      Matrix<Real<T>> w(n);
      ASSERT_EQ(LAPWING_CALL_AS(spevd, hpevd, 'V', uplo, n, ap, w, z, z.ld), 0);
      expect_eigenvalues(w, reference_eigenvalues(a));
      expect_eigenvectors(a, w, z);
    }
  });
}

TYPED_TEST(CompactEigen, APackedPencilReturnsTheFactorOrTheMinorThatFails) {
  using T = TypeParam;
  constexpr Index n = 8;
  const Matrix<T> a = random_hermitian<T>(n);
  for_each_form([&] {
    Matrix<T> b = random_positive_definite<T>(n);
    Matrix<T> ap = packed(a, Uplo::lower);
    Matrix<T> bp = packed(b, Uplo::lower);
    Matrix<T> z(n, n);
    Matrix<Real<T>> w(n);
    ASSERT_EQ(LAPWING_CALL_AS(spgv, hpgv, 1, 'V', 'L', n, ap, bp, w, z, z.ld), 0);
    const Matrix<T> l = unpacked(bp, n, Uplo::lower);
    EXPECT_LT(difference_ratio(multiply(l, l, Op::none, Op::adjoint), b), threshold);
    EXPECT_LT(difference_ratio(multiply(a, z), scale_columns(multiply(b, z), w)),
              spectral_threshold);
    b(2, 2) = -1;
    bp = packed(b, Uplo::lower);
    EXPECT_EQ(LAPWING_CALL_AS(spgvd, hpgvd, 1, 'N', 'L', n, ap, bp, w, z, z.ld), n + 3);
  });
}

// Blocks of 2 and 7 leave some of these bands too wide for the bulge chase.
TYPED_TEST(CompactEigen, BandsOfAnyWidthAreSolvedAndReducedByQ) {
  using T = TypeParam;
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const Index n = on_simulator() ? 13 : 150;
  for_each_block_size([&] {
    for (const Index kd : {Index{0}, Index{1}, Index{5}, n + 2}) {
      const Uplo uplo = both_triangles[random_index(0, 1)];
      const DeviceForm form(random_index(0, 1) == 1);
      LAPWING_TRACE(kd, uplo, in_device_form());
      const Matrix<T> a = part(random_hermitian<T>(n), Region{kd, kd});
      const Matrix<Real<T>> expected = reference_eigenvalues(a);
      Matrix<T> ab = band_storage(a, uplo, kd);
      Matrix<T> q = poisoned<T>(n, n);
      Matrix<T> z = poisoned<T>(n, 4);
      Matrix<Real<T>> w(n);
      ASSERT_EQ(LAPWING_CALL_AS(sbev, hbev, 'N', uplo, n, kd, ab, ab.ld, w, z, 1), 0);
      expect_eigenvalues(w, expected);

      std::vector<int> ifail(n);
      int m = 0;
      ASSERT_EQ(LAPWING_CALL_AS(sbevx, hbevx, 'V', 'I', uplo, n, kd, ab, ab.ld, q, q.ld, 0, 0, 3, 6,
                                0, m, w, z, z.ld, ifail),
                0);
      ASSERT_EQ(m, 4);
      expect_eigenvalues(w.row_range(0, m), expected, 2);
      expect_eigenvectors(a, w.row_range(0, m), z);
      const Matrix<T> t = multiply(q, multiply(a, q), Op::adjoint);
      EXPECT_LT(orthogonality_ratio(q), vector_threshold);
      EXPECT_LT(difference_ratio(t, part(t, Region{1, 1})), vector_threshold);
    }
  });
}

TYPED_TEST(CompactEigen, TheValuesOfANarrowBandNeedNoRoomForAFullMatrix) {
  using T = TypeParam;
  constexpr Index n = 600;
  const ScopedTuning narrow("band.width.block=4,band.panel.block=4");
  const Matrix<T> a = part(random_hermitian<T>(n), Region{2, 2});
  Matrix<T> ab = band_storage(a, Uplo::upper, 2);
  Matrix<Real<T>> w(n);
  with_half_the_memory(n, sizeof(T), [&] {
    ASSERT_EQ(LAPWING_CALL_AS(sbevd, hbevd, 'N', 'U', n, 2, ab, ab.ld, w, nullptr, 1), 0);
  });
  EXPECT_NEAR(frobenius_norm(w) / frobenius_norm(a), 1, spectral_threshold * epsilon<T>);
}

TYPED_TEST(CompactEigen, StemrSaysWhetherItsValuesHaveRelativeAccuracy) {
  using T = TypeParam;
  using R = Real<T>;
  constexpr Index n = 12;
  for_each_form([&] {
    for (const double beside : {0.9, 1.0}) {
      auto t = bands<R>("", n, [](double) { return 2; }, [&](double) { return beside; });
      const Matrix<T> a = t.template dense<T>();
      t.e[n - 1] = std::numeric_limits<R>::quiet_NaN();
      Matrix<T> z = poisoned<T>(n, n / 2);
      Matrix<R> w(n);
      std::vector<int> supports(n);
      int m = 0;
      int is_relative = 1;
      ASSERT_EQ(LAPWING_CALL(stemr, 'V', 'V', n, t.d, t.e, 2, 9, 0, 0, m, w, z, z.ld, z.cols,
                             supports, is_relative),
                0);
      ASSERT_EQ(m, n / 2);
      EXPECT_EQ(is_relative, beside < 1 ? 1 : 0);
      EXPECT_EQ(supports.back(), n);
      expect_eigenvalues(w.row_range(0, m), reference_eigenvalues(a), n / 2);
      expect_eigenvectors(a, w.row_range(0, m), z);
    }
  });
}

TYPED_TEST(CompactEigen, StemrRefusesTooFewColumnsForARange) {
  using T = TypeParam;
  this->allow_cpu_calls();
  auto t = bands<Real<T>>("", 6, [](double) { return 2; }, [](double) { return 1; });
  Matrix<T> z = poisoned<T>(6, 2);
  Matrix<Real<T>> w(6);
  std::vector<int> supports(4);
  int m = 0;
  int is_relative = 0;
  EXPECT_EQ(LAPWING_CALL(stemr, 'V', 'V', 6, t.d, t.e, 2.1, 9, 0, 0, m, w, z, z.ld, z.cols,
                         supports, is_relative),
            -14);
  EXPECT_TRUE(identical(z, poisoned<T>(6, 2)));
}

}  // namespace
}  // namespace lapwing::test
