#include "core/batch.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "core/log.hpp"
#include "routines/svd/checks.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Batch);

template <class T>
Matrix<T> side_by_side(const std::vector<Matrix<T>>& members) {
  const Index width = members[0].cols;
  Matrix<T> all(members[0].rows, width * std::ssize(members));
  for (Index j = 0; j < all.cols; ++j) {
    for (Index i = 0; i < all.rows; ++i) all(i, j) = members[j / width](i, j % width);
  }
  return all;
}

template <class T>
Matrix<T> with_entry(Matrix<T> a, Index i, Index j, double value) {
  a(i, j) = T(static_cast<Real<T>>(value));
  return a;
}

// By thread blocks in either memory, one matrix after another, in parts as they arrive, and by the
// CPU's threads.
void for_each_way(FunctionRef<void()> body) {
  const char* const in_parts = "batch.part_members=1,batch.part_bytes=1";
  for (const char* const way :
       {"", "batch.shared_memory=0", "team_order=0", in_parts, "batch.thread_flops=1"}) {
    SCOPED_TRACE(way);
    const ScopedTuning tuning(way);
    const bool is_on_cpu = std::string_view(way).ends_with("flops=1");
    if (is_on_cpu) lapwing_set_route(LAPWING_ROUTE_CPU);
    for_each_form([&] {
      body();
      EXPECT_EQ(lapwing_last_device() < 0, is_on_cpu) << lapwing_last_cpu_reason();
    });
    lapwing_set_route(LAPWING_ROUTE_GPU);
  }
}

// P L U
template <class T>
Matrix<T> rebuilt(HostView<T> factors, const int* pivots) {
  const Index steps = min(factors.rows, factors.cols);
  Matrix<T> a = multiply(triangle(factors.col_range(0, steps), Uplo::lower, Diag::unit),
                         triangle(factors.row_range(0, steps), Uplo::upper));
  for (Index k = steps - 1; k >= 0; --k) {
    for (Index j = 0; j < a.cols; ++j) std::swap(a(k, j), a(pivots[k] - 1, j));
  }
  return a;
}

TYPED_TEST(Batch, MultipliesEachMember) {
  using T = TypeParam;
  this->allow_cpu_calls();
  static constexpr Index count = 3;
  for_each_way([] {
    for (const Op op : all_ops) {
      const Matrix<T> a =
          random_matrix<T>(op == Op::none ? 4 : 6, (op == Op::none ? 6 : 4) * count);
      const Matrix<T> b = random_matrix<T>(5, 6 * count);
      const Matrix<T> before = random_matrix<T>(4, 5 * count);
      const T beta = op == Op::none ? T(0) : T(2);
      Matrix<T> c = op == Op::none ? poisoned<T>(4, 5 * count) : before;
      ASSERT_EQ(LAPWING_CALL(gemm_batched, op, 'C', 4, 5, 6, T(3), a, a.ld, b, b.ld, beta, c, c.ld,
                             count),
                0);
      for (Index k = 0; k < count; ++k) {
        const Matrix<T> product =
            multiply(member(a, count, k), member(b, count, k), op, Op::adjoint);
        EXPECT_LT(difference_ratio(member(c, count, k),
                                   combine(T(3), product.view(), beta, member(before, count, k))),
                  blas_threshold);
      }
    }
  });
  for_each_form([] {
    const Matrix<T> unread = poisoned<T>(2, 2 * count);
    const Matrix<T> before = random_matrix<T>(2, 2 * count);
    Matrix<T> c = before;
    ASSERT_EQ(LAPWING_CALL(gemm_batched, 'N', 'N', 2, 2, 2, T(0), unread, unread.ld, unread,
                           unread.ld, T(2), c, c.ld, count),
              0);
    EXPECT_TRUE(identical(c, scaled(before, T(2))));
  });
}

