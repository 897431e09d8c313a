#include "api/surfaces/drop_in/copy_team.hpp"

#include <gtest/gtest.h>
#include <lapwing/lapwing.h>

#include <atomic>
#include <chrono>
#include <filesystem>
#include <thread>
#include <vector>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

using namespace std::chrono_literals;

std::ptrdiff_t thread_count() {
  using Tasks = std::filesystem::directory_iterator;
  return std::distance(Tasks("/proc/self/task"), Tasks());
}

// Sleeping stands for the work, so that the outcome does not depend on how many cores are free.
class CopyTeam : public testing::Test {
 protected:
  void SetUp() override { lapwing_set_threads(3); }
  void TearDown() override { lapwing_set_threads(0); }

  // Returns how many of the copies were shared.
  int run(int copies, std::chrono::milliseconds whole_time, std::chrono::milliseconds part_time) {
    constexpr Index count = 100;
    const auto caller = std::this_thread::get_id();
    int shared = copies;
    for (int copy = 0; copy < copies; ++copy) {
      std::vector<int> visits(count);
      const auto visit = [&](Range range, std::chrono::milliseconds time) {
        for (Index i = range.first; i < range.end; ++i) ++visits[i];
        if (std::this_thread::get_id() != caller) helped = true;
        std::this_thread::sleep_for(time);
      };
      api::copy_alone_or_shared(
          count,
          [&] {
            --shared;
            visit({0, count}, whole_time);
          },
          [&](Range range) { visit(range, part_time); });
      EXPECT_EQ(visits, std::vector<int>(count, 1));
    }
    return shared;
  }

  std::atomic<bool> helped = false;

 private:
  ScopedTuning tuning_{"copy.trial_microseconds=10000,copy.pause_microseconds=100000"};
};

TEST_F(CopyTeam, SharesALongRunAndLeavesNoThread) {
  // A sanitizer starts a thread of its own along with the program's first.
  std::thread([] {}).join();
  const std::ptrdiff_t before = thread_count();
  EXPECT_GT(run(30, 100ms, 2ms), 20);
  EXPECT_TRUE(helped);
  for (int wait = 0; wait < 500 && thread_count() > before; ++wait)
    std::this_thread::sleep_for(10ms);
  EXPECT_LE(thread_count(), before);
}

TEST_F(CopyTeam, StaysOutOfItOnTheCpuRoute) {
  const int route = lapwing_get_route();
  lapwing_set_route(LAPWING_ROUTE_CPU);
  std::this_thread::sleep_for(200ms);
  EXPECT_EQ(run(20, 5ms, 0ms), 0);
  lapwing_set_route(route);
}

TEST_F(CopyTeam, GivesUpWhenSharingIsSlower) {
  std::this_thread::sleep_for(200ms);
  const int shared = run(60, 2ms, 100ms);
  EXPECT_GT(shared, 0);
  EXPECT_LT(shared, 10);
}

}  // namespace
}  // namespace lapwing::test
