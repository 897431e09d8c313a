// A call on a GPU that has too little memory for it.
#include <set>

#include "faults/child.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

constexpr Index n = 200;
constexpr std::size_t matrix_bytes = n * n * sizeof(double);

// By a routine that needs its whole matrix on the GPU. An error must leave the arrays alone.
int solve_eigenproblem(int route) {
  using TypeParam = double;
  lapwing_set_route(route);
  const Matrix<double> a = random_hermitian<double>(n);
  Matrix<double> vectors = a;
  const Matrix<double> values = poisoned<double>(n);
  const int status = LAPWING_CALL_REAL(syevd, 'V', 'L', n, vectors, vectors.ld, values);
  if (status == 0) {
    EXPECT_LT(difference_ratio(multiply(a, vectors), scale_columns(vectors, values)),
              spectral_threshold);
  } else {
    EXPECT_TRUE(identical(vectors, a) && identical(values, poisoned<double>(n)));
  }
  return status;
}

void expect_refusal_or_fallback() {
  const ScopedTuning tuning("routing.gpu_first=1");
  EXPECT_EQ(solve_eigenproblem(LAPWING_ROUTE_GPU), LAPWING_ERROR_DEVICE_MEMORY);
  EXPECT_EQ(solve_eigenproblem(LAPWING_ROUTE_AUTO), 0);
  EXPECT_STREQ(lapwing_last_cpu_reason(), "out of GPU memory");
}

TEST(ShortOfMemory, BecauseANeighbourHoldsIt) {
  LAPWING_NEEDS_SIMULATOR();
  in_child([] {
    simulator_control()->set_devices("memory=64M");
    simulator_control()->occupy(0, (64 << 20) - matrix_bytes / 2);
    expect_refusal_or_fallback();
    simulator_control()->occupy(0, 0);
    EXPECT_EQ(solve_eigenproblem(LAPWING_ROUTE_GPU), 0);
    return true;
  });
}

TEST(ShortOfMemory, LeavesCudaRoomOfItsOwn) {
  LAPWING_NEEDS_SIMULATOR();
  in_child([] {
    constexpr std::size_t memory = 4 << 20;
    constexpr int order = 700;  // Its matrix would just fit.
    simulator_control()->set_devices("memory=4M");
    const ScopedTuning tuning("out_of_core.block=32");
    const Matrix<double> a = scaled(identity<double>(order, order), 4);
    EXPECT_EQ(lapwing_dpotrf('L', order, a.data, static_cast<int>(a.ld)), 0);
    EXPECT_EQ(a(order - 1, order - 1), 2);
    EXPECT_LE(simulator_control()->usage(0).peak_bytes, memory / 4 * 3);
    return true;
  });
}

// Near the least memory with which it starts, a solve must not give up after the factorization.
TEST(ShortOfMemory, RefusesBeforeWritingOrNotAtAll) {
  LAPWING_NEEDS_SIMULATOR();
  in_child([] {
    using TypeParam = double;
    const ScopedTuning tuning("out_of_core.block=32");
    const Matrix<double> a = random_positive_definite<double>(n);
    const Matrix<double> b = random_matrix<double>(n);
    std::set<int> statuses;
    for (std::size_t limit = matrix_bytes / 5; limit < matrix_bytes / 4; limit += 512) {
      lapwing_set_memory_limit(limit);
      const Matrix<double> factor = a;
      const Matrix<double> x = b;
      const int status = LAPWING_CALL(posv, 'U', n, 1, factor, factor.ld, x, x.ld);
      statuses.insert(status);
      EXPECT_TRUE(status == 0 ? residual_ratio(a, x, b) < threshold : identical(factor, a));
    }
    EXPECT_EQ(statuses, (std::set<int>{LAPWING_ERROR_DEVICE_MEMORY, 0}));
    return true;
  });
}

TEST(ShortOfMemory, BecauseOfALimitBelowWhatIsCached) {
  LAPWING_NEEDS_SIMULATOR();
  in_child([] {
    EXPECT_EQ(solve_eigenproblem(LAPWING_ROUTE_GPU), 0);
    EXPECT_GT(simulator_control()->usage(0).bytes, matrix_bytes);
    lapwing_set_memory_limit(matrix_bytes / 2);
    expect_refusal_or_fallback();
    simulator_control()->reset_peak(0);
    expect_refusal_or_fallback();
    EXPECT_LE(simulator_control()->usage(0).peak_bytes, matrix_bytes / 2);
    return true;
  });
}

}  // namespace
}  // namespace lapwing::test
