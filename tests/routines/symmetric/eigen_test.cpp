#include <limits>

#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Syev);

template <class TypeParam>
void check_syevd(const Matrix<TypeParam>& a, Uplo uplo) {
  using T = TypeParam;
  const Index n = a.rows;
  const Matrix<Real<T>> expected = reference_eigenvalues(a);
  Matrix<T> z = poisoned_outside(a, Region::hermitian(uplo));
  Matrix<Real<T>> w = poisoned<Real<T>>(n);
  ASSERT_EQ(LAPWING_CALL_AS(syevd, heevd, 'N', uplo, n, z, z.ld, w), 0);
  expect_eigenvalues(w, expected);
  EXPECT_TRUE(is_poison_outside(z, Region::triangle(uplo)));

  z = poisoned_outside(a, Region::hermitian(uplo));
  w = poisoned<Real<T>>(n);
  ASSERT_EQ(LAPWING_CALL_AS(syevd, heevd, 'V', uplo, n, z, z.ld, w), 0);
  expect_eigenvalues(w, expected);
  expect_eigenvectors(a, w, z);
}

TYPED_TEST(Syev, SolvesFromEitherTriangle) {
  for_each_solver([] {
    for_each_form([] {
      for (const Index n : {1, 2, 3, 10}) {
        for (const Uplo uplo : both_triangles) {
          LAPWING_TRACE(n, uplo);
          check_syevd(random_hermitian<TypeParam>(n), uplo);
        }
      }
    });
  });
}

TYPED_TEST(Syev, TwoStagesWorkWithAnyBlockSize) {
  const ScopedTuning ours("two_stage=0");
  for_each_block_size([] { check_syevd(random_hermitian<TypeParam>(17), Uplo::lower); });
  check_syevd(random_hermitian<TypeParam>(on_simulator() ? 67 : 391), Uplo::upper);
}

TYPED_TEST(Syev, UndoesTheChaseOnTheVectorsOrBesideThem) {
  const Matrix<TypeParam> a = random_hermitian<TypeParam>(on_simulator() ? 35 : 300);
  for (const char* const way : {"chase.explicit.order=0", "chase.explicit.order=300"}) {
    SCOPED_TRACE(way);
    const ScopedTuning tuning(concat("two_stage=0,", way));
    for_each_form([&] { check_syevd(a, Uplo::lower); });
  }
}

TYPED_TEST(Syev, SolvesHardMatrices) {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  const ScopedTuning narrow(on_simulator() ? "band.width.block=5" : "");
  for (const auto& hard : hard_hermitians<TypeParam>(on_simulator() ? 18 : 100)) {
    SCOPED_TRACE(hard.name);
    for_each_solver([&] { check_syevd(hard.a, Uplo::lower); });
  }
}

TYPED_TEST(Syev, SyevAgreesWithSyevd) {
  using T = TypeParam;
  const Matrix<T> a = random_hermitian<T>(6);
  for_each_form([&] {
    Matrix<T> z = a;
    Matrix<Real<T>> w(6);
    ASSERT_EQ(LAPWING_CALL_AS(syev, heev, 'v', 'u', 6, z, z.ld, w), 0);
    expect_eigenvectors(a, w, z);
  });
}

TYPED_TEST(Syev, RefusesNonFiniteInput) {
  using T = TypeParam;
  Matrix<T> a = random_hermitian<T>(4);
  a(2, 1) = std::numeric_limits<Real<T>>::infinity();
  for_each_form([&] {
    Matrix<T> z = a;
    Matrix<Real<T>> w(4);
    EXPECT_EQ(LAPWING_CALL_AS(syevd, heevd, 'V', 'L', 4, z, z.ld, w), -4);
    EXPECT_TRUE(identical(z, a));
  });
}

struct Selection {
  char letter;
  double vl;
  double vu;
  int il;
  int iu;
  Index first;  // What it selects from the eigenvalues 1, 2, ..., 9.
  Index count;
};

