// Fails each allocation, copy, launch and wait of a call in turn, for every routine with a driver.
#include <string>

#include "faults/child.hpp"
#include "support/sample.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

using simulator::Fault;
using simulator::Step;

constexpr Index never = Index{1} << 40;

// A call with the results that it gives, undisturbed, on each side. Both are repeatable.
class Trial {
 public:
  explicit Trial(const Sample& input) : input_(input), on_gpu_(input), on_cpu_(input) {
    lapwing_set_route(LAPWING_ROUTE_GPU);
    gpu_status_ = on_gpu_.run();
    cpu_status_ = on_cpu_.run_on_cpu();
    EXPECT_GE(gpu_status_, 0) << lapwing_last_error();
  }

  // Returns whether the call went on long enough to meet the fault.
  bool meet(const Fault& fault, int route) const {
    LAPWING_TRACE("step", static_cast<int>(fault.step), "number", fault.countdown, "route", route);
    lapwing_set_route(route);
    Sample sample = input_;
    bool struck = false;
    const int status = sample.run([&](FunctionRef<int()> call) {
      if (fault.step == Step::allocation) lapwing_free_buffers();
      simulator_control()->arm(fault);
      const int result = call();
      struck = simulator_control()->disarm();
      return result;
    });
    if (status >= 0) {
      const bool on_cpu = lapwing_last_device() < 0;
      EXPECT_TRUE(!on_cpu || (struck && route == LAPWING_ROUTE_AUTO));
      EXPECT_EQ(status, on_cpu ? cpu_status_ : gpu_status_);
      EXPECT_TRUE(sample.same_as(on_cpu ? on_cpu_ : on_gpu_)) << "Wrong numbers, and no error";
    } else {
      EXPECT_TRUE(struck);
      expect_clear_error(fault, route, status, sample);
    }
    return struck;
  }

  void expect_the_gpu_still_works() const {
    EXPECT_FALSE(meet({Step::launch, never}, LAPWING_ROUTE_GPU));
  }

  void expect_the_cpu_takes_over() const {
    const ScopedTuning ordinary_routing("routing.gpu_first=0");
    lapwing_set_route(LAPWING_ROUTE_GPU);
    EXPECT_EQ(Sample(input_).run(), LAPWING_ERROR_DEVICE);
    lapwing_set_route(LAPWING_ROUTE_AUTO);
    Sample sample = input_;
    EXPECT_EQ(sample.run(), cpu_status_) << lapwing_last_error();
    EXPECT_TRUE(sample.same_as(on_cpu_));
  }

 private:
  void expect_clear_error(const Fault& fault, int route, int status, const Sample& sample) const {
    const std::string message = lapwing_last_error();
    SCOPED_TRACE(message);
    const bool memory_was_short = fault.step == Step::allocation && !fault.loses_device;
    const bool blames_memory = memory_was_short && message.find("memory") != std::string::npos;
    EXPECT_TRUE(blames_memory || message.find("simulated") != std::string::npos) << "No cause";
    EXPECT_EQ(status, memory_was_short ? LAPWING_ERROR_DEVICE_MEMORY : LAPWING_ERROR_DEVICE);
    if (in_device_form()) return;
    const bool partly_written = message.find("partly written") != std::string::npos;
    EXPECT_TRUE(partly_written || sample.same_as(input_)) << "The arrays have changed";
    EXPECT_TRUE(partly_written || route == LAPWING_ROUTE_GPU) << "The CPU did not take over";
  }

  Sample input_;
  Sample on_gpu_;
  Sample on_cpu_;
  int gpu_status_;
  int cpu_status_;
};

void expect_no_leak() {
  lapwing_free_buffers();
  EXPECT_EQ(simulator_control()->usage(0).allocations, 0U);
  EXPECT_EQ(simulator_control()->usage(0).pinned_bytes, 0U);
}

// Every step up to a point, and then a thinning selection.
Index after(Index k, Index all_up_to) { return k + 1 + random_index(0, k / all_up_to); }