TYPED_TEST(Batch, FactorsRectangles) {
  using T = TypeParam;
  this->allow_cpu_calls();
  for_each_way([] {
    for (const auto& [m, n] : {std::pair{1, 1}, {9, 5}, {6, 11}, {64, 64}}) {
      const Matrix<T> a = random_matrix<T>(m, 2 * n);
      Matrix<T> factors = a;
      Matrix<int> pivots(Index{2} * min(m, n));
      Matrix<int> infos = poisoned<int>(2);
      ASSERT_EQ(LAPWING_CALL(getrf_batched, m, n, factors, factors.ld, pivots, infos, 2), 0);
      for (Index k = 0; k < 2; ++k) {
        EXPECT_EQ(infos[k], 0);
        EXPECT_LT(difference_ratio(rebuilt(member(factors, 2, k), &pivots[k * min(m, n)]),
                                   member(a, 2, k)),
                  threshold);
        EXPECT_LE(max_norm(part(member(factors, 2, k), Region::lower(-1))), std::sqrt(2.0));
      }
    }
  });
}

// The second system is singular, the third has NaN in A, and the fourth Inf in B.
template <class T>
struct Systems {
  static constexpr Index n = 7;
  static constexpr Index count = 5;

  explicit Systems(const Matrix<T>& good) {
    Matrix<T> singular = good;
    for (Index i = 0; i < n; ++i) singular(i, 3) = singular(3, i) = T(0);
    a = side_by_side<T>({good, singular, with_entry(good, 2, 2, NAN), good, scaled(good, T(3))});
  }

  void expect_solved(int status, const Matrix<T>& given, const Matrix<T>& factors) const {
    EXPECT_EQ(status, 2);
    EXPECT_EQ(infos, (std::vector{0, 4, -1, -2, 0}));
    for (const Index k : {0, 4}) {
      EXPECT_LT(residual_ratio(member(a, count, k), member(x, count, k), member(b, count, k)),
                threshold);
    }
    EXPECT_TRUE(identical(x.col_range(2, 6), b.col_range(2, 6)));
    EXPECT_TRUE(identical(factors.col_range(2 * n, 2 * n), given.col_range(2 * n, 2 * n)));
  }

  Matrix<T> a;
  Matrix<T> b = with_entry(random_matrix<T>(n, 2 * count), 1, 7, INFINITY);
  Matrix<T> x = b;
  std::vector<int> infos = std::vector<int>(count, 99);
};

TYPED_TEST(Batch, OneBadSystemDoesNotSpoilTheOthers) {
  using T = TypeParam;
  this->allow_cpu_calls();
  static constexpr Index n = Systems<T>::n;
  static constexpr Index count = Systems<T>::count;
  for_each_way([] {
    Systems<T> general(random_matrix<T>(n, n));
    Matrix<T> factors = general.a;
    Matrix<int> pivots(n * count);
    const int status = LAPWING_CALL(gesv_batched, n, 2, factors, factors.ld, pivots, general.x,
                                    general.x.ld, general.infos, count);
    general.expect_solved(status, general.a, factors);
    EXPECT_LT(difference_ratio(rebuilt(member(factors, count, 1), &pivots[n]),
                               member(general.a, count, 1)),
              threshold);
    for (Index i = 0; i < n; ++i) EXPECT_EQ(pivots[2 * n + i], i + 1);

    for (const Uplo uplo : both_triangles) {
      Systems<T> definite(random_positive_definite<T>(n));
      std::vector<Matrix<T>> triangles;
      triangles.reserve(count);
      for (Index k = 0; k < count; ++k) {
        triangles.push_back(
            poisoned_outside(member(definite.a, count, k), Region::hermitian(uplo)));
      }
      const Matrix<T> given = side_by_side(triangles);
      factors = given;
      definite.expect_solved(LAPWING_CALL(posv_batched, uplo, n, 2, factors, factors.ld, definite.x,
                                          definite.x.ld, definite.infos, count),
                             given, factors);
      Matrix<T> alone = given;
      EXPECT_EQ(LAPWING_CALL(potrf_batched, uplo, n, alone, alone.ld, definite.infos, count), 2);
      EXPECT_EQ(definite.infos, (std::vector{0, 4, -1, 0, 0}));
      const Matrix<T> factor = triangle(member(alone, count, 4), uplo);
      const Op first = uplo == Uplo::lower ? Op::none : Op::adjoint;
      EXPECT_LT(difference_ratio(multiply(factor, factor, first, opposite(first)),
                                 member(definite.a, count, 4)),
                threshold);
      EXPECT_TRUE(is_poison_outside(member(alone, count, 4), Region::triangle(uplo)));
    }
  });
}

