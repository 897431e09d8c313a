#include <cstdint>
#include <cstdlib>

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

TEST(DeviceChoice, DoesWithoutAGeevThatTheVendorLacks) {
  with_devices("free,no-geev", [] {
    settings::set_route(Route::gpu);
    const Matrix<double> a = random_matrix<double>(12, 12);
    const auto real_parts = [&](int device, const char* tuning) {
      const ScopedTuning scope(tuning);
      lapwing_set_device(device);
      Matrix<double> copy = a;
      Matrix<double> values(12, 2);
      EXPECT_EQ(lapwing_dgeev('N', 'N', 12, copy.data, static_cast<int>(copy.ld), &values(0, 0),
                              &values(0, 1), nullptr, 1, nullptr, 1),
                0);
      return std::vector<double>(values.data, values.data + 12);
    };
    const auto ours = real_parts(0, "geev.vendor.order=100");
    EXPECT_NE(real_parts(0, "geev.vendor.order=1"), ours);
    EXPECT_EQ(real_parts(1, "geev.vendor.order=1"), ours);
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
