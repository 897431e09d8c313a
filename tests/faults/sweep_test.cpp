// Fails each allocation, copy, launch and wait of a call in turn, for every routine with a driver.
#include "faults/child.hpp"
#include "faults/trial.hpp"

namespace lapwing::test {
namespace {

using simulator::Step;

// Every step up to a point, and then a thinning selection.
Index after(Index k, Index all_up_to) { return k + 1 + random_index(0, k / all_up_to); }

void sweep(const Sample& sample, int route, Index all_up_to = never) {
  SCOPED_TRACE(sample.text());
  Trial trial(sample);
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
      Trial trial(sample);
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
  ScopedTuning tuning_{
      "accuracy.hand_over=0,block=3,routing.gpu_first=1,transfer.slot_bytes=4096,"
      "batch.part_members=1,batch.part_bytes=1"};
};

TEST_P(Faults, EndInTheRightAnswerOrAClearError) {
  const Sample sample = draw_for_faults(*GetParam(), 7, 8);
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
  const Sample sample = draw_for_faults(*GetParam(), 7, 8);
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

TEST_P(FaultsOutOfCore, EndInTheRightAnswer) {
  const Sample sample = draw_for_faults(*GetParam(), order, order + 3);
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
