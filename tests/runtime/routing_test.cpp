// The model and its corrections, with made-up times: nothing here reads a clock.
#include <algorithm>
#include <cmath>
#include <optional>

#include "drivers/routing/history.hpp"
#include "drivers/routing/model.hpp"
#include "drivers/routing/start_policy.hpp"
#include "os/queue_place.hpp"
#include "os/threads.hpp"
#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

using namespace drivers::routing;
using drivers::Workload;
using log::Reason;

constexpr Machine server{16, 60e9, 60e12, 60e12, 35e9, 90e9};
constexpr Policy policy{.loading = 0.01, .trial_share = 0.03};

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

// A Lyapunov solver's first call, after which it has only trsyl to gain from.
TEST(RoutingModel, OneSchurFormOfOrder1200PaysForTheStart) {
  constexpr auto kind = drivers::Kind::nonsymmetric_eigen;
  const auto gees = [](double n) {
    return estimate({kind, Precision::d, 22 * n * n * n, n, 24 * n * n}, server);
  };
  const double price = StartPolicy::price_of_waiting(0.3, 0.3 * loading_share(kind));
  EXPECT_GT(gees(1200).saving(), price);
  EXPECT_LT(gees(800).saving(), price);
  EXPECT_FALSE(gees(128).favours_gpu());
}

TEST(RoutingModel, CountsTheLink) {
  EXPECT_TRUE(estimate(product(4096, 4096, 4096), server).favours_gpu());
  EXPECT_FALSE(estimate(product(50000, 50000, 8), server).favours_gpu());
}

TEST(RoutingModel, LeavesBatchesOfSmallMatricesToManyCores) {
  constexpr double count = 10000;
  constexpr double n = 64;
  constexpr double bytes = 8 * n * n * count;
  constexpr double cube = n * n * n * count;
  using drivers::Kind;
  Machine one_core = server;
  one_core.cpu_threads = 1;
  // Seconds for getrf, potrf and gemm on 16 Xeon cores.
  for (const auto& [batch, seconds] :
       {std::pair{Workload{Kind::batch_solver, Precision::d, 2 * cube / 3, n, 2 * bytes}, 0.0205},
        {{Kind::batch_solver, Precision::d, cube / 3, n, 2 * bytes}, 0.015},
        {{Kind::product, Precision::d, 2 * cube, 1, 3 * bytes}, 0.0151}}) {
    EXPECT_NEAR(estimate(batch, server).cpu / seconds, 1, 0.2);
    EXPECT_FALSE(estimate(batch, server).favours_gpu());
    EXPECT_TRUE(estimate(batch, one_core).favours_gpu());
  }
}

TEST(RoutingModel, UsesTheRealDoublePrecisionRate) {
  const Machine desktop{16, 60e9, 30e12, 30e12 / 64, 35e9, 90e9};
  EXPECT_FALSE(estimate(product(8192, 8192, 8192), desktop).favours_gpu());
  EXPECT_TRUE(estimate(product(8192, 8192, 8192, Precision::s), desktop).favours_gpu());
}

TEST(RoutingModel, CountsEmulationOnlyForDeepProducts) {
  const Machine native{16, 60e9, 30e12, 30e12 / 64, 35e9, 90e9};
  Machine emulating = native;
  emulating.gpu_emulated_flops = 4e12;
  EXPECT_TRUE(estimate(product(8192, 8192, 8192), emulating).favours_gpu());
  EXPECT_EQ(estimate(product(8192, 8192, 32), emulating).gpu,
            estimate(product(8192, 8192, 32), native).gpu);
}

TEST(RoutingModel, ChargesWorkThatMemoryBoundsByTheBandwidth) {
  Workload reduction = product(8192, 8192, 8192, Precision::s);
  reduction.kind = drivers::Kind::reduction;
  Machine narrow = server;
  narrow.gpu_memory_bytes /= 4;
  EXPECT_GT(estimate(reduction, narrow).gpu, 3 * estimate(reduction, server).gpu);
}