template <class TypeParam>
void check_eigenproblems(Index n, Uplo uplo) {
  using T = TypeParam;
  LAPWING_TRACE(n, uplo);
  std::vector<double> clusters(n);
  for (Index i = 0; i < n; ++i) clusters[i] = static_cast<double>(i % 3 - 1);
  const std::vector<Matrix<T>> members{
      random_hermitian<T>(n), with_entry(random_hermitian<T>(n), 0, 0, NAN), Matrix<T>(n, n),
      scaled(with_eigenvalues<T>(clusters), T(safe_minimum<T> / epsilon<T>)),
      scaled(random_hermitian<T>(n), T(largest_finite<T> * epsilon<T>))};
  const Index count = std::ssize(members);
  std::vector<Matrix<T>> triangles = members;
  for (Matrix<T>& a : triangles) a = poisoned_outside(a, Region::hermitian(uplo));
  Matrix<T> z = side_by_side(triangles);
  Matrix<T> input = z;
  Matrix<Real<T>> w(n * count);
  Matrix<Real<T>> alone(n * count);
  std::vector<int> infos(count, 99);
  EXPECT_EQ(
      LAPWING_CALL_AS(syevd_batched, heevd_batched, 'N', uplo, n, input, z.ld, alone, infos, count),
      2);
  EXPECT_EQ(LAPWING_CALL_AS(syevd_batched, heevd_batched, 'V', uplo, n, z, z.ld, w, infos, count),
            2);
  EXPECT_EQ(infos, (std::vector{0, -1, 0, 0, 0}));
  EXPECT_TRUE(std::isnan(w[n]));
  EXPECT_TRUE(identical(member(z, count, 1), triangles[1]));
  for (const Index k : {0, 2, 3, 4}) {
    const HostView<T> vectors = member(z, count, k);
    const HostView<Real<T>> values = w.row_range(k * n, n);
    const double norm = max(one_norm(members[k]), safe_minimum<T>);
    EXPECT_TRUE(std::is_sorted(values.data, values.data + n));
    EXPECT_LT(orthogonality_ratio(vectors), threshold);
    EXPECT_LT(difference_ratio(multiply(members[k], vectors), scale_columns(vectors, values), norm),
              threshold);
    EXPECT_LT(difference_ratio(alone.row_range(k * n, n), values, norm), threshold);
  }
}

TYPED_TEST(Batch, SolvesEigenproblems) {
  this->allow_cpu_calls();
  for_each_way([] {
    for (const Index n : {1, 2, 7, 12}) {
      for (const Uplo uplo : both_triangles) check_eigenproblems<TypeParam>(n, uplo);
    }
  });
  check_eigenproblems<TypeParam>(64, Uplo::lower);
  if (!on_simulator()) check_eigenproblems<TypeParam>(89, Uplo::upper);
}

