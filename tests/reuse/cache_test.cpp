// The automatic cache: it spares uploads, and never gives a stale answer.
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

#include "reuse/traffic.hpp"

namespace lapwing::test {
namespace {

using Cache = Reusing;

// With the identity for B, every bit of A shows in the product.
void expect_exact_product(HostView<double> a) {
  const Matrix<double> b = identity<double>(a.cols, a.cols), c = poisoned<double>(a.rows, a.cols);
  using TypeParam = double;
  ASSERT_EQ(
      LAPWING_CALL(gemm, 'N', 'N', a.rows, a.cols, a.cols, 1, a.data, a.ld, b, b.ld, 0, c, c.ld),
      0);
  EXPECT_TRUE(identical(c, a));
}

TEST_F(Cache, SparesTheUploadOfAMatrixWhereverItLies) {
  for_each_block_size([] {
    lapwing_free_buffers();
    const Matrix<double> a = random_matrix<double>(40, 30);
    expect_uploaded(a);
    expect_not_uploaded(a);
    expect_not_uploaded(Matrix<double>(a.view(), 0));
    expect_not_uploaded(Matrix<double>(a.view(), 11));
  });
}

TEST_F(Cache, NoticesOneChangedBitInAnyEntry) {
  for (const char* const engine :
       {"", "transfer.shared_from_bytes=0,transfer.slot_bytes=512,block=5"}) {
    const ScopedTuning tuning(engine);
    const Matrix<double> a = random_matrix<double>(13, 11);
    for (Index k = 0; k < a.size() && !HasFailure(); ++k) {
      lapwing_free_buffers();
      expect_exact_product(a);
      double& entry = a(k % a.rows, k / a.rows);
      entry = std::bit_cast<double>(std::bit_cast<std::uint64_t>(entry) ^ 1);
      expect_exact_product(a);
    }
  }
}

TEST_F(Cache, NoticesAChangeAnywhereInALargeMatrix) {
  const Index n = on_simulator() ? 300 : 3000;
  for (const Index padding : {0, 3}) {
    const Matrix<double> a(random_matrix<double>(n, n).view(), padding);
    for (const Index position : {Index{1}, n * n / 2 + 77, random_index(0, n * n - 1), n * n - 2}) {
      lapwing_free_buffers();
      expect_uploaded(a);
      expect_not_uploaded(a);
      a(position % n, position / n) += 1;
      expect_upload(8 * n * n, 9 * n * n, [&] { multiply_checked(a); });
    }
  }
}

TEST_F(Cache, IsNotFooledByAReusedAddressOrAnotherLeadingDimension) {
  std::vector<double> memory(40 * 40);
  const auto at = [&](Index ld) { return HostView<double>(memory.data(), 20, 20, ld); };
  // These entries are not among those by which a matrix is first recognised.
  memory[3] = memory[45] = memory[390] = 1;
  for (const Index ld : {20, 21, 40, 20}) {
    lapwing_free_buffers();
    expect_exact_product(at(22));
    expect_exact_product(at(ld));
  }
  for (int life = 0; life < 6; ++life) {
    for (double& entry : memory) entry = random_scalar<double>();
    expect_exact_product(at(20));
  }
}

TEST_F(Cache, WritesNothingBeforeTheMatchIsKnown) {
  using TypeParam = double;
  const ScopedTuning tuning("transfer.shared_from_bytes=0,block=4");
  const Matrix<double> a = random_triangular<double>(30, Uplo::lower),
                       b = random_matrix<double>(30, 17);
  for (int round = 0; round < 2; ++round) {
    const Matrix<double> x = b;
    ASSERT_EQ(LAPWING_CALL(trsm, 'L', 'L', 'N', 'N', 30, 17, 1, a, a.ld, x, x.ld), 0);
    EXPECT_LT(residual_ratio(a, x, b), threshold);
    a(17, 2) += 1;
  }
}

TEST_F(Cache, PassesOnAMatrixThatHasGainedANan) {
  using TypeParam = double;
  allow_cpu_calls();
  const Matrix<double> a = random_triangular<double>(30, Uplo::lower),
                       x = random_matrix<double>(30);
  ASSERT_EQ(LAPWING_CALL(potrs, 'L', 30, 1, a, a.ld, x, x.ld), 0);
  a(17, 2) = NAN;
  ASSERT_EQ(LAPWING_CALL(potrs, 'L', 30, 1, a, a.ld, x, x.ld), 0);
  EXPECT_EQ(lapwing_last_device(), -1);
  EXPECT_TRUE(std::isnan(x[17]));
}

template <class>
class CachedFactors : public Reusing {};
TYPED_TEST_SUITE(CachedFactors, AllPrecisions, PrecisionName);

TYPED_TEST(CachedFactors, ServeTheSolvesThatFollow) {
  using T = TypeParam;
  static constexpr Index n = 40;
  for_each_block_size([] {
    const Matrix<T> a = random_positive_definite<T>(n), b = random_matrix<T>(n);
    const auto expect_solve = [&](FunctionRef<int(const Matrix<T>&)> solve) {
      const Matrix<T> x = b;
      expect_upload(0, n * (sizeof(T) + sizeof(Index)), [&] { EXPECT_EQ(solve(x), 0); });
      EXPECT_LT(residual_ratio(a, x, b), threshold);
    };
    lapwing_free_buffers();
    const Matrix<T> lu = a;
    const Matrix<int> pivots(n);
    ASSERT_EQ(LAPWING_CALL(getrf, n, n, lu, lu.ld, pivots), 0);
    expect_solve(
        [&](auto& x) { return LAPWING_CALL(getrs, 'N', n, 1, lu, lu.ld, pivots, x, x.ld); });
    for (const Uplo uplo : both_triangles) {
      const Matrix<T> l = poisoned_outside(a, Region::hermitian(uplo));
      ASSERT_EQ(LAPWING_CALL(potrf, uplo, n, l, l.ld), 0);
      expect_solve([&](auto& x) { return LAPWING_CALL(potrs, uplo, n, 1, l, l.ld, x, x.ld); });
    }
  });
}

TEST_F(Cache, StopsCopyingForAProgramThatReusesNothingAndResumesIfItDoes) {
  for (int call = 0; call < 10; ++call) expect_uploaded(random_matrix<double>(40, 30));
  const Matrix<double> a = random_matrix<double>(40, 30);
  expect_uploaded(a);
  expect_uploaded(a);
  expect_not_uploaded(a);
}

TEST_F(Cache, LeavesAloneAMatrixThatKeepsChangingUnseen) {
  LAPWING_NEEDS_SIMULATOR();
  const Matrix<double> a = random_matrix<double>(40, 30);
  const auto launches = [] { return simulator_control()->usage(0).launches; };
  multiply_checked(a);
  const Index start = launches();
  a(7, 11) += 1;
  multiply_checked(a);
  const Index with_a_wasted_attempt = launches() - start;
  Index wasted = 0;
  for (int call = 0; call < 100; ++call) {
    const Index before = launches();
    a(7, 11) += 1;
    multiply_checked(a);
    wasted += launches() - before >= with_a_wasted_attempt ? 1 : 0;
  }
  EXPECT_EQ(wasted, 1);
}

TEST_F(Cache, CountsAgainstTheLimitAndGivesWay) {
  const Matrix<double> a = random_matrix<double>(64, 64), b = random_matrix<double>(64, 64);
  constexpr std::size_t limit = 8 * 64 * 64 * 3 / 2;
  const ScopedLimit scope(limit);
  if (on_simulator()) simulator_control()->reset_peak(0);
  expect_uploaded(a);
  expect_not_uploaded(a);
  expect_uploaded(b);
  a(7, 11) += 1;
  expect_uploaded(a);
  if (on_simulator()) {
    EXPECT_LE(simulator_control()->usage(0).peak_bytes, limit);
  }
}

TEST_F(Cache, IsEmptiedOnRequestAndCanBeSwitchedOff) {
  const Matrix<double> a = random_matrix<double>(40, 30);
  expect_uploaded(a);
  lapwing_free_buffers();
  if (on_simulator()) {
    EXPECT_EQ(simulator_control()->usage(0).bytes, 0U);
  }
  expect_uploaded(a);
  EXPECT_EQ(lapwing_set_reuse(2), LAPWING_ERROR_SETTING);
  ASSERT_EQ(lapwing_set_reuse(0), 0);
  EXPECT_EQ(lapwing_get_reuse(), 0);
  expect_uploaded(a);
  expect_uploaded(a);
  ASSERT_EQ(lapwing_set_reuse(1), 0);
  expect_not_uploaded(a);
}

TEST_F(Cache, HoldsABoundedNumberOfCopies) {
  LAPWING_NEEDS_SIMULATOR();
  for (int matrix = 0; matrix < 80; ++matrix) {
    const Matrix<double> a = random_matrix<double>(40, 30);
    for (int call = 0; call < 2; ++call) multiply_checked(a);
  }
  EXPECT_LT(simulator_control()->usage(0).allocations, 40U);
}

TEST_F(Cache, GivesAForkedChildAndItsParentTheirOwnAnswers) {
  const Matrix<double> a = random_matrix<double>(40, 30), kept = random_matrix<double>(40, 30);
  ASSERT_EQ(lapwing_keep(kept.data, sizeof(double) * kept.ld * kept.cols), 0);
  expect_uploaded(a);
  expect_uploaded(kept);
  const pid_t child = fork();
  if (child == 0) {
    lapwing_set_route(LAPWING_ROUTE_AUTO);
    a(7, 11) += 1;
    kept(7, 11) += 1;
    multiply_checked(a);
    multiply_checked(kept);
    _exit(HasFailure() || lapwing_changed(kept.data) != 0 || lapwing_release(kept.data) != 0);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  expect_not_uploaded(a);
  expect_not_uploaded(kept);
  EXPECT_EQ(lapwing_release(kept.data), 0);
}

}  // namespace
}  // namespace lapwing::test