void sweep(const Sample& sample, int route, Index all_up_to = never) {
  SCOPED_TRACE(sample.text());
  const Trial trial(sample);
  Index faults = 0;
  for (const Step step : {Step::allocation, Step::copy, Step::launch}) {
    // After one failed allocation the pool empties its cache and succeeds.
    const bool persists = step == Step::allocation;
    for (Index k = 1; !testing::Test::HasFailure() && trial.meet({step, k, false, persists}, route);
         k = after(k, all_up_to)) {
      ++faults;
    }
  }
  EXPECT_GT(faults, 0);
  trial.expect_the_gpu_still_works();
  expect_no_leak();
}

void lose_the_device_at_each_wait(const Sample& sample) {
  SCOPED_TRACE(sample.text());
  // Whenever a device dies, a wait is where the host hears of it.
  for (Index k = 1; !testing::Test::HasFailure(); k = after(k, 3)) {
    const bool struck = in_child([&] {
      const ScopedTuning threads(k % 2 == 0 ? "transfer.shared_from_bytes=0" : "");
      const Trial trial(sample);
      if (!trial.meet({Step::wait, k, true}, LAPWING_ROUTE_AUTO)) return false;
      trial.expect_the_cpu_takes_over();
      expect_no_leak();
      return true;
    });
    EXPECT_TRUE(struck || k > 1);
    if (!struck) break;
  }
}

class Faults : public testing::TestWithParam<const api::Routine*> {
 protected:
  void SetUp() override { LAPWING_NEEDS_SIMULATOR(); }
  static bool takes_host_pointers() { return repays_the_link(GetParam()->signature.kind); }

 private:
  ScopedTuning tuning_{"block=3,routing.gpu_first=1,transfer.slot_bytes=4096"};
};

TEST_P(Faults, EndInTheRightAnswerOrAClearError) {
  const Sample sample = Sample::draw(*GetParam(), 7, 8);
  in_child([&] {
    if (takes_host_pointers()) {
      sweep(sample, LAPWING_ROUTE_GPU);
      // Through the staging threads, finished blocks go home while the work goes on.
      const ScopedTuning threads("transfer.shared_from_bytes=0");
      sweep(sample, LAPWING_ROUTE_AUTO);
    }
    const DeviceForm on_device;
    sweep(sample, LAPWING_ROUTE_AUTO);
    return true;
  });
}

TEST_P(Faults, ThatLoseTheDeviceLeaveTheCpuWorking) {
  if (!takes_host_pointers()) return;
  const Sample sample = Sample::draw(*GetParam(), 7, 8);
  lose_the_device_at_each_wait(sample);
}

// Each driver is one template, so one precision shows its handling of faults.
INSTANTIATE_TEST_SUITE_P(, Faults, testing::ValuesIn(routines_with_drivers("d")),
                         [](const auto& test) { return test.param->name; });

class FaultsOutOfCore : public testing::TestWithParam<const api::Routine*> {
 protected:
  static constexpr Index order = 64;

  void SetUp() override {
    LAPWING_NEEDS_SIMULATOR();
    lapwing_set_memory_limit(order * order * sizeof(double) * 3 / 4);
  }
  void TearDown() override { lapwing_set_memory_limit(0); }

 private:
  ScopedTuning tuning_{"out_of_core.block=4,routing.gpu_first=1"};
};

TEST_P(FaultsOutOfCore, EndInTheRightAnswerOrAClearError) {
  const Sample sample = Sample::draw(*GetParam(), order, order + 3);
  in_child([&] {
    sweep(sample, LAPWING_ROUTE_AUTO, 8);
    return true;
  });
  lose_the_device_at_each_wait(sample);
}

INSTANTIATE_TEST_SUITE_P(, FaultsOutOfCore, testing::ValuesIn(routines_that_go_out_of_core("d")),
                         [](const auto& test) { return test.param->name; });

}  // namespace
}  // namespace lapwing::test
