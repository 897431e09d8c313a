// Arrays that the program keeps on the GPU.
#include "lapwing/kept.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "reuse/traffic.hpp"
#include "staging/reuse/span_set.hpp"

namespace lapwing::test {
namespace {

// Without the cache, only a kept array can spare an upload.
class KeptArrays : public OnGpu {
 protected:
  KeptArrays() { lapwing_free_buffers(); }
};

template <class T>
Kept keep(const Matrix<T>& a) {
  return {a.data, static_cast<std::size_t>(a.ld * (a.cols - 1) + a.rows)};
}

TEST_F(KeptArrays, AreUploadedOnceForAllTheirBlocks) {
  const Matrix<double> a = random_matrix<double>(40, 30);
  const Kept kept = keep(a);
  expect_uploaded(a);
  expect_not_uploaded(a);
  expect_not_uploaded(a.block(3, 5, 20, 11));
  expect_not_uploaded(HostView<double>(a.data + 1, 9, 10, 2 * a.ld));
  a(7, 11) += 1;
  kept.changed();
  expect_uploaded(a.col_range(10, 5));
  expect_not_uploaded(a.col_range(11, 2));
  multiply_checked(a);
}

TEST_F(KeptArrays, AreForgottenWhenReleased) {
  const Matrix<double> a = random_matrix<double>(40, 30);
  for (int life = 0; life < 2; ++life) {
    a(7, 11) += 1;
    const Kept kept = keep(a);
    expect_uploaded(a);
  }
  a(7, 11) += 1;
  expect_uploaded(a);
  expect_uploaded(a);
}

TEST_F(KeptArrays, TakeTheGpusResultsWithoutAnUpload) {
  using TypeParam = double;
  for_each_block_size([] {
    const Matrix<double> a = random_matrix<double>(40, 40), b = random_matrix<double>(40, 9);
    const Matrix<double> product(40, 9, 0);
    const Matrix<int> pivots(40);
    const Kept kept_a = keep(a), kept_product = keep(product);
    expect_uploaded(a);
    expect_upload(0, 0, [&] { EXPECT_EQ(LAPWING_CALL(getrf, 40, 40, a, a.ld, pivots), 0); });
    expect_not_uploaded(a);
    EXPECT_EQ(LAPWING_CALL(gemm, 'N', 'N', 40, 9, 40, 1, a, a.ld, b, b.ld, 0, product, 40), 0);
    expect_not_uploaded(product);
  });
}

TEST_F(KeptArrays, FollowWritesByTheCpuLibrary) {
  using TypeParam = double;
  allow_cpu_calls();
  const Matrix<double> a = random_matrix<double>(40, 30), b = random_matrix<double>(40, 2);
  const Kept kept = keep(a);
  expect_uploaded(a);
  EXPECT_EQ(LAPWING_CALL(lacpy, 'A', 40, 2, b, b.ld, &a(0, 7), a.ld), 0);
  expect_upload(8 * 80, 8 * 120, [&] { multiply_checked(a); });
  // A product with no terms is an empty call, which still scales C.
  EXPECT_EQ(LAPWING_CALL(gemm, 'N', 'N', 40, 1, 0, 1, b, b.ld, b, b.ld, 3, &a(0, 9), a.ld), 0);
  multiply_checked(a);
  lapwing_set_route(LAPWING_ROUTE_CPU);
  EXPECT_EQ(LAPWING_CALL(gemm, 'N', 'T', 40, 30, 2, 1, b, b.ld, b, b.ld, 1, a, a.ld), 0);
  lapwing_set_route(LAPWING_ROUTE_GPU);
  expect_uploaded(a);
}

TEST_F(KeptArrays, LoseNothingWhenEvicted) {
  const Matrix<double> a = random_matrix<double>(64, 64), b = random_matrix<double>(64, 64);
  const Kept kept = keep(a);
  expect_uploaded(a);
  lapwing_free_buffers();
  expect_uploaded(a);
  const ScopedLimit scope(8 * 64 * 64 * 3 / 2);
  expect_not_uploaded(a);
  expect_uploaded(b);
  expect_uploaded(a);

  // The image and the copy that is factored do not fit together.
  using TypeParam = double;
  const Matrix<double> given = a, x(b.col(0));
  const Matrix<int> pivots(64);
  ASSERT_EQ(LAPWING_CALL(gesv, 64, 1, a, a.ld, pivots, x, x.ld), 0) << lapwing_last_error();
  EXPECT_LT(residual_ratio(given, x, b.col(0)), threshold);
  multiply_checked(a);
}

TEST_F(KeptArrays, NeedNotFitOnTheGpu) {
  const Matrix<double> a = random_matrix<double>(64, 64);
  const Kept kept = keep(a);
  const ScopedLimit scope(8 * 64 * 32);
  expect_uploaded(a.col_range(3, 9));
}

TEST_F(KeptArrays, RefuseBadRanges) {
  std::vector<double> memory(100);
  const auto expect_refusal = [](int status, int expected, const char* words) {
    EXPECT_EQ(status, expected);
    EXPECT_NE(std::string(lapwing_last_error()).find(words), std::string::npos)
        << lapwing_last_error();
  };
  expect_refusal(lapwing_keep(nullptr, 8), -1, "lapwing_keep: argument 1 (first) is null");
  expect_refusal(lapwing_keep(memory.data(), 0), -2, "argument 2 (bytes) is 0");
  expect_refusal(lapwing_keep(memory.data(), -1), -2, "argument 2 (bytes)");
  const Kept middle(&memory[10], 10);
  for (const auto& [first, count] : {std::pair{10, 10}, {0, 11}, {19, 5}, {12, 1}, {0, 100}}) {
    expect_refusal(lapwing_keep(&memory[first], sizeof(double) * count), -1, "overlaps");
  }
  EXPECT_THROW(Kept{memory}, std::invalid_argument);
  const Kept before(memory.data(), 10), after(&memory[20], 10);
  for (const auto function : {lapwing_changed, lapwing_release}) {
    expect_refusal(function(nullptr), -1, "is null");
    expect_refusal(function(&memory[11]), -1, "is 8 bytes into a kept array");
    expect_refusal(function(&memory[30]), -1, "is in no kept array");
  }
}

template <class>
class KeptLevel2 : public KeptArrays {};
TYPED_TEST_SUITE(KeptLevel2, AllPrecisions, PrecisionName);

template <class T>
Matrix<T> spread(const Matrix<T>& x, Index increment) {
  const Matrix<T> row(1, x.rows, std::abs(increment) - 1);
  for (Index i = 0; i < x.rows; ++i) row(0, increment > 0 ? i : x.rows - 1 - i) = x[i];
  return row;
}

TYPED_TEST(KeptLevel2, RunsOnTheGpuWithEveryOption) {
  using T = TypeParam;
  static constexpr Index n = 13;
  for_each_form([] {
    for (const auto& [incx, incy] : {std::pair{1, 1}, {3, -1}, {-2, 2}}) {
      const Matrix<T> x = random_matrix<T>(n), y = random_matrix<T>(n);
      const T alpha = random_scalar<T>(), beta = random_scalar<T>();
      const auto expect_sum = [&, step = incy](const Matrix<T>& product, auto call) {
        for (const auto& [factor, scale] : {std::pair{alpha, beta}, {alpha, T(0)}, {T(0), beta}}) {
          const Matrix<T> result = spread(scale == T(0) ? poisoned<T>(n) : y, step);
          ASSERT_EQ(call(factor, scale, result), 0) << lapwing_last_error();
          EXPECT_LT(difference_ratio(result, spread(combine(factor, product, scale, y), step)),
                    threshold);
        }
      };
      const Matrix<T> given = spread(x, incx), general = random_matrix<T>(n, n);
      const Index in_x = incx, in_y = incy;
      const Kept kept_general = keep(general);
      for (const Op op : all_ops) {
        expect_sum(multiply(general, x, op), [&](T factor, T scale, auto& result) {
          return LAPWING_CALL(gemv, op, n, n, factor, general, general.ld, given, in_x, scale,
                              result, in_y);
        });
      }
      for (const Uplo uplo : both_triangles) {
        const Matrix<T> full = random_hermitian<T>(n),
                        a = poisoned_outside(full, Region::hermitian(uplo));
        const Kept kept = keep(a);
        expect_sum(multiply(full, x), [&](T factor, T scale, auto& result) {
          return LAPWING_CALL_AS(symv, hemv, uplo, n, factor, a, a.ld, given, in_x, scale, result,
                                 in_y);
        });
        for (const Diag diag : both_diagonals) {
          const Matrix<T> t = triangle(random_triangular<T>(n, uplo), uplo, diag);
          const Matrix<T> stored = poisoned_outside(t, Region::triangle(uplo, diag));
          const Kept kept_triangle = keep(stored);
          for (const Op op : all_ops) {
            LAPWING_TRACE(uplo, diag, op, in_x);
            const Matrix<T> vector = given;
            ASSERT_EQ(LAPWING_CALL(trmv, uplo, op, diag, n, stored, stored.ld, vector, in_x), 0);
            EXPECT_LT(difference_ratio(vector, spread(multiply(t, x, op), in_x)), threshold);
            ASSERT_EQ(LAPWING_CALL(trsv, uplo, op, diag, n, stored, stored.ld, vector, in_x), 0);
            EXPECT_LT(difference_ratio(vector, given), threshold);
          }
        }
      }
    }
  });
}

TEST_F(KeptArrays, BringLevel2ToTheGpuOnlyIfTheMatrixIsKept) {
  using TypeParam = double;
  allow_cpu_calls();
  const Matrix<double> a = random_matrix<double>(9, 9), x = random_matrix<double>(9), y(9);
  const Kept kept = keep(x);
  EXPECT_EQ(LAPWING_CALL(gemv, 'N', 9, 9, 1, a, a.ld, x, 1, 0, y, 1), 0);
  EXPECT_EQ(lapwing_last_device(), -1);
}

TEST(SpanSet, AgreesWithASetOfItsMembers) {
  SpanSet spans;
  std::set<Index> members;
  for (int step = 0; step < 2000; ++step) {
    const Index first = random_index(0, 60);
    const Range span{first, first + random_index(1, 12)};
    if (random_index(0, 1) == 0) {
      spans.add(span);
      for (Index k = span.first; k < span.end; ++k) members.insert(k);
      continue;
    }
    for (const Range taken : spans.take(span)) {
      ASSERT_TRUE(!taken.empty() && taken.first >= span.first && taken.end <= span.end);
      for (Index k = taken.first; k < taken.end; ++k) ASSERT_EQ(members.erase(k), 1U);
    }
    ASSERT_EQ(members.lower_bound(span.first), members.lower_bound(span.end));
  }
}

}  // namespace
}  // namespace lapwing::test
