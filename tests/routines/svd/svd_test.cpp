#include <cmath>
#include <utility>
#include <vector>

#include "checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Svd);

using Shape = std::pair<Index, Index>;
constexpr Shape shapes[] = {{1, 1}, {5, 1}, {1, 5}, {9, 9}, {11, 9}, {9, 11}, {20, 6}, {6, 20}};

// Returns the singular values.
template <class TypeParam>
Matrix<Real<TypeParam>> check_gesdd(const Matrix<TypeParam>& a, char job = 'A') {
  using T = TypeParam;
  const Index m = a.rows, n = a.cols, k = min(m, n);
  Matrix<T> work = a;
  Matrix<T> u = poisoned<T>(m, job == 'S' ? k : m), vt = poisoned<T>(job == 'S' ? k : n, n);
  Matrix<Real<T>> s = poisoned<Real<T>>(k);
  EXPECT_EQ(LAPWING_CALL(gesdd, job, m, n, work, work.ld, s, u, u.ld, vt, vt.ld), 0);
  expect_svd(a.view(), job == 'O' && m >= n ? work : u, s, job == 'O' && m < n ? work : vt);
  return s;
}

TYPED_TEST(Svd, DecomposesEveryShape) {
  for_each_block_size([] {
    for (const auto& [m, n] : shapes) {
      LAPWING_TRACE(m, n);
      check_gesdd(random_matrix<TypeParam>(m, n));
    }
  });
}

// At the full bandwidth, so that the two chases are undone side by side.
TYPED_TEST(Svd, SendsStripsOfVectorsHomeEarly) {
  const ScopedTuning early(
      "two_stage.block=1,deferred.block=1,vectors.strip.block=15,overlap.block=1,"
      "transfer.shared_from_bytes=0");
  for (const auto& [m, n] : {Shape{37, 35}, {5, 20}}) {
    for (const char job : {'A', 'O'}) {
      LAPWING_TRACE(m, n, job);
      check_gesdd(random_matrix<TypeParam>(m, n), job);
    }
  }
}

TYPED_TEST(Svd, EveryJobGivesTheSameFactors) {
  using T = TypeParam;
  for_each_form([] {
    for (const auto& [m, n] : {Shape{4, 4}, {7, 3}, {3, 7}}) {
      const Index k = min(m, n);
      const Matrix<T> a = random_matrix<T>(m, n);
      const Matrix<Real<T>> expected = check_gesdd(a, 'S');
      check_gesdd(a, 'O');
      for (const char* jobs : {"AA", "SS", "OA", "SO", "NN", "AN", "NO"}) {
        LAPWING_TRACE(m, n, jobs);
        Matrix<T> work = a;
        Matrix<T> u = poisoned<T>(m, jobs[0] == 'A' ? m : k);
        Matrix<T> vt = poisoned<T>(jobs[1] == 'A' ? n : k, n);
        Matrix<Real<T>> s(k);
        ASSERT_EQ(LAPWING_CALL(gesvd, jobs[0], jobs[1], m, n, work, work.ld, s, u, u.ld, vt, vt.ld),
                  0);
        EXPECT_TRUE(identical(s, expected));
        if (jobs[0] == 'O') u = Matrix<T>(work.col_range(0, k));
        if (jobs[1] == 'O') vt = Matrix<T>(work.row_range(0, k));
        // The vectors of one side determine those of the other.
        const Matrix<T> inverse = [&] {
          Matrix<T> diagonal(k, k);
          for (Index i = 0; i < k; ++i) diagonal(i, i) = 1 / s[i];
          return diagonal;
        }();
        if (jobs[0] == 'N' && jobs[1] == 'N') continue;
        if (jobs[0] == 'N')
          u = multiply(multiply(a, vt, Op::none, Op::adjoint).col_range(0, k), inverse);
        if (jobs[1] == 'N') vt = multiply(inverse, multiply(u, a, Op::adjoint).row_range(0, k));
        const Matrix<T> product = multiply(scale_columns(u.col_range(0, k), s), vt.row_range(0, k));
        EXPECT_LT(difference_ratio(product, a), threshold);
        EXPECT_LT(orthogonality_ratio(jobs[0] == 'N' ? vt.view() : u.view()), threshold);
      }
    }
  });
}