TEST(RoutingModel, CountsOnlyTheBytesThatMove) {
  const Workload thin = product(16384, 32, 16384);
  Workload cached = thin;
  Workload kept = thin;
  cached.cached_bytes = kept.kept_bytes = 8.0 * 16384 * 16384;
  EXPECT_FALSE(estimate(thin, server).favours_gpu());
  EXPECT_TRUE(estimate(cached, server).favours_gpu());
  EXPECT_LT(estimate(kept, server).gpu, estimate(cached, server).gpu / 5);
}

TEST(RoutingModel, LeavesToEachOfManyRanksOnlyItsShareOfTheGpu) {
  constexpr Machine alone{1, 60e9, 60e12, 60e12, 5e9, 8e9, 1};
  constexpr Machine one_of_sixteen{1, 60e9, 60e12, 60e12, 2e9, 8e9, 16};
  EXPECT_TRUE(estimate(product(2048, 2048, 256), alone).favours_gpu());
  EXPECT_FALSE(estimate(product(2048, 2048, 64), one_of_sixteen).favours_gpu());
}

TEST(StartPolicy, WaitsForMoreThanOneCallThatWouldHaveGained) {
  StartPolicy one_system;
  one_system.note_missed(0.25);
  EXPECT_FALSE(one_system.pays_in_background(0.3));
  EXPECT_FALSE(one_system.pays_in_background(0.3, 0.005));
  EXPECT_TRUE(one_system.pays_in_background(0.3, 0.04));

  StartPolicy small_calls;
  for (int call = 0; call < 45; ++call) small_calls.note_missed(0.001);
  EXPECT_FALSE(small_calls.pays_in_background(0.3));
  for (int call = 0; call < 10; ++call) small_calls.note_missed(0.001);
  EXPECT_TRUE(small_calls.pays_in_background(0.3));
}

TEST(StartPolicy, AsksMoreOfManyProcesses) {
  StartPolicy rank;
  for (int call = 0; call < 20; ++call) rank.note_missed(0.05);
  EXPECT_TRUE(rank.pays_in_background(4 * 0.3, 0, 4));
  EXPECT_FALSE(rank.pays_in_background(16 * 0.3, 0, 16));
}

TEST(StartQueue, CountsThePlacesThatAreHeld) {
  const int queue = 4096 + os::process_id();
  std::optional<os::QueuePlace> first(std::in_place, queue);
  EXPECT_EQ(first->others_ahead(), 0);
  const os::QueuePlace second(queue);
  EXPECT_EQ(second.others_ahead(), 1);
  EXPECT_EQ(os::QueuePlace(queue).others_ahead(), 2);
  first.reset();
  EXPECT_EQ(os::QueuePlace(queue).others_ahead(), 0);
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
      if (history.choose(flops, modelled, 0, policy) == Reason::none) {
        history.observe_gpu(flops, modelled, truth.gpu);
        total += truth.gpu;
      } else {
        history.observe_cpu(flops, modelled, truth.cpu);
        total += truth.cpu;
      }
    }
    return total / (calls * std::min(truth.cpu, truth.gpu));
  }

  Estimate expected() const { return history.correct(flops, modelled); }
};

TEST(RoutingHistory, CountsWhatAChangeOfSideCostsLaterCalls) {
  constexpr Estimate truth{2e-4, 3e-4};
  constexpr Policy threaded{.loading = 0, .trial_share = 0.03, .switching = 0.02};
  History history;
  int changes = 0;
  bool was_on_gpu = false;
  for (int call = 0; call < 10000; ++call) {
    const bool on_gpu = history.choose(Job::flops, truth, 0, threaded) == Reason::none;
    on_gpu ? history.observe_gpu(Job::flops, truth, truth.gpu)
           : history.observe_cpu(Job::flops, truth, truth.cpu);
    changes += on_gpu && !was_on_gpu ? 1 : 0;
    was_on_gpu = on_gpu;
  }
  EXPECT_GE(changes, 1);
  EXPECT_LE(changes, 6);
}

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

