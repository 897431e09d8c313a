// Lapwing among other threads and processes, through the C API.
#include <cstdlib>
#include <latch>
#include <thread>
#include <vector>

#include "device/process/registry.hpp"
#include "device/process/start_up.hpp"
#include "lapwing/lapwing.h"
#include "runtime/harness.hpp"
#include "support/algebra.hpp"
#include "support/generators.hpp"
#include "support/simulation.hpp"

namespace lapwing::test {
namespace {

using log::Reason;

// Makes the automatic route take the CPU for so slow that every call is worth the GPU.
void favour_the_gpu() {
  settings::set("LAPWING_TUNING",
                "routing.start_up_ms=0,routing.core_mflops=1,routing.smallest_flops=0,"
                "routing.trial_percent=0");
}

// One of four routines, checked. Returns where it ran.
int checked_call(int which, int n) {
  const Matrix<double> a = random_positive_definite<double>(n);
  const Matrix<double> b = random_matrix<double>(n, 2);
  Matrix<double> factors = a;
  Matrix<double> x = b;
  const int ld = static_cast<int>(a.ld);
  std::vector<int> pivots(n);
  const auto run = [&] {
    switch (which % 4) {
      case 0: return lapwing_dgesv(n, 2, factors.data, ld, pivots.data(), x.data, ld);
      case 1: return lapwing_dposv('L', n, 2, factors.data, ld, x.data, ld);
      case 2: return lapwing_dgels('N', n, n, 2, factors.data, ld, x.data, ld);
      default: return lapwing_dgemm('N', 'N', n, 2, n, 1, a.data, ld, b.data, ld, 0, x.data, ld);
    }
  };
  EXPECT_EQ(run(), 0) << lapwing_last_error();
  EXPECT_LT(which % 4 == 3 ? residual_ratio(a, b, x) : residual_ratio(a, x, b), threshold);
  return lapwing_last_device();
}

void on_threads(int count, FunctionRef<void(int)> body) {
  std::latch start(count);
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int index = 0; index < count; ++index) {
    threads.emplace_back([&, index] {
      reseed(index);
      start.arrive_and_wait();
      body(index);
    });
  }
}

TEST(Sharing, SixteenThreadsMakeMixedCallsFromAColdStart) {
  in_new_process([] {
    settings::set_route(Route::gpu);
    on_threads(16, [](int index) {
      for (int round = 0; round < 4; ++round) {
        EXPECT_GE(checked_call(index + round, 10 + 2 * index), 0);
        if (round == index) lapwing_free_buffers();
      }
    });
    EXPECT_EQ(lapwing_gpu_calls(nullptr), 64);

    settings::set_route(Route::automatic);
    favour_the_gpu();
    on_threads(16, [](int index) {
      for (int round = 0; round < 4; ++round) checked_call(index + round, 10 + 2 * index);
    });
    EXPECT_GT(lapwing_gpu_calls(nullptr), 64);
    EXPECT_EQ(lapwing_gpu_calls(nullptr) + lapwing_cpu_calls(nullptr), 128);
  });
}

TEST(Sharing, EachThreadUsesItsOwnGpu) {
  with_devices("free,free,free,free", [] {
    settings::set_route(Route::gpu);
    on_threads(4, [](int index) {
      EXPECT_EQ(lapwing_set_thread_device(index), 0);
      for (int round = 0; round < 4; ++round) EXPECT_EQ(checked_call(round, 20), index);
    });
    lapwing_free_buffers();
    for (int gpu = 0; gpu < 4; ++gpu) {
      EXPECT_GT(simulator_control()->usage(gpu).launches, 0);
      EXPECT_EQ(simulator_control()->usage(gpu).bytes, 0U);
    }
  });
}

// Runs the body while another thread is in a call on the GPU that is expected to take minutes.
void while_the_gpu_is_held(FunctionRef<void()> body) {
  std::latch holding(1);
  std::latch done(1);
  const std::jthread holder([&] {
    StandIn{.routine = "dlong",
            .workload = factorization(1e6),
            .on_gpu =
                [&](auto&) {
                  holding.count_down();
                  done.wait();
                }}
        .run();
  });
  holding.wait();
  body();
  done.count_down();
}

TEST(Sharing, ACallDoesNotQueueBehindALongerOne) {
  with_devices("free", [] {
    const StandIn call{.workload = factorization(2e4)};
    while_the_gpu_is_held([&] { EXPECT_EQ(call.run().reason, Reason::gpu_occupied); });
    EXPECT_EQ(StandIn{.routine = "dlater"}.run().device, 0);
  });
}

TEST(Sharing, AChildForkedBeforeFirstUseHasTheGpu) {
  in_new_process([] {
    EXPECT_EQ(checked_call(0, 4), -1);
    settings::set_route(Route::gpu);
    in_forked_child([] { EXPECT_GE(checked_call(0, 20), 0); });
    EXPECT_GE(checked_call(0, 20), 0);
  });
}

TEST(Sharing, AChildForkedDuringACallUsesTheCpu) {
  in_new_process([] {
    favour_the_gpu();
    void* const pinned = lapwing_host_alloc(4096);
    while_the_gpu_is_held([pinned] {
      in_forked_child([pinned] {
        EXPECT_EQ(checked_call(0, 40), -1);
        EXPECT_EQ(log::last_call().reason, Reason::forked);
        lapwing_free_buffers();
        lapwing_host_free(pinned);
        lapwing_host_free(lapwing_host_alloc(4096));
        settings::set_route(Route::gpu);
        EXPECT_TRUE(contains(StandIn{}.failure().what(), "forked"));
      });
    });
    lapwing_host_free(pinned);
    EXPECT_GE(checked_call(0, 40), 0);
  });
}

TEST(Sharing, ForkWaitsForABackgroundStart) {
  in_new_process([] {
    device::registry::start_in_background(Precision::d);
    in_forked_child([] { EXPECT_EQ(StandIn{}.run().reason, Reason::forked); });
    EXPECT_NE(device::registry::chosen_if_open(), nullptr);
  });
}

TEST(Sharing, ExitWaitsForABackgroundStart) {
  in_new_process([] {
    device::registry::start_in_background(Precision::d);
    // Registered last, as CUDA's own handlers are, and so run first.
    std::atexit([] {
      if (device::StartUp::under_way()) std::_Exit(1);
    });
  });
}

TEST(Sharing, TheFirstCallMayComeFromAnExitHandler) {
  in_new_process([] {
    settings::set_route(Route::gpu);
    std::atexit([] {
      double a = 2;
      double x = 6;
      int pivot = 0;
      if (lapwing_dgesv(1, 1, &a, 1, &pivot, &x, 1) != 0 || x != 3) std::_Exit(1);
    });
  });
}

}  // namespace
}  // namespace lapwing::test
