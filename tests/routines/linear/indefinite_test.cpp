#include "checks.hpp"

namespace lapwing::test {
namespace {

template <class T>
struct Factors {
  Matrix<T> a;
  Matrix<int> pivots;
  int info = 0;
};

// The routines for one kind of symmetry and one triangle.
template <class TypeParam>
struct Family {
  using T = TypeParam;

  bool hermitian;
  Uplo uplo;

  Region region() const { return hermitian ? Region::hermitian(uplo) : Region::triangle(uplo); }
  Matrix<T> completed(const Matrix<T>& a) const {
    return from_triangle(a, uplo, hermitian ? Op::adjoint : Op::transpose);
  }
  Matrix<T> random(Index n) const { return completed(random_matrix<T>(n, n)); }
  Factors<T> input(const Matrix<T>& a) const {
    return {poisoned_outside(a, region()), poisoned<int>(a.rows)};
  }

  Factors<T> factor(const Matrix<T>& a) const {
    Factors<T> f = input(a);
    f.info = hermitian ? LAPWING_CALL_AS(sytrf, hetrf, uplo, a.rows, f.a, f.a.ld, f.pivots)
                       : LAPWING_CALL(sytrf, uplo, a.rows, f.a, f.a.ld, f.pivots);
    return f;
  }
  int solve(const Factors<T>& f, Matrix<T>& x) const {
    return hermitian
               ? LAPWING_CALL_AS(sytrs, hetrs, uplo, x.rows, x.cols, f.a, f.a.ld, f.pivots, x, x.ld)
               : LAPWING_CALL(sytrs, uplo, x.rows, x.cols, f.a, f.a.ld, f.pivots, x, x.ld);
  }
  int factor_and_solve(Factors<T>& f, Matrix<T>& x) const {
    return hermitian
               ? LAPWING_CALL_AS(sysv, hesv, uplo, x.rows, x.cols, f.a, f.a.ld, f.pivots, x, x.ld)
               : LAPWING_CALL(sysv, uplo, x.rows, x.cols, f.a, f.a.ld, f.pivots, x, x.ld);
  }
  int invert(Factors<T>& f) const {
    return hermitian ? LAPWING_CALL_AS(sytri, hetri, uplo, f.a.rows, f.a, f.a.ld, f.pivots)
                     : LAPWING_CALL(sytri, uplo, f.a.rows, f.a, f.a.ld, f.pivots);
  }

