#include "checks.hpp"

namespace lapwing::test {
namespace {

template <class T>
Matrix<T> from_band(const Matrix<T>& ab, Index rows, Region stored) {
  Matrix<T> a(rows, ab.cols);
  for (Index j = 0; j < a.cols; ++j) {
    for (Index i = stored.first_row(j, rows); i < stored.end_row(j, rows); ++i) {
      a(i, j) = ab(stored.above + i - j, j);
    }
  }
  return a;
}

template <class T>
void expect_corners_untouched(const Matrix<T>& ab, Index rows, Region stored) {
  EXPECT_TRUE(identical(ab, to_band(from_band(ab, rows, stored), stored, stored)));
}

template <class T>
struct BandLu {
  Region stored;
  Matrix<T> ab;
  Matrix<int> pivots;

  BandLu(const Matrix<T>& a, Index kl, Index ku)
      : stored{kl, kl + ku},
        ab(to_band(a, stored, {kl, ku})),
        pivots(poisoned<int>(min(a.rows, a.cols))) {}

  // Undoes the steps, from the last to the first.
  Matrix<T> product(Index rows) const {
    const Matrix<T> factors = from_band(ab, rows, stored);
    Matrix<T> a = triangle(factors, Uplo::upper);
    for (Index k = pivots.rows - 1; k >= 0; --k) {
      for (Index j = k; j < a.cols; ++j) {
        for (Index i = k + 1; i < stored.end_row(k, rows); ++i) a(i, j) += factors(i, k) * a(k, j);
        std::swap(a(k, j), a(pivots[k] - 1, j));
      }
    }
    return a;
  }
};

template <class TypeParam>
void expect_band_lu_solves(Index n, Index kl, Index ku) {
  LAPWING_TRACE("n", n, "kl", kl, "ku", ku);
  auto a = part(random_matrix<TypeParam>(n, n), {kl, ku});
  // A random triangle is too ill-conditioned for its solutions to be finite.
  for (Index i = 0; min(kl, ku) == 0 && i < n; ++i) a(i, i) += TypeParam(3);
  const auto b = random_matrix<TypeParam>(n, 2);
  BandLu ours(a, kl, ku);
  auto x = b;
  ASSERT_EQ(LAPWING_CALL(gbsv, n, kl, ku, 2, ours.ab, ours.ab.ld, ours.pivots, x, x.ld), 0);
  expect_solution(a, x, b);

  int info = 0;
  x = b;
  host::call<TypeParam>("gbtrs", 'N', n, kl, ku, 2, ours.ab.data, ours.ab.ld, ours.pivots.data,
                        x.data, x.ld, &info);
  expect_solution(a, x, b);

  const BandLu theirs(a, kl, ku);
  host::call<TypeParam>("gbtrf", n, n, kl, ku, theirs.ab.data, theirs.ab.ld, theirs.pivots.data,
                        &info);
  for (const Op op : all_ops) {
    x = b;
    ASSERT_EQ(
        LAPWING_CALL(gbtrs, op, n, kl, ku, 2, theirs.ab, theirs.ab.ld, theirs.pivots, x, x.ld), 0);
    expect_solution(apply(op, a), x, b);
  }
}

Region half_band(Uplo uplo, Index kd) {
  return {uplo == Uplo::lower ? kd : 0, uplo == Uplo::upper ? kd : 0};
}

template <class T>
Matrix<T> positive_definite_band(Index n, Index kd) {
  auto a = part(random_hermitian<T>(n), {kd, kd});
  const auto shift = static_cast<Real<T>>(one_norm(a) + 1);
  for (Index i = 0; i < n; ++i) a(i, i) += T(shift);
  return a;
}

template <class TypeParam>
void expect_band_cholesky_solves(Uplo uplo, Index n, Index kd) {
  LAPWING_TRACE(uplo, "n", n, "kd", kd);
  const auto a = positive_definite_band<TypeParam>(n, kd);
  const auto b = random_matrix<TypeParam>(n, 2);
  const Region stored = half_band(uplo, kd);
  auto ours = to_band(poisoned_outside(a, Region::hermitian(uplo)), stored, stored);
  auto x = b;
  ASSERT_EQ(LAPWING_CALL(pbsv, uplo, n, kd, 2, ours, ours.ld, x, x.ld), 0);
  expect_solution(a, x, b);
  expect_corners_untouched(ours, n, stored);

  const auto theirs = to_band(a, stored, stored);
  int info = 0;
  host::call<TypeParam>("pbtrf", uplo, n, kd, theirs.data, theirs.ld, &info);
  EXPECT_LT(difference_ratio(from_band(ours, n, stored), from_band(theirs, n, stored)), threshold);
  x = b;
  ASSERT_EQ(LAPWING_CALL(pbtrs, uplo, n, kd, 2, theirs, theirs.ld, x, x.ld), 0);
  expect_solution(a, x, b);
}

LAPWING_TYPED_SUITE(Band);

TYPED_TEST(Band, GbtrfFactorsEveryShape) {
  for_random_configurations(40, [] {
    const Index m = random_index(1, 30), n = random_index(1, 30);
    const Index kl = random_index(0, 12), ku = random_index(0, 12);
    LAPWING_TRACE(m, "x", n, "kl", kl, "ku", ku);
    const auto a = part(random_matrix<TypeParam>(m, n), {kl, ku});
    BandLu f(a, kl, ku);
    ASSERT_EQ(LAPWING_CALL(gbtrf, m, n, kl, ku, f.ab, f.ab.ld, f.pivots), 0);
    EXPECT_LT(difference_ratio(f.product(m), a), threshold);
    expect_corners_untouched(f.ab, m, f.stored);
  });
}

TYPED_TEST(Band, GbsvSolvesAndSharesFactorsWithTheCpuLibrary) {
  for_each_order([](Index n) { expect_band_lu_solves<TypeParam>(n, n / 4, n / 5 + 1); });
  for_each_block_size([] {
    for (const Index kl : {0, 1, 11}) {
      for (const Index ku : {0, 1, 11}) expect_band_lu_solves<TypeParam>(9, kl, ku);
    }
  });
}

TYPED_TEST(Band, GbsvFinishesASingularFactorizationAndLeavesB) {
  for_each_configuration([] {
    for (const Index zero : {0, 5, 10}) {
      auto a = part(random_matrix<TypeParam>(11, 11), {3, 2});
      for (Index i = 0; i < 11; ++i) a(i, zero) = a(i, 10) = TypeParam(0);
      const auto b = random_matrix<TypeParam>(11);
      auto x = b;
      BandLu f(a, 3, 2);
      EXPECT_EQ(LAPWING_CALL(gbsv, 11, 3, 2, 1, f.ab, f.ab.ld, f.pivots, x, x.ld), zero + 1);
      EXPECT_LT(difference_ratio(f.product(11), a), threshold);
      EXPECT_TRUE(identical(x, b));
    }
  });
}

TYPED_TEST(Band, GbtrsRefusesAPivotOutsideTheBand) {
  for_each_form([] {
    const auto ab = random_matrix<TypeParam>(4, 4);
    auto x = random_matrix<TypeParam>(4);
    for (const int pivot : {0, 1, 4, 5}) {
      const auto pivots = Matrix<int>::from_rows({{1}, {pivot}, {3}, {4}});
      EXPECT_EQ(LAPWING_CALL(gbtrs, 'N', 4, 1, 1, 1, ab, ab.ld, pivots, x, x.ld), -8) << pivot;
    }
  });
}

TYPED_TEST(Band, NanInTheBandGoesToTheCpuLibrary) {
  this->allow_cpu_calls();
  for_each_form([] {
    auto a = positive_definite_band<TypeParam>(5, 2);
    a(3, 2) = TypeParam(std::numeric_limits<Real<TypeParam>>::quiet_NaN());
    auto ours = to_band(a, {2, 0}, {2, 0});
    const auto theirs = ours;
    int info = 0;
    host::call<TypeParam>("pbtrf", 'L', 5, 2, theirs.data, theirs.ld, &info);
    EXPECT_EQ(LAPWING_CALL(pbtrf, 'L', 5, 2, ours, ours.ld), info);
    EXPECT_TRUE(identical(ours, theirs));
  });
}

TYPED_TEST(Band, PbsvSolvesAndSharesFactorsWithTheCpuLibrary) {
  for (const Uplo uplo : both_triangles) {
    for_each_order([&](Index n) { expect_band_cholesky_solves<TypeParam>(uplo, n, n / 4); });
    for_each_block_size([&] {
      for (const Index kd : {0, 1, 8, 11}) expect_band_cholesky_solves<TypeParam>(uplo, 9, kd);
    });
  }
}

TYPED_TEST(Band, PptrfMatchesTheCpuLibrary) {
  for_each_order([](Index n) {
    auto a = positive_definite_band<TypeParam>(n, n);
    for (const Uplo uplo : both_triangles) {
      auto ap = packed(a, uplo);
      ASSERT_EQ(LAPWING_CALL(pptrf, uplo, n, ap), 0);
      const Matrix<TypeParam> factor(a.view());
      int info = 0;
      host::call<TypeParam>("potrf", uplo, n, factor.data, factor.ld, &info);
      const double error = max_norm(combine(1, ap, -1, packed(factor, uplo)));
      EXPECT_LT(error, threshold * epsilon<TypeParam> * max_norm(triangle(factor, uplo)));
    }
  });
}

TYPED_TEST(Band, CholeskyReportsTheFirstIndefiniteMinor) {
  for_each_configuration([] {
    for (const Uplo uplo : both_triangles) {
      for (const Index bad : {0, 7, 10}) {
        auto a = positive_definite_band<TypeParam>(11, 3);
        a(bad, bad) = a(10, 10) = TypeParam(-1);
        auto ab = to_band(a, half_band(uplo, 3), half_band(uplo, 3));
        const auto b = random_matrix<TypeParam>(11);
        auto x = b;
        EXPECT_EQ(LAPWING_CALL(pbsv, uplo, 11, 3, 1, ab, ab.ld, x, x.ld), bad + 1);
        EXPECT_TRUE(identical(x, b));
        EXPECT_EQ(LAPWING_CALL(pptrf, uplo, 11, packed(a, uplo)), bad + 1);
      }
    }
  });
}

template <class TypeParam>
void expect_failure_like_lapacks(Uplo uplo, Index n, Index kd, Index bad) {
  using T = TypeParam;
  LAPWING_TRACE(uplo, "n", n, "bad", bad);
  auto a = positive_definite_band<T>(n, kd);
  a(bad, bad) = T(-1);
  const Region stored = half_band(uplo, kd);
  const auto expected = to_band(a, stored, stored);
  int info = 0;
  host::call<T>("pbtf2", uplo, n, kd, expected.data, expected.ld, &info);
  const Matrix<T> theirs = from_band(expected, n, stored);
  const auto given = poisoned_outside(a, Region::hermitian(uplo));
  const auto expect_like_lapack = [&](const Matrix<T>& ours) {
    EXPECT_LT(difference_ratio(ours.block(0, 0, info, info), theirs.block(0, 0, info, info)),
              threshold);
    Index changed = 0;
    for (Index j = 0; j < n; ++j) {
      for (Index i = stored.first_row(j, n); i < stored.end_row(j, n); ++i) {
        changed += max(i, j) > bad && !identical(ours.block(i, j, 1, 1), given.block(i, j, 1, 1));
      }
    }
    EXPECT_EQ(changed, 0) << "beyond the leading block";
  };

  const auto x = random_matrix<T>(n);
  for (const bool solves : {false, true}) {
    const auto ab = to_band(given, stored, stored);
    ASSERT_EQ(solves ? LAPWING_CALL(pbsv, uplo, n, kd, 1, ab, ab.ld, x, x.ld)
                     : LAPWING_CALL(pbtrf, uplo, n, kd, ab, ab.ld),
              info);
    expect_like_lapack(from_band(ab, n, stored));

    const auto ap = packed(given, uplo);
    ASSERT_EQ(
        solves ? LAPWING_CALL(ppsv, uplo, n, 1, ap, x, x.ld) : LAPWING_CALL(pptrf, uplo, n, ap),
        info);
    expect_like_lapack(unpacked(ap, n, uplo));
  }
}

TYPED_TEST(Band, AFailedCholeskyLeavesTheColumnThatLapackLeaves) {
  for (const Uplo uplo : both_triangles) {
    for_each_configuration([&] {
      for (const Index bad : {0, 3, 7, 10})
        expect_failure_like_lapacks<TypeParam>(uplo, 11, 4, bad);
    });
    const Index n = on_simulator() ? 131 : 600;
    expect_failure_like_lapacks<TypeParam>(uplo, n, n / 3, n - n / 4);
  }
}

}  // namespace
}  // namespace lapwing::test
