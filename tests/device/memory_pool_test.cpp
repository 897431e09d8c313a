#include "device/memory/memory_pool.hpp"

#include <array>

#include "core/error.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

using device::MemoryPool;

constexpr std::size_t mebibyte = 1 << 20;

class Pool : public testing::Test {
 protected:
  // Takes a block and gives it back, and returns its address.
  void* cycle(std::size_t bytes, device::Queue& user) {
    const MemoryPool::Block block = pool.take(bytes, user);
    EXPECT_GE(block.bytes, bytes);
    pool.give_back(block, user);
    return block.memory;
  }

  void TearDown() override { pool.settle(); }

  device::Backend& backend = current_device().backend();
  std::unique_ptr<device::Queue> queue = backend.make_queue(device::Priority::normal);
  std::unique_ptr<device::Queue> other = backend.make_queue(device::Priority::normal);
  MemoryPool pool{backend};
};

TEST_F(Pool, ReusesABlockOnItsOwnQueueAtOnceAndOnOthersOnlyOnceSettled) {
  void* const first = cycle(mebibyte, *queue);
  EXPECT_EQ(cycle(mebibyte, *queue), first);
  const MemoryPool::Block second = pool.take(mebibyte, *other);
  EXPECT_NE(second.memory, first);
  pool.settle();
  EXPECT_EQ(cycle(mebibyte, *other), first);
  pool.give_back(second, *other);
}

TEST_F(Pool, ServesFromAClaimWithoutSplittingItsRoom) {
  pool.set_limit(8 * mebibyte);
  pool.claim_the_rest();
  EXPECT_EQ(pool.take_peak(), 8 * mebibyte);
  const MemoryPool::Block half = pool.take(4 * mebibyte, *queue);
  const MemoryPool::Block small = pool.take(1000, *queue);
  pool.give_back(half, *queue);
  EXPECT_EQ(cycle(7 * mebibyte, *other), half.memory);
  EXPECT_THROW(pool.take(8 * mebibyte, *queue), DeviceError);
  pool.give_back(small, *queue);
  pool.settle();
  EXPECT_EQ(pool.held(), 0U);
}

TEST_F(Pool, DoesNotSpendALargeBlockOnASmallRequest) {
  void* const large = cycle(4 * mebibyte, *queue);
  EXPECT_NE(cycle(mebibyte, *queue), large);
  EXPECT_EQ(cycle(4 * mebibyte - 1000, *queue), large);
}

TEST_F(Pool, EmptiesItsCacheToStayUnderTheLimit) {
  pool.set_limit(3 * mebibyte);
  cycle(2 * mebibyte, *other);
  cycle(3 * mebibyte, *queue);
  EXPECT_EQ(pool.held(), 3 * mebibyte);
  EXPECT_EQ(pool.available(), 3 * mebibyte);
}

TEST_F(Pool, RefusesToPassTheLimitAndNamesIt) {
  pool.set_limit(3 * mebibyte);
  const MemoryPool::Block block = pool.take(2 * mebibyte, *queue);
  EXPECT_EQ(pool.available(), mebibyte);
  try {
    cycle(2 * mebibyte, *queue);
    ADD_FAILURE() << "The limit was passed";
  } catch (const DeviceError& error) {
    EXPECT_EQ(error.kind(), DeviceError::Kind::out_of_memory);
    EXPECT_NE(std::string(error.what()).find("LAPWING_MEMORY_LIMIT"), std::string::npos);
  }
  pool.give_back(block, *queue);
}

TEST_F(Pool, RefusesMoreThanTheDeviceHasAndCarriesOn) {
  // This pool is on the real GPU, which may be much larger than the one that it pretends to be.
  EXPECT_THROW(cycle(2 * backend.free_bytes(), *queue), DeviceError);
  EXPECT_THROW(cycle(std::size_t{1} << 56, *queue), DeviceError);
  cycle(mebibyte, *queue);
  EXPECT_EQ(pool.held(), mebibyte);
}

TEST_F(Pool, EmptiesItsCacheWhenAnAllocationFails) {
  LAPWING_NEEDS_SIMULATOR();
  cycle(mebibyte, *other);
  simulator_control()->arm({simulator::Step::allocation, 1});
  cycle(2 * mebibyte, *queue);
  EXPECT_TRUE(simulator_control()->disarm());
  EXPECT_EQ(pool.held(), 2 * mebibyte);
}

TEST(Scratch, StartsLongColumnsOnCacheLinesWhateverTheEntry) {
  Gpu gpu;
  const auto stride = [&]<class Entry>(Entry, Index rows) {
    return Scratch<Entry>(gpu.stream(), rows, 2).ld;
  };
  EXPECT_EQ(stride(1.0, 3), 3);
  EXPECT_EQ(stride(1.0, 129), 144);
  EXPECT_EQ(stride(std::array<double, 3>{}, 129), 144);
  EXPECT_EQ(stride(std::array<double, 24>{}, 129), 130);
  EXPECT_EQ(stride(std::array<double, 32>{}, 129), 129);
}

TEST_F(Pool, TrimsOnlySettledBlocksOldestFirst) {
  cycle(mebibyte, *queue);
  cycle(2 * mebibyte, *queue);
  pool.trim(0);
  EXPECT_EQ(pool.held(), 3 * mebibyte);
  pool.settle();
  pool.trim(2 * mebibyte);
  EXPECT_EQ(pool.held(), 2 * mebibyte);
}

}  // namespace
}  // namespace lapwing::test