template <class TypeParam>
void check_decompositions(Index m, Index n, char jobz) {
  using T = TypeParam;
  LAPWING_TRACE(m, n, jobz);
  const Index least = min(m, n);
  Matrix<T> with_zeros = random_matrix<T>(m, n);
  for (Index j = 0; j < n; ++j) with_zeros(m / 2, j) = T(0);
  const Matrix<T> a = side_by_side<T>(
      {random_matrix<T>(m, n), with_entry(random_matrix<T>(m, n), 0, 0, INFINITY), Matrix<T>(m, n),
       with_zeros, scaled(with_rank<T>(m, n, (least + 1) / 2), T(largest_finite<T> * epsilon<T>))});
  constexpr Index count = 5;
  Matrix<T> input = a;
  Matrix<T> u = poisoned<T>(m, (jobz == 'A' ? m : least) * count);
  Matrix<T> vt = poisoned<T>(jobz == 'A' ? n : least, n * count);
  Matrix<Real<T>> s(least * count);
  Matrix<Real<T>> alone(least * count);
  std::vector<int> infos(count, 99);
  EXPECT_EQ(LAPWING_CALL(gesdd_batched, 'N', m, n, input, a.ld, alone, nullptr, 1, nullptr, 1,
                         infos, count),
            2);
  input = a;
  EXPECT_EQ(
      LAPWING_CALL(gesdd_batched, jobz, m, n, input, a.ld, s, u, u.ld, vt, vt.ld, infos, count), 2);
  EXPECT_EQ(infos, (std::vector{0, -1, 0, 0, 0}));
  EXPECT_TRUE(std::isnan(s[least]) && std::isnan(real(member(u, count, 1)(0, 0))));
  for (const Index k : {0, 2, 3, 4}) {
    const HostView<Real<T>> values = s.row_range(k * least, least);
    expect_svd(member(a, count, k), member(u, count, k), values, member(vt, count, k));
    EXPECT_LT(difference_ratio(alone.row_range(k * least, least), values,
                               max(one_norm(values), safe_minimum<T>)),
              threshold);
  }
}

TYPED_TEST(Batch, FindsSingularValuesAndVectors) {
  this->allow_cpu_calls();
  for_each_way([] {
    for (const auto& [m, n] : {std::pair{1, 1}, {2, 2}, {7, 7}, {13, 4}, {5, 12}}) {
      for (const char jobz : {'S', 'A'}) check_decompositions<TypeParam>(m, n, jobz);
    }
  });
  check_decompositions<TypeParam>(40, 33, 'S');
  if (!on_simulator()) check_decompositions<TypeParam>(90, 90, 'A');
}

// Its vectors fall steeply from the first row, and LAPACK finds their last entries.
TYPED_TEST(Batch, TheCpuSolvesAFewGradedMembersAgainOrTakesTheCall) {
  using T = TypeParam;
  this->allow_cpu_calls();
  static constexpr Index n = 4;
  Matrix<T> steep(n, n);
  for (Index i = 0; i + 1 < n; ++i) steep(i + 1, i) = steep(i, i + 1) = steep(i + 1, i + 1) = T(1);
  steep(0, 0) = T(1e5F);
  const std::uint64_t gpu_calls = log::totals().gpu_calls;
  const auto expect_cpu_call = [&](Index count) {
    EXPECT_LT(lapwing_last_device(), 0) << count;
    EXPECT_STREQ(lapwing_last_cpu_reason(), "more accurate there");
    EXPECT_EQ(log::totals().gpu_calls, gpu_calls);
  };
  for_each_form([&] {
    for (const Index count : {300, 3}) {
      std::vector<Matrix<T>> members(count, random_positive_definite<T>(n));
      members[1] = steep;
      Matrix<T> z = side_by_side(members);
      Matrix<T> a = z;
      Matrix<T> u(n, n * count);
      Matrix<T> vt(n, n * count);
      Matrix<Real<T>> w(n * count);
      std::vector<int> infos(count);
      ASSERT_EQ(
          LAPWING_CALL_AS(syevd_batched, heevd_batched, 'V', 'L', n, z, z.ld, w, infos, count), 0);
      expect_cpu_call(count);
      if (sizeof(Real<T>) == sizeof(double)) {
        EXPECT_NEAR(magnitude(z(n - 1, 2 * n - 1)) * 1e15, 1, 1e-3);
      }
      ASSERT_EQ(
          LAPWING_CALL(gesdd_batched, 'S', n, n, a, a.ld, w, u, u.ld, vt, vt.ld, infos, count), 0);
      expect_cpu_call(count);
      expect_svd<T>(steep, member(u, count, 1), w.row_range(n, n), member(vt, count, 1));
    }
  });
}

TYPED_TEST(Batch, EmptyMembersSucceed) {
  std::vector<int> infos(3, 99);
  EXPECT_EQ(LAPWING_CALL(potrf_batched, 'L', 0, nullptr, 1, infos, 3), 0);
  EXPECT_EQ(infos, std::vector<int>(3, 0));
}

}  // namespace
}  // namespace lapwing::test