template <class T>
void check_hard_spectra() {
  const ScopedTuning kept_on_gpu("accuracy.hand_over=0");
  constexpr Index n = 34;
  std::vector<double> clustered(n), ones(n, 1);
  for (Index i = 0; i < n; ++i) clustered[i] = 1 + (n - i) * double{epsilon<T>} * (i < 9 ? 300 : 1);
  for (const auto& values :
       {geometric_spectrum(n, 1e16), clustered, ones, {1.0}, {3.0, 3.0, 1e-3}}) {
    const Matrix<Real<T>> s = check_gesdd(with_singular_values<T>(n + 3, n, values));
    for (Index i = 0; i < n; ++i) {
      EXPECT_NEAR(s[i], i < std::ssize(values) ? values[i] : 0, n * epsilon<T> * values[0]);
    }
  }
  check_gesdd(random_graded<T>(n, n, 1e30));
  Matrix<T> constant(n, n);
  for (Index i = 0; i < n * n; ++i) constant(i % n, i / n) = 1;
  check_gesdd(constant);
}

TYPED_TEST(Svd, HardSpectraInOneStage) { check_hard_spectra<TypeParam>(); }

TYPED_TEST(Svd, HardSpectraInTwoStages) {
  const ScopedTuning tuning("gesvd.two_stage.block=1");
  check_hard_spectra<TypeParam>();
}

TYPED_TEST(Svd, DiagonalMatricesAreExact) {
  using T = TypeParam;
  for (const std::vector<double>& values :
       {std::vector<double>{0, 0, 0, 0, 0}, {1, 1, 1, 1, 1}, {7, 3, 0.375, 0, 0}}) {
    const Matrix<Real<T>> s = check_gesdd(diagonal<T>({values.rbegin(), values.rend()}, 6, 5));
    for (Index i = 0; i < 5; ++i) EXPECT_EQ(s[i], values[i]);
  }
}

TYPED_TEST(Svd, ExtremeNorms) {
  using T = TypeParam;
  const Matrix<T> a = random_matrix<T>(8, 7);
  const Matrix<Real<T>> expected = check_gesdd(a);
  const int limit = std::ilogb(largest_finite<T>) - 20;
  for (const int exponent : {-limit, limit}) {
    const Matrix<Real<T>> s = check_gesdd(scaled(a, std::ldexp(Real<T>{1}, exponent)));
    for (Index i = 0; i < 7; ++i) EXPECT_EQ(std::ldexp(s[i], -exponent), expected[i]);
  }
}

TYPED_TEST(Svd, LargeMatrices) {
  // On a GPU these reach both stages and the merges by gemm at their usual sizes.
  const ScopedTuning tuning(on_simulator() ? "two_stage.block=1,gesvd.band.block=6,deferred.block="
                                             "12,merge.leaf.block=4,merge.batched.block=20"
                                           : "");
  check_gesdd(random_matrix<TypeParam>(on_simulator() ? 50 : 1500, on_simulator() ? 45 : 1300),
              'S');
  check_gesdd(random_matrix<TypeParam>(10, on_simulator() ? 300 : 50000), 'S');
}

TYPED_TEST(Svd, FitsInSevenTimesTheMatrix) {
  // Small blocks keep the panels in the proportion that they have to a large matrix.
  const ScopedTuning tuning("block=4");
  constexpr Index n = 160;
  const Matrix<TypeParam> a = random_matrix<TypeParam>(n, n);
  lapwing_set_memory_limit(7 * a.size() * sizeof(TypeParam));
  check_gesdd(a);
  lapwing_set_memory_limit(0);
}

TYPED_TEST(Svd, RefusesNonFiniteInput) {
  using T = TypeParam;
  Matrix<T> a = random_matrix<T>(3, 3), u(3, 3), vt(3, 3);
  Matrix<Real<T>> s(3);
  a(1, 2) = std::numeric_limits<Real<T>>::infinity();
  EXPECT_EQ(LAPWING_CALL(gesdd, 'A', 3, 3, a, a.ld, s, u, u.ld, vt, vt.ld), -4);
}

