// What a program may do to the calling thread, or to the GPU, around a call.
#include <dlfcn.h>
#include <pthread.h>

#include <cfenv>
#include <vector>

#include "lapwing/kept.hpp"
#include "runtime/harness.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

// Large enough for the staging threads.
void expect_solved_on_gpu() {
  using TypeParam = double;
  constexpr Index order = 300;
  const Matrix<double> a = random_matrix<double>(order, order), b = random_matrix<double>(order);
  const Matrix<double> factors = a, x = b;
  const Matrix<int> pivots(order);
  ASSERT_EQ(LAPWING_CALL(gesv, order, 1, factors, factors.ld, pivots, x, x.ld), 0)
      << lapwing_last_error();
  EXPECT_EQ(lapwing_last_device(), 0);
  EXPECT_LT(residual_ratio(a, x, b), threshold);
}

TEST(AroundACall, ACallbackMayCallLapwing) {
  in_new_process([] {
    settings::set_route(Route::gpu);
    const auto is_positive = [](const double* re, const double* /*im*/) -> int {
      double entry = *re;
      return lapwing_dpotrf('L', 1, &entry, 1) == 0 ? 1 : 0;
    };
    std::vector<double> a{-1, 0, 1, 4}, re(2), im(2);
    int chosen = 0;
    ASSERT_EQ(lapwing_dgees('N', 'S', is_positive, 2, a.data(), 2, &chosen, re.data(), im.data(),
                            nullptr, 1),
              0);
    EXPECT_EQ(lapwing_last_device(), 0);
    EXPECT_EQ(chosen, 1);
    EXPECT_NEAR(re[0], 4, 1e-14);
  });
}

TEST(AroundACall, ACancelledThreadFinishesItsCallsFirst) {
  in_new_process([] {
    settings::set_route(Route::gpu);
    settings::set_log_level(LogLevel::calls);
    const auto cancelled = [](void* finished) -> void* {
      pthread_cancel(pthread_self());
      expect_solved_on_gpu();
      lapwing_free_buffers();
      *static_cast<bool*>(finished) = true;
      pthread_testcancel();
      return nullptr;
    };
    bool finished = false;
    pthread_t thread{};
    void* result = nullptr;
    ASSERT_EQ(pthread_create(&thread, nullptr, cancelled, &finished), 0);
    pthread_join(thread, &result);
    EXPECT_TRUE(finished);
    EXPECT_EQ(result, PTHREAD_CANCELED);
    expect_solved_on_gpu();
  });
}

TEST(AroundACall, DirectedRoundingGoesToTheCpuLibrary) {
  using TypeParam = double;
  settings::set_route(Route::gpu);
  for_each_form([] {
    const auto sum_when_rounding = [](int mode) {
      const auto terms = Matrix<double>::from_rows({{1, 0x1p-80}});
      const Matrix<double> ones = Matrix<double>::from_rows({{1}, {1}}), sum(1);
      std::fesetround(mode);
      LAPWING_CALL(gemm, 'N', 'N', 1, 1, 2, 1, terms, terms.ld, ones, ones.ld, 0, sum, sum.ld);
      std::fesetround(FE_TONEAREST);
      return sum[0];
    };
    EXPECT_EQ(sum_when_rounding(FE_UPWARD), 1 + 0x1p-52);
    EXPECT_STREQ(lapwing_last_cpu_reason(), "directed rounding");
    EXPECT_EQ(sum_when_rounding(FE_DOWNWARD), 1);
    EXPECT_EQ(lapwing_last_device(), -1);
    EXPECT_EQ(sum_when_rounding(FE_TONEAREST), 1);
    EXPECT_EQ(lapwing_last_device(), 0);
  });
}

// On a GPU, what cudaDeviceReset does in a program with a CUDA runtime of its own.
void reset_the_gpu() {
  if (on_simulator()) return simulator_control()->reset(0);
  void* const driver = dlopen("libcuda.so.1", RTLD_NOW);
  ASSERT_EQ(reinterpret_cast<int (*)(int)>(dlsym(driver, "cuDevicePrimaryCtxReset_v2"))(0), 0);
}

TEST(AroundACall, TheProgramMayResetTheGpu) {
  in_new_process([] {
    using TypeParam = double;
    settings::set_route(Route::gpu);
    const Matrix<double> a = random_matrix<double>(9, 9), x = random_matrix<double>(9), y(9);
    const Kept kept(a.data, a.ld * a.cols);
    for (int round = 0; round < 3; ++round) {
      expect_solved_on_gpu();
      ASSERT_EQ(LAPWING_CALL(gemv, 'N', 9, 9, 1, a, a.ld, x, 1, 0, y, 1), 0);
      EXPECT_LT(residual_ratio(a, x, y), threshold);
      reset_the_gpu();
      if (round == 1) lapwing_free_buffers();
    }
  });
}

}  // namespace
}  // namespace lapwing::test
