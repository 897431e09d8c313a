// Every array that the library or the tests make for the CPU library must have room for it to read
// past the end, as host/array.hpp explains. This program's heap makes a lack of room a crash.
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "support/sample.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

void read_byte_of_new_block(std::size_t size, std::size_t offset) {
  void* const block = std::malloc(size);
  std::memset(block, 0, size);
  [[maybe_unused]] const char byte = static_cast<volatile char*>(block)[offset];
  std::free(block);
}

TEST(FencedHeapDeathTest, StopsAReadPastTheEndOfABlock) {
  read_byte_of_new_block(1024, 1023);
  EXPECT_EXIT(read_byte_of_new_block(1024, 1024), testing::KilledBySignal(SIGSEGV), "");
}

class Overreads : public testing::TestWithParam<const api::Routine*> {
 protected:
  // Which kernels read too far depends on the sizes modulo 4, and on the options.
  static void call_at_many_sizes(int route) {
    for (Index order = 9; order <= 20; ++order) {
      lapwing_set_route(route);
      Sample sample = Sample::draw(*GetParam(), order, order + 2);
      EXPECT_GE(sample.run(), 0) << sample.text() << ": " << lapwing_last_error();
    }
  }
};

// The CPU library gets the tests' arrays, and the library's workspace.
TEST_P(Overreads, StayInsideOurArraysOnTheCpuRoute) { call_at_many_sizes(LAPWING_ROUTE_CPU); }

// It gets the library's copies of device arrays.
TEST_P(Overreads, StayInsideCopiesOfDeviceArrays) {
  const DeviceForm on_device;
  call_at_many_sizes(LAPWING_ROUTE_CPU);
}

// It gets the parts of an algorithm that run on the host, and the simulated device's memory.
TEST_P(Overreads, StayInsideOurArraysOnTheGpuRoute) {
  const DeviceForm on_device;
  const ScopedTuning tuning("block=7");
  call_at_many_sizes(LAPWING_ROUTE_GPU);
}

INSTANTIATE_TEST_SUITE_P(, Overreads, testing::ValuesIn(routines_with_drivers("sdcz")),
                         [](const auto& test) { return test.param->name; });

}  // namespace
}  // namespace lapwing::test