// With A = U S V' known, the solution of least norm is V inverse(S) U' b.
TYPED_TEST(Svd, GelssWithoutRightHandSidesLeavesBAlone) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for (const int route : {LAPWING_ROUTE_CPU, LAPWING_ROUTE_GPU}) {
    lapwing_set_route(route);
    for (const auto& [m, n] : shapes) {
      LAPWING_TRACE(route, m, n);
      const Matrix<T> a = random_matrix<T>(m, n), b = random_matrix<T>(max(m, n), 1);
      Matrix<T> work = a, x = b;
      const Matrix<Real<T>> s(min(m, n));
      int rank = -1;
      ASSERT_EQ(LAPWING_CALL(gelss, m, n, 0, work, work.ld, x, x.ld, s, -1, &rank), 0);
      EXPECT_TRUE(identical(x, b));
      EXPECT_EQ(rank, min(m, n));
      work = a;
      EXPECT_EQ(LAPWING_CALL(gelss, m, n, 0, work, work.ld, nullptr, x.ld, s, -1, &rank), 0);
    }
  }
}

TYPED_TEST(Svd, LeastSquaresOfAnyRank) {
  using T = TypeParam;
  const ScopedTuning tuning("gesvd.two_stage.block=6,gesvd.band.block=3,gelsy.columns.block=2");
  for_each_form([] {
    for (const auto& [m, n] : {Shape{7, 7}, {8, 7}, {7, 8}, {16, 5}, {5, 16}}) {
      for (const Index rank : {Index{0}, Index{3}, min(m, n)}) {
        const Matrix<T> u = random_unitary<T>(m, min(m, n)), v = random_unitary<T>(n, min(m, n));
        std::vector<double> values(min(m, n)), inverses(min(m, n));
        for (Index i = 0; i < rank; ++i) inverses[i] = 1 / (values[i] = 1000.0 - 100 * i);
        const auto between = [&](const Matrix<T>& x, const auto& middle, const Matrix<T>& y) {
          return multiply(multiply(x, diagonal<T>(middle, x.cols, x.cols)), y, Op::none,
                          Op::adjoint);
        };
        const Matrix<T> a = between(u, values, v), b = scaled(random_matrix<T>(m, 2), 0.01F);
        const Matrix<T> expected = multiply(between(v, inverses, u), b);
        LAPWING_TRACE(m, n, rank);
        const auto expect_solution = [&](const Matrix<T>& x) {
          EXPECT_LT(difference_ratio(x.row_range(0, n), expected, one_norm(b) / 400), threshold);
        };
        Matrix<T> given = poisoned<T>(max(m, n), 2);
        for (Index i = 0; i < 2 * m; ++i) given(i % m, i / m) = b(i % m, i / m);
        {
          Matrix<T> work = a, x = given;
          std::vector<int> pivots(n);
          int found = -1;
          pivots[2] = 1;
          ASSERT_EQ(LAPWING_CALL(gelsy, m, n, 2, work, work.ld, x, x.ld, pivots, 1e-4, &found), 0);
          EXPECT_EQ(found, rank);
          EXPECT_EQ(pivots[0], 3);
          expect_solution(x);
          // The triangle has the matrix's singular values.
          EXPECT_NEAR(frobenius_norm(part(work.block(0, 0, rank, rank), Region::upper())),
                      frobenius_norm(a), threshold * epsilon<T> * frobenius_norm(a));
        }
        for (const bool with_vectors : {false, true}) {
          LAPWING_TRACE(with_vectors ? "gelss" : "gelsd");
          Matrix<T> work = a, x = given;
          Matrix<Real<T>> s(min(m, n));
          int found = -1;
          ASSERT_EQ(with_vectors
                        ? LAPWING_CALL(gelss, m, n, 2, work, work.ld, x, x.ld, s, 1e-3, &found)
                        : LAPWING_CALL(gelsd, m, n, 2, work, work.ld, x, x.ld, s, 1e-3, &found),
                    0);
          EXPECT_EQ(found, rank);
          expect_solution(x);
          EXPECT_NEAR(s[0], values[0], 1000 * threshold * epsilon<T>);
          if (m > n && rank == n) {
            const double residual = frobenius_norm(combine(1, b, -1, multiply(a, expected)));
            EXPECT_NEAR(frobenius_norm(x.from(n)), residual, threshold * epsilon<T> * one_norm(b));
          }
          if (!with_vectors || rank == 0) continue;
          const Matrix<T> image = multiply(a, work.row_range(0, s.rows), Op::none, Op::adjoint);
          for (Index j = 0; j < s.rows; ++j) {
            EXPECT_NEAR(frobenius_norm(image.col(j)), values[j], 1000 * threshold * epsilon<T>);
          }
        }
      }
    }
  });
}

}  // namespace
}  // namespace lapwing::test