  Factors<T> factor_on_cpu(const Matrix<T>& a) const {
    Factors<T> f{a, Matrix<int>(a.rows)};
    const Matrix<T> work(64 * a.rows);
    host::call<T>(hermitian ? "hetrf" : "sytrf", uplo, a.rows, f.a.data, f.a.ld, f.pivots.data,
                  work.data, work.rows, &f.info);
    return f;
  }
  Matrix<T> solve_on_cpu(const Factors<T>& f, Matrix<T> x) const {
    int info = 0;
    host::call<T>(hermitian ? "hetrs" : "sytrs", uplo, x.rows, x.cols, f.a.data, f.a.ld,
                  f.pivots.data, x.data, x.ld, &info);
    return x;
  }
};

template <class T>
void for_each_family(FunctionRef<void(const Family<T>&)> body) {
  for (const Uplo uplo : both_triangles) {
    LAPWING_TRACE(uplo);
    body({false, uplo});
    SCOPED_TRACE("Hermitian");
    if (is_complex<T>) body({true, uplo});
  }
}

template <class T>
void expect_interchangeable(const Family<T>& family, const Matrix<T>& a) {
  const auto b = random_matrix<T>(a.rows, 3);
  Factors<T> ours = family.input(a);
  auto x = b;
  ASSERT_EQ(family.factor_and_solve(ours, x), 0) << lapwing_last_error();
  expect_solution(a, x, b);
  EXPECT_TRUE(is_poison_outside(ours.a, Region::triangle(family.uplo)));
  expect_solution(a, family.solve_on_cpu(ours, b), b);

  Factors<T> theirs = family.factor_on_cpu(a);
  theirs.a = poisoned_outside(theirs.a, Region::triangle(family.uplo));
  x = b;
  ASSERT_EQ(family.solve(theirs, x), 0) << lapwing_last_error();
  expect_solution(a, x, b);
}

LAPWING_TYPED_SUITE(Indefinite);

TYPED_TEST(Indefinite, SolvesAndSharesFactorsWithTheCpuLibrary) {
  for_each_order([](Index n) {
    for_each_family<TypeParam>(
        [&](const auto& family) { expect_interchangeable(family, family.random(n)); });
  });
}

TYPED_TEST(Indefinite, TakesBlocksOfOrderTwoOnAZeroDiagonal) {
  for_each_block_size([] {
    for_each_family<TypeParam>([](const auto& family) {
      auto a = family.random(12);
      for (Index i = 0; i < a.rows; ++i) a(i, i) = TypeParam(0);
      expect_interchangeable(family, a);
      EXPECT_LT(family.factor(a).pivots[family.uplo == Uplo::lower ? 0 : 11], 0);
    });
  });
}

TYPED_TEST(Indefinite, ChoosesThePivotsThatLapackChooses) {
  for_each_block_size([] {
    for_each_family<TypeParam>([](const auto& family) {
      const auto a = family.random(19);
      EXPECT_TRUE(identical(family.factor(a).pivots, family.factor_on_cpu(a).pivots));

      // The first step has three equal entries to choose from.
      const auto tied = family.completed(
          Matrix<TypeParam>::from_rows({{0, 1, 1, 1}, {1, 8, 3, 1}, {1, 3, 16, 1}, {1, 1, 1, 0}}));
      EXPECT_TRUE(identical(family.factor(tied).pivots, family.factor_on_cpu(tied).pivots));
    });
  });
}

TYPED_TEST(Indefinite, SolvesNearOverflowAndUnderflow) {
  for_each_family<TypeParam>([](const auto& family) {
    const Real<TypeParam> small = safe_minimum<TypeParam> / epsilon<TypeParam>;
    for (const Real<TypeParam> size : {small, 1 / small}) {
      expect_interchangeable(family, scaled(family.random(11), size));
    }
  });
}

TYPED_TEST(Indefinite, ReportsSingularityAndLeavesB) {
  for_each_configuration([] {
    for_each_family<TypeParam>([](const auto& family) {
      for (const Index zero : {0, 4, 8}) {
        auto a = family.random(9);
        for (Index i = 0; i < 9; ++i) a(i, zero) = a(zero, i) = a(i, 2) = a(2, i) = TypeParam(0);
        const auto b = random_matrix<TypeParam>(9, 2);
        auto x = b;
        auto ours = family.input(a);
        const auto theirs = family.factor_on_cpu(a);
        ASSERT_GT(theirs.info, 0);
        EXPECT_EQ(family.factor_and_solve(ours, x), theirs.info);
        EXPECT_TRUE(identical(ours.pivots, theirs.pivots));
        EXPECT_LT(difference_ratio(triangle(ours.a, family.uplo), triangle(theirs.a, family.uplo)),
                  threshold);
        EXPECT_TRUE(identical(x, b));
      }
    });
  });
}

TYPED_TEST(Indefinite, InvertsTheCpuLibrarysFactors) {
  for_each_order([](Index n) {
    for_each_family<TypeParam>([&](const auto& family) {
      const auto a = family.random(n);
      auto f = family.factor_on_cpu(a);
      f.a = poisoned_outside(f.a, Region::triangle(family.uplo));
      ASSERT_EQ(family.invert(f), 0) << lapwing_last_error();
      EXPECT_TRUE(is_poison_outside(f.a, Region::triangle(family.uplo)));
      expect_inverse(a, family.completed(f.a));
    });
  });
}

TYPED_TEST(Indefinite, LeavesSingularFactorsUninverted) {
  for_each_form([] {
    for_each_family<TypeParam>([](const auto& family) {
      auto a = family.random(9);
      for (Index i = 0; i < 9; ++i) a(i, 4) = a(4, i) = TypeParam(0);
      auto f = family.factor(a);
      const auto factors = f.a;
      ASSERT_GT(f.info, 0);
      EXPECT_EQ(family.invert(f), f.info);
      EXPECT_TRUE(identical(f.a, factors));
    });
  });
}

TYPED_TEST(Indefinite, RookFactorsServeBothLibraries) {
  using T = TypeParam;
  for_each_order([](Index n) {
    const auto a = random_hermitian<T>(n);
    const auto b = random_matrix<T>(n, 2);
    for (const Uplo uplo : both_triangles) {
      const auto pivots = poisoned<int>(n);
      auto f = poisoned_outside(a, Region::hermitian(uplo));
      auto x = b;
      ASSERT_EQ(LAPWING_CALL_AS(sysv_rook, hesv_rook, uplo, n, 2, f, f.ld, pivots, x, x.ld), 0);
      expect_solution(a, x, b);
      x = b;
      int info = 0;
      host::call<T>(is_complex<T> ? "hetrs_rook" : "sytrs_rook", uplo, n, 2, f.data, f.ld,
                    pivots.data, x.data, x.ld, &info);
      expect_solution(a, x, b);

      const auto e = poisoned<T>(n);
      f = poisoned_outside(a, Region::hermitian(uplo));
      ASSERT_EQ(LAPWING_CALL_AS(sytrf_rk, hetrf_rk, uplo, n, f, f.ld, e, pivots), 0);
      // Unlike Bunch and Kaufman's, this pivoting bounds L, by 1 / (1 - alpha) in abs1's measure.
      EXPECT_LT(max_norm(part(f, Region::strictly(uplo))), is_complex<T> ? 8 : 2.79);
      x = b;
      ASSERT_EQ(LAPWING_CALL_AS(sytrs_3, hetrs_3, uplo, n, 2, f, f.ld, e, pivots, x, x.ld), 0);
      expect_solution(a, x, b);
      x = b;
      host::call<T>(is_complex<T> ? "hetrs_3" : "sytrs_3", uplo, n, 2, f.data, f.ld, e.data,
                    pivots.data, x.data, x.ld, &info);
      expect_solution(a, x, b);
    }
  });
}

// On a GPU: many thread blocks, and then few, whose threads take several rows each.
TYPED_TEST(Indefinite, SolvesHoweverThePanelIsShared) {
  const Family<TypeParam> family{is_complex<TypeParam>, Uplo::lower};
  const auto a = family.random(on_simulator() ? 140 : 1400);
  for (const char* blocks : {"128", "2", "1"}) {
    const ScopedTuning tuning(
        concat("indefinite.panel.block=128,indefinite.panel.thread_blocks=", blocks));
    expect_interchangeable(family, a);
  }
}

TYPED_TEST(Indefinite, RefusesPivotsThatNoFactorizationHas) {
  for_each_form([] {
    for_each_family<TypeParam>([](const auto& family) {
      const int finished = family.uplo == Uplo::lower ? 1 : 3;
      for (const int pivot : {0, 4, -2, finished}) {
        const Factors<TypeParam> f{identity<TypeParam>(3, 3),
                                   Matrix<int>::from_rows({{1}, {pivot}, {3}})};
        auto x = random_matrix<TypeParam>(3);
        EXPECT_EQ(family.solve(f, x), -6) << pivot;
      }
    });
  });
}

}  // namespace
}  // namespace lapwing::test
