#include "drivers/routing/rehearsal.hpp"

#include <cmath>
#include <semaphore>
#include <thread>

#include "api/descriptors/rehearse.hpp"
#include "device/process/registry.hpp"
#include "host/lapack.hpp"
#include "runtime/harness.hpp"
#include "support/sample.hpp"

namespace lapwing::test {
namespace {

using drivers::routing::OtherThreads;
using drivers::routing::Rehearsal;

// A library whose dgesv takes those seconds at orders 128, 256, 512 and 1024.
struct TimedLibrary {
  std::array<double, 4> seconds;
  OtherThreads other_threads;
  double spent = 0;
  double first_run_extra = 0;

  std::optional<Rehearsal> operator()(double /*factor*/, Index order) {
    const double taken = seconds.at(std::ilogb(order / 128)) + std::exchange(first_run_extra, 0);
    spent += taken;
    return Rehearsal{factorization(static_cast<double>(order)).flops, taken, other_threads};
  }

  double predict(double n) {
    const auto rehearse = [this](double factor, Index order) { return (*this)(factor, order); };
    return drivers::routing::rehearsed_seconds(factorization(n), rehearse, 0.45);
  }
};

// OpenBLAS on 16 Xeon cores, which at order 4096 takes 0.93 s on one thread and 0.09 s on all.
constexpr std::array serial_seconds{0.15e-3, 0.67e-3, 4.65e-3, 25.3e-3};
constexpr std::array threaded_seconds{0.15e-3, 0.64e-3, 3.72e-3, 8.62e-3};

TEST(Rehearsal, TellsASerialLibraryFromAThreadedOne) {
  for (const OtherThreads other_threads : {OtherThreads::none, OtherThreads::unknown}) {
    EXPECT_NEAR((TimedLibrary{serial_seconds, other_threads}.predict(4096)), 0.85, 0.15);
  }
  for (const OtherThreads other_threads : {OtherThreads::helpers, OtherThreads::unknown}) {
    EXPECT_NEAR((TimedLibrary{threaded_seconds, other_threads}.predict(4096)), 0.1, 0.02);
  }
}

TEST(Rehearsal, CostsLittleAndIgnoresAColdFirstRun) {
  TimedLibrary library{threaded_seconds, OtherThreads::helpers};
  EXPECT_EQ(library.predict(700), 0);
  EXPECT_EQ(library.spent, 0);
  library.predict(4096);
  EXPECT_LT(library.spent, 0.01 * 0.09);
  library.first_run_extra = 0.05;
  EXPECT_LT(library.predict(4096), 0.12);
}

TEST(Rehearsal, SeesWhoWorked) {
  in_new_process([] {
    using drivers::routing::time_rehearsal;
    std::binary_semaphore asked(0), done(0);
    const std::jthread helper([&] {
      done.release();
      asked.acquire();
      done.release();
      asked.acquire();
    });
    done.acquire();
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    EXPECT_EQ(time_rehearsal(1, [] {}).other_threads, OtherThreads::none);
    const auto with_helper = [&] {
      asked.release();
      done.acquire();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    EXPECT_EQ(time_rehearsal(1, with_helper).other_threads, OtherThreads::helpers);
    asked.release();
  });
}

TEST(Rehearsal, StartsTheGpuForTheFirstCallOnlyIfTheLibraryIsSlow) {
  with_devices("free", [] {
    settings::set("LAPWING_TUNING", "routing.core_mflops=500000");
    const auto call_on = [](std::string_view name, TimedLibrary library) {
      return StandIn{.routine = name, .workload = factorization(4096), .rehearse = library}.run();
    };
    EXPECT_EQ(call_on("dthreaded", {threaded_seconds, OtherThreads::helpers}).device, -1);
    EXPECT_EQ(device::registry::chosen_if_open(), nullptr);
    // Where it then runs depends on the simulated link's measured rate, and so on the load.
    call_on("dserial", {serial_seconds, OtherThreads::none});
    EXPECT_NE(device::registry::chosen_if_open(), nullptr);
  });
}

TEST(Rehearsal, SuitsEveryRoutineAndLeavesItsArraysAlone) {
  int rehearsed = 0;
  int routines = 0;
  for (const api::Routine* const routine : routines_with_drivers("dz")) {
    if (!repays_the_link(routine->signature.kind) || routine->on_cpu) continue;
    const Sample sample = Sample::draw(*routine, 24, 40);
    SCOPED_TRACE(sample.text());
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a call writes through const.
    const Sample before = sample;
    const auto function = [&] { return host::routine(routine->name); };
    const auto rehearsal = api::rehearse(sample.call(), function, 0.5, 8);
    EXPECT_TRUE(sample.same_as(before));
    ++routines;
    if (!rehearsal) continue;
    ++rehearsed;
    EXPECT_LT(rehearsal->flops, routine->signature.flops(sample.call().arguments()));
  }
  // The rest take a callback, or need a structure that made-up arrays lack.
  EXPECT_GT(rehearsed, 0.85 * routines);
}

}  // namespace
}  // namespace lapwing::test