constexpr Selection ranges[] = {
    {'A', 0, 0, 0, 0, 0, 9},     {'I', 0, 0, 1, 9, 0, 9},     {'I', 0, 0, 3, 7, 2, 5},
    {'I', 0, 0, 9, 9, 8, 1},     {'V', 2.5, 6.5, 0, 0, 2, 4}, {'V', -50, 50, 0, 0, 0, 9},
    {'V', 3.2, 3.8, 0, 0, 0, 0}, {'V', 20, 30, 0, 0, 0, 0},
};

template <class TypeParam>
void check_range(const Selection& range, char jobz, bool by_syevr, Real<TypeParam> scale) {
  using T = TypeParam;
  LAPWING_TRACE(by_syevr ? "syevr" : "syevx", jobz, range.letter, range.first, range.count);
  constexpr Index n = 9;
  const Matrix<T> a = scaled(with_eigenvalues<T>({1, 2, 3, 4, 5, 6, 7, 8, 9}), scale);
  Matrix<T> input = poisoned_outside(a, Region::hermitian(Uplo::upper));
  Matrix<T> z = poisoned<T>(n, n);
  Matrix<Real<T>> w(n);
  std::vector<int> integers(2 * n, -1);
  int m = -1;
  const auto solve = [&](auto... arguments) {
    return by_syevr ? LAPWING_CALL_AS(syevr, heevr, jobz, range.letter, 'U', n, input, input.ld,
                                      arguments..., m, w, z, z.ld, integers)
                    : LAPWING_CALL_AS(syevx, heevx, jobz, range.letter, 'U', n, input, input.ld,
                                      arguments..., m, w, z, z.ld, integers);
  };
  ASSERT_EQ(solve(range.vl * scale, range.vu * scale, range.il, range.iu, 0), 0);
  ASSERT_EQ(m, range.count);
  expect_eigenvalues(w.row_range(0, m), reference_eigenvalues(a), range.first);
  const Index vectors = jobz == 'V' ? m : 0;
  if (vectors > 0) expect_eigenvectors(a, w.row_range(0, m), z.col_range(0, m));
  EXPECT_TRUE(identical(z.from(0, vectors), poisoned<T>(n, n - vectors)));

  std::vector<int> expected(2 * n, -1);
  if (!by_syevr) std::fill_n(expected.begin(), vectors, 0);
  const bool has_supports = by_syevr && vectors == n && range.letter != 'V';
  for (Index i = 0; has_supports && i < 2 * n; ++i) expected[i] = i % 2 == 0 ? 1 : n;
  EXPECT_EQ(integers, expected);
}

TYPED_TEST(Syev, SelectsByValueAndByIndex) {
  for_each_solver([] {
    for (const Selection& range : ranges) {
      for_each_form([&] { check_range<TypeParam>(range, 'V', true, 1); });
      check_range<TypeParam>(range, 'V', false, safe_minimum<TypeParam> / epsilon<TypeParam>);
      check_range<TypeParam>(range, 'N', false, 1);
      check_range<TypeParam>(range, 'N', true, largest_finite<TypeParam> / 128);
    }
  });
}

TYPED_TEST(Syev, ARangeOfValuesExcludesOnlyItsLowerEnd) {
  using T = TypeParam;
  for_each_solver([] {
    for (const char jobz : {'N', 'V'}) {
      Matrix<T> a = diagonal<T>({4, 2, 1, 3}, 4, 4);
      Matrix<T> z(4, 4);
      Matrix<Real<T>> w(4);
      std::vector<int> ifail(4);
      int m = 0;
      ASSERT_EQ(LAPWING_CALL_AS(syevx, heevx, jobz, 'V', 'L', 4, a, a.ld, 1, 3, 0, 0, 0, m, w, z,
                                z.ld, ifail),
                0);
      EXPECT_EQ(m, 2);
      EXPECT_EQ(w[0], 2);
      EXPECT_EQ(w[1], 3);
    }
  });
}

}  // namespace
}  // namespace lapwing::test
