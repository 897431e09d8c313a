#include "drivers/execute.hpp"

#include <dlfcn.h>

#include <cfenv>
#include <chrono>
#include <thread>

#include "device/process/registry.hpp"
#include "device/process/start_up.hpp"
#include "runtime/harness.hpp"
#include "staging/transaction.hpp"

namespace lapwing::test {
namespace {

namespace registry = device::registry;
using log::Reason;
using Kind = DeviceError::Kind;

StandIn failing(Kind kind) {
  return {.on_gpu = [kind](Transaction&) { throw DeviceError(kind, "planted"); }};
}

bool module_is_loaded() {
  return dlopen(settings::device_module(), RTLD_LAZY | RTLD_NOLOAD) != nullptr;
}

TEST(Execute, FollowsTheRoute) {
  with_devices("free", [] {
    const StandIn small{.workload = factorization(8)};
    EXPECT_EQ(small.run().reason, Reason::cpu_faster);
    settings::set_route(Route::cpu);
    EXPECT_EQ(StandIn{}.run().reason, Reason::route_cpu);
    settings::set_route(Route::gpu);
    EXPECT_EQ(StandIn{.has_gpu_route = false}.run().reason, Reason::no_gpu_route);
    StandIn streaming;
    streaming.workload.kind = drivers::Kind::streaming;
    EXPECT_EQ(streaming.run().reason, Reason::no_gpu_route);
    EXPECT_FALSE(module_is_loaded());
    EXPECT_EQ(small.run().device, 0);
    EXPECT_TRUE(module_is_loaded());
  });
}

TEST(Execute, FallsBackOnlyOnTheAutomaticRoute) {
  with_devices("free", [] {
    EXPECT_EQ(failing(Kind::out_of_memory).run().reason, Reason::out_of_memory);
    EXPECT_EQ(failing(Kind::failed).run().reason, Reason::device_failed);
    EXPECT_EQ(StandIn{}.run().device, 0);
    settings::set_route(Route::gpu);
    EXPECT_EQ(failing(Kind::out_of_memory).failure().kind(), Kind::out_of_memory);
  });
}

TEST(Execute, OwnsUpToAWriteThatItCannotUndo) {
  with_devices("free", [] {
    double result = 0;
    const StandIn call{.on_gpu = [&result](Transaction& transaction) {
      const double value = 1;
      transaction.with_recovery(
          [&] { transaction.store_from_host<double>({&value, 1}, {&result, 1}); }, [] {});
      throw DeviceError(Kind::out_of_memory, "planted");
    }};
    const DeviceError error = call.failure();
    EXPECT_EQ(error.kind(), Kind::failed);
    EXPECT_TRUE(contains(error.what(), "partly written"));
  });
}

TEST(Execute, PassesOnOrRefusesNonFiniteInput) {
  with_devices("free", [] {
    for (const Route route : {Route::automatic, Route::gpu}) {
      settings::set_route(route);
      StandIn call{.on_gpu = [](Transaction&) { throw NonFiniteInput{nullptr}; }};
      EXPECT_EQ(call.run().reason, Reason::non_finite);
      call.on_non_finite = drivers::OnNonFinite::refuse;
      EXPECT_THROW(call.run(), NonFiniteInput);
    }
  });
}

TEST(Execute, HoldsNoLeaseWhileTheCpuWorks) {
  with_devices("free", [] {
    StandIn call = failing(Kind::failed);
    call.on_cpu = [](Transaction* transaction) {
      EXPECT_EQ(transaction, nullptr);
      EXPECT_EQ(StandIn{.routine = "dinner"}.run().device, 0);
    };
    EXPECT_EQ(call.run().reason, Reason::device_failed);
  });
}

TEST(Execute, KeepsDeviceArraysOnTheGpuOrMirrorsThem) {
  with_devices("free", [] {
    StandIn call{.workload = factorization(2), .memory = Memory::device};
    EXPECT_EQ(call.run().device, 0);
    call.has_gpu_route = false;
    call.on_cpu = [](Transaction* transaction) { EXPECT_NE(transaction, nullptr); };
    EXPECT_EQ(call.run().reason, Reason::no_gpu_route);
    call = failing(Kind::failed);
    call.memory = Memory::device;
    EXPECT_EQ(call.failure().kind(), Kind::failed);
  });
}

TEST(Execute, LeavesTheFloatingPointFlagsAlone) {
  with_devices("free", [] {
    std::feclearexcept(FE_ALL_EXCEPT);
    StandIn{.on_gpu = [](Transaction&) { std::feraiseexcept(FE_INVALID); }}.run();
    EXPECT_EQ(std::fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_UNDERFLOW), 0);
  });
}

TEST(Execute, StartsTheGpuOnceMissedSavingsPayForIt) {
  with_devices("free", [] {
    settings::set("LAPWING_TUNING", "routing.start_up_ms=4000000,routing.core_mflops=1000");
    // A name for each call, so that the stand-in's speed teaches the model nothing.
    static const std::string names(1000, 'x');
    std::size_t calls = 0;
    while (!device::StartUp::under_way() && registry::chosen_if_open() == nullptr) {
      ASSERT_LT(++calls, names.size());
      if (calls == 2) {
        EXPECT_FALSE(module_is_loaded());
      }
      const StandIn call{std::string_view(names).substr(0, calls), factorization(3000)};
      ASSERT_EQ(call.run().reason, Reason::start_up);
    }
    EXPECT_GT(calls, 2U);
    while (device::StartUp::under_way()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    EXPECT_NE(registry::chosen_if_open(), nullptr);
  });
}

TEST(Execute, SetsTheDropInsGate) {
  with_devices("none", [] {
    const StandIn small{.workload = factorization(8)};
    const auto gate_after_a_call = [&small] {
      EXPECT_EQ(settings::forward_below_flops, 0);
      small.run();
      return settings::forward_below_flops.load();
    };
    EXPECT_EQ(gate_after_a_call(), 2e6);
    settings::set_log_level(LogLevel::summary);
    EXPECT_EQ(gate_after_a_call(), 0);
    settings::set_log_level(LogLevel::none);
    EXPECT_EQ(StandIn{}.run().reason, Reason::no_gpu);
    small.run();
    EXPECT_TRUE(settings::forwards_at_once(1e30));
    settings::set_route(Route::gpu);
    EXPECT_EQ(small.failure().kind(), Kind::unavailable);
    EXPECT_FALSE(settings::forwards_at_once(0));
  });
}

}  // namespace
}  // namespace lapwing::test
