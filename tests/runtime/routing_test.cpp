// The model and its corrections, with made-up times: nothing here reads a clock.
#include <algorithm>
#include <cmath>

#include "drivers/routing/history.hpp"
#include "drivers/routing/model.hpp"
#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

using namespace drivers::routing;
using drivers::Workload;
using log::Reason;

constexpr Machine server{16, 60e9, 60e12, 60e12, 35e9};
constexpr Policy policy{.start_up = 1, .trial_share = 0.03};

Workload product(double m, double n, double k, Precision precision = Precision::d) {
  const double entry = precision == Precision::d ? 8 : 4;
  return {drivers::Kind::product, precision, 2 * m * n * k, 1, entry * (m * k + k * n + m * n)};
}

TEST(RoutingModel, PutsTheCrossoverWhereItWasMeasured) {
  EXPECT_FALSE(estimate(factorization(256), server).favours_gpu());
  EXPECT_FALSE(estimate(factorization(1024), server).favours_gpu());
  EXPECT_TRUE(estimate(factorization(2048), server).favours_gpu());
  // Seconds for dgetrf on 16 Xeon cores.
  for (const auto& [n, seconds] : {std::pair{1024, 0.0045}, {4096, 0.123}, {16384, 5.15}}) {
    EXPECT_NEAR(estimate(factorization(n), server).cpu / seconds, 1, 0.2);
  }
}

TEST(RoutingModel, CountsTheLink) {
  EXPECT_TRUE(estimate(product(4096, 4096, 4096), server).favours_gpu());
  EXPECT_FALSE(estimate(product(50000, 50000, 8), server).favours_gpu());
}

TEST(RoutingModel, UsesTheRealDoublePrecisionRate) {
  const Machine desktop{16, 60e9, 30e12, 30e12 / 64, 35e9};
  EXPECT_FALSE(estimate(product(8192, 8192, 8192), desktop).favours_gpu());
  EXPECT_TRUE(estimate(product(8192, 8192, 8192, Precision::s), desktop).favours_gpu());
}

// A run of equal calls, whose true times may differ from the model's.
struct Job {
  static constexpr double flops = 1e10;
  Estimate modelled;
  History history{};

  // Returns the time taken over that of the faster side.
  double run(int calls, Estimate truth) {
    double total = 0;
    for (int call = 0; call < calls; ++call) {
      if (history.choose(flops, expected(), 0, policy) == Reason::none) {
        history.observe_gpu(flops, modelled.gpu, truth.gpu);
        total += truth.gpu;
      } else {
        history.observe_cpu(flops, modelled.cpu, truth.cpu);
        total += truth.cpu;
      }
    }
    return total / (calls * std::min(truth.cpu, truth.gpu));
  }

  Estimate expected() const { return history.correct(flops, modelled); }
};

TEST(RoutingHistory, SettlesOnTheFasterSideWhateverTheModelSays) {
  for (const double cpu_error : {0.1, 0.5, 1.0, 2.0, 10.0}) {
    for (const double gpu_error : {0.1, 0.5, 1.0, 2.0, 10.0}) {
      for (const Estimate truth : {Estimate{0.01, 0.03}, Estimate{0.03, 0.01}}) {
        Job job{{truth.cpu * cpu_error, truth.gpu * gpu_error}};
        job.run(2000, truth);
        EXPECT_LT(job.run(1000, truth), 1.05) << cpu_error << ' ' << gpu_error << ' ' << truth.cpu;
      }
    }
  }
}

TEST(RoutingHistory, FollowsAGpuThatSlowsAndRecovers) {
  Job job{{0.03, 0.01}};
  job.run(100, {0.03, 0.01});
  job.run(2, {0.03, 0.1});
  EXPECT_FALSE(job.expected().favours_gpu());
  job.run(200, {0.03, 0.01});
  EXPECT_TRUE(job.expected().favours_gpu());
}

TEST(RoutingHistory, IgnoresKernelLoadingAndOneSlowCall) {
  Job job{{0.03, 0.01}};
  job.history.observe_gpu(Job::flops, 0.01, 5);
  job.history.observe_gpu(Job::flops, 0.01, 0.2);
  EXPECT_NEAR(job.expected().gpu, 0.01, 1e-6);
}

TEST(RoutingHistory, BelievesAVerySlowCpuLibraryAtOnce) {
  Job job{{0.01, 0.02}};
  job.history.observe_cpu(Job::flops, 0.01, 5);
  EXPECT_GT(job.expected().cpu, 4);
  EXPECT_GT(job.history.correct(8 * Job::flops, {0.08, 0.1}).cpu, 1);
}

TEST(RoutingHistory, LoadsARoutinesKernelsOnlyWhenThatPays) {
  History history{};
  for (int call = 0; call < 3; ++call) {
    EXPECT_EQ(history.choose(1e9, {0.04, 0.01}, 0, policy), Reason::start_up);
  }
  EXPECT_EQ(history.choose(1e9, {0.04, 0.01}, 0, policy), Reason::none);
}

TEST(RoutingHistory, CountsTheWaitForOtherThreads) {
  History history{};
  EXPECT_EQ(history.choose(1e12, {2, 0.2}, 1, policy), Reason::none);
  EXPECT_EQ(history.choose(1e12, {2, 0.2}, 2, policy), Reason::gpu_occupied);
}

}  // namespace
}  // namespace lapwing::test
