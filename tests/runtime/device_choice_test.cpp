#include <cstdint>
#include <cstdlib>

#include "device/gpu_rates.hpp"
#include "device/process/registry.hpp"
#include "device/stream.hpp"
#include "runtime/harness.hpp"
#include "staging/transaction.hpp"
#include "support/simulation.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

namespace registry = device::registry;
using log::Reason;
using Kind = DeviceError::Kind;

// NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
void become_local_rank(const char* rank) { setenv("OMPI_COMM_WORLD_LOCAL_RANK", rank, 1); }

TEST(DeviceChoice, SkipsBusyGpus) {
  with_devices("busy,busy,exclusive,free", [] { EXPECT_EQ(StandIn{}.run().device, 2); });
}

TEST(DeviceChoice, StartsFromTheLocalRank) {
  with_devices("free,free,free", [] {
    become_local_rank("4");
    EXPECT_EQ(StandIn{}.run().device, 1);
  });
}

TEST(DeviceChoice, WrapsAroundFromABusyGpu) {
  with_devices("free,free,busy", [] {
    become_local_rank("2");
    EXPECT_EQ(StandIn{}.run().device, 0);
  });
}

TEST(DeviceChoice, UsesTheCpuWhenEveryGpuIsBusy) {
  with_devices("busy,busy", [] {
    EXPECT_EQ(StandIn{}.run().reason, Reason::no_gpu);
    EXPECT_FALSE(registry::hopeless());
    settings::set_route(Route::gpu);
    EXPECT_EQ(StandIn{}.failure().kind(), Kind::busy);
  });
}

TEST(DeviceChoice, AGpuWithoutCodeHidesNoOther) {
  with_devices("no-code,free", [] { EXPECT_EQ(StandIn{}.run().device, 1); });
  with_devices("no-code,busy", [] {
    settings::set_route(Route::gpu);
    EXPECT_EQ(StandIn{}.failure().kind(), Kind::busy);
    EXPECT_FALSE(registry::hopeless());
  });
}

TEST(DeviceChoice, GivesUpOnGpusWithoutCode) {
  with_devices("no-code,no-code", [] {
    EXPECT_EQ(StandIn{}.run().reason, Reason::no_gpu);
    EXPECT_TRUE(registry::hopeless());
    EXPECT_TRUE(contains(registry::why_hopeless(), "GPU 0 did not open: this build has no code"));
  });
}

TEST(DeviceChoice, APretendedGpuHasOnlyWhatBothHave) {
  with_devices("free", [] {
    settings::set("LAPWING_PRETEND", "T4");
    const device::Properties& gpu = registry::gpus().at(0);
    EXPECT_EQ(gpu.name, "Simulated device pretending to be T4");
    EXPECT_FALSE(gpu.has_clusters || gpu.has_fp64_tensor_kernels);
    EXPECT_EQ(gpu.shared_bytes_per_block, 64U << 10);
    EXPECT_EQ(gpu.multiprocessors, 4);
    EXPECT_NEAR(gpu.fp64_flops, 0.254e12, 1e9);
    EXPECT_THROW(settings::set("LAPWING_PRETEND", "h100"), SettingError);
  });
}

TEST(DeviceChoice, APretendedGpuHasOnlyItsOwnMemory) {
  with_devices("memory=80G", [] {
    settings::set("LAPWING_PRETEND", "T4");
    device::Device& gpu = registry::chosen();
    const device::Device::Lease lease(gpu, device::Limits::as_set());
    EXPECT_EQ(gpu.pool().available(), std::size_t{15} << 30);
  });
}

TEST(DeviceChoice, HopperDoesNotImplyFastDoublePrecision) {
  const auto is_fast = [](const char* name, int slowdown) {
    device::Properties gpu{.name = name,
                           .compute_capability = 90,
                           .multiprocessors = 78,
                           .clock_hertz = 2e9,
                           .fp64_slowdown = slowdown,
                           .has_fp64_tensor_kernels = true};
    device::derive_rates(gpu);
    EXPECT_EQ(gpu.has_fp64_tensor_kernels, gpu.fp64_flops == gpu.fp32_flops) << name;
    return gpu.has_fp64_tensor_kernels;
  };
  EXPECT_TRUE(is_fast("NVIDIA H100 80GB HBM3", 2));
  EXPECT_TRUE(is_fast("NVIDIA H200", 2));
  EXPECT_FALSE(is_fast("NVIDIA H20", 2));
  EXPECT_FALSE(is_fast("NVIDIA H20-3e", 2));
  EXPECT_FALSE(is_fast("NVIDIA H800 PCIe", 2));
  EXPECT_FALSE(is_fast("Another Hopper", 64));
}

TEST(DeviceChoice, SaysThatANamedGpuIsBusyOrMissing) {
  with_devices("free,busy", [] {
    settings::set_device(1);
    const DeviceError error = StandIn{}.failure();
    EXPECT_EQ(error.kind(), Kind::busy);
    EXPECT_TRUE(contains(error.what(), "GPU 1 is busy")) << error.what();
    settings::set_device(2);
    EXPECT_THROW(StandIn{}.run(), SettingError);
    settings::set_device(0);
    EXPECT_EQ(StandIn{}.run().device, 0);
  });
}

TEST(DeviceChoice, MovesOnFromALostGpu) {
  with_devices("free,free", [] {
    const StandIn call{
        .on_gpu = [](Transaction& transaction) { transaction.stream().synchronize(); }};
    settings::set_route(Route::gpu);
    EXPECT_EQ(call.run().device, 0);
    simulator_control()->lose(0);
    EXPECT_EQ(call.failure().kind(), Kind::lost);
    EXPECT_EQ(call.run().device, 1);
    simulator_control()->lose(1);
    settings::set_route(Route::automatic);
    EXPECT_EQ(call.run().reason, Reason::device_failed);
    EXPECT_EQ(call.run().reason, Reason::no_gpu);
    EXPECT_TRUE(registry::hopeless());
  });
}

TEST(DeviceChoice, ExplainsAModuleThatDoesNotLoad) {
  in_new_process([] {
    settings::set("LAPWING_DEVICE_MODULE", "/no/such/module.so");
    EXPECT_EQ(StandIn{}.run().reason, Reason::no_gpu);
    settings::set_route(Route::gpu);
    EXPECT_TRUE(contains(StandIn{}.failure().what(), "LAPWING_DEVICE_MODULE"));
  });
}

TEST(HostMemory, IsPinnedWhenThereIsAGpu) {
  void* const memory = registry::allocate_host(1000);
  EXPECT_EQ(registry::platform().locate(memory, 1000).kind, device::Location::Kind::pinned);
  registry::release_host(memory);
  EXPECT_EQ(registry::platform().locate(memory, 1000).kind, device::Location::Kind::pageable);
}

TEST(HostMemory, IsPlainWithoutOne) {
  with_devices("none", [] {
    void* const memory = registry::allocate_host(1000);
    EXPECT_NE(memory, nullptr);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(memory) % 64, 0U);
    registry::release_host(memory);
    registry::release_host(nullptr);
  });
}

}  // namespace
}  // namespace lapwing::test