TEST(RoutingHistory, SettlesANearTieWithinAFewCalls) {
  for (const Estimate truth : {Estimate{0.008, 0.0035}, Estimate{0.0035, 0.008}}) {
    // The model has them level, or slightly the wrong way round.
    for (const Estimate model : {Estimate{0.008, 0.008}, Estimate{0.008, 0.0065}}) {
      Job job{truth.cpu > truth.gpu ? Estimate{model.gpu, model.cpu} : model};
      job.history.observe_gpu(Job::flops, job.modelled, 1);
      job.run(6, truth);
      EXPECT_EQ(job.expected().favours_gpu(), truth.favours_gpu()) << truth.cpu << ' ' << model.gpu;
    }
  }
}

TEST(RoutingHistory, DoesNotTakeOneEasyMatrixForTheRule) {
  Job job{{0.7, 0.2}};
  job.history.observe_cpu(Job::flops, job.modelled, 0.004);
  for (const double factor : {1.0, 0.3, 4.0}) {
    EXPECT_TRUE(job.history.correct(factor * Job::flops, job.modelled).favours_gpu());
  }
  EXPECT_LT(job.run(10, {0.7, 0.2}), 1.01);

  // After many, one hard matrix is enough.
  for (int call = 0; call < 5; ++call) job.history.observe_cpu(Job::flops, job.modelled, 0.004);
  EXPECT_FALSE(job.expected().favours_gpu());
  job.history.observe_cpu(Job::flops, job.modelled, 0.7);
  EXPECT_TRUE(job.expected().favours_gpu());
}

TEST(RoutingHistory, JudgesShortCallsOnceTheirThreadsAreAwake) {
  constexpr Estimate modelled{1e-4, 2e-4};
  History history{};
  for (int call = 0; call < 24; ++call) history.observe_cpu(Job::flops, modelled, 1e-3);
  ASSERT_TRUE(history.correct(Job::flops, modelled).favours_gpu());
  int on_gpu = 0;
  bool is_awake = false;
  for (int call = 0; call < 5000; ++call) {
    const bool takes_gpu = history.choose(Job::flops, modelled, 0, policy) == Reason::none;
    on_gpu += takes_gpu ? 1 : 0;
    takes_gpu ? history.observe_gpu(Job::flops, modelled, 2.6e-4)
              : history.observe_cpu(Job::flops, modelled, is_awake ? 1.4e-4 : 5e-4);
    is_awake = !takes_gpu;
  }
  EXPECT_LT(on_gpu, 1000);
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
  job.history.observe_gpu(Job::flops, job.modelled, 5);
  job.history.observe_gpu(Job::flops, job.modelled, 0.2);
  EXPECT_NEAR(job.expected().gpu, 0.01, 1e-6);
}

TEST(RoutingHistory, BelievesAVerySlowCpuLibraryAtOnce) {
  Job job{{0.01, 0.02}};
  job.history.observe_cpu(Job::flops, job.modelled, 5);
  EXPECT_GT(job.expected().cpu, 4);
  EXPECT_GT(job.history.correct(8 * Job::flops, {0.08, 0.1}).cpu, 1);
}

TEST(RoutingHistory, LoadsARoutinesKernelsOnlyWhenThatPays) {
  constexpr Policy slow_to_load{.loading = 0.1, .trial_share = 0.03};
  History history{};
  for (int call = 0; call < 3; ++call) {
    EXPECT_EQ(history.choose(1e9, {0.04, 0.01}, 0, slow_to_load), Reason::start_up);
  }
  EXPECT_EQ(history.choose(1e9, {0.04, 0.01}, 0, slow_to_load), Reason::none);
}

TEST(RoutingHistory, CountsTheWaitForOtherThreads) {
  History history{};
  EXPECT_EQ(history.choose(1e12, {2, 0.2}, 1, policy), Reason::none);
  EXPECT_EQ(history.choose(1e12, {2, 0.2}, 2, policy), Reason::gpu_occupied);
}

}  // namespace
}  // namespace lapwing::test
