#include "core/cpus.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <latch>
#include <thread>

#include "device/device.hpp"
#include "device/process/registry.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "os/limits.hpp"
#include "os/threads.hpp"
#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

using os::cpus_of;

class JobCpus : public testing::Test {
 protected:
  void SetUp() override {
    if (all_.size() < 2) GTEST_SKIP() << "needs two processors";
  }
  ~JobCpus() override { std::filesystem::remove_all(root_); }

  void write(const std::string& path, const char* text) const {
    std::filesystem::create_directories(std::filesystem::path(root_ + path).parent_path());
    std::ofstream(root_ + path) << text;
  }

  const std::vector<int> all_ = cpus_of(0);
  const std::string root_ = testing::TempDir() + "lapwing-cpus-" + std::to_string(getpid());
};

using JobMemory = JobCpus;

TEST_F(JobMemory, IsTheLeastThatTheMachineAndItsGroupsHaveLeft) {
  write("/proc/meminfo", "MemTotal: 900 kB\nMemAvailable: 100 kB\n");
  write("/proc/self/cgroup", "0::/jobs/one\n");
  write("/sys/fs/cgroup/jobs/one/memory.max", "max\n");
  write("/sys/fs/cgroup/jobs/one/memory.current", "1000\n");
  EXPECT_EQ(os::available_memory(root_), 102400);
  write("/sys/fs/cgroup/jobs/memory.max", "9000\n");
  write("/sys/fs/cgroup/jobs/memory.current", "2000\n");
  EXPECT_EQ(os::available_memory(root_), 7000);
}

TEST_F(JobCpus, AreThoseOfAllThreadsAndNotOnlyTheCallers) {
  std::jthread([&] {
    os::confine(0, {all_[0]});
    EXPECT_EQ(find_cpus(root_).numbers, all_);
    EXPECT_EQ(find_cpus(root_).usable, std::ssize(all_));
  }).join();
}

TEST_F(JobCpus, AreFewerUnderTheQuotaOfAnyEnclosingCgroup) {
  write("/proc/self/cgroup", "0::/jobs/one\n");
  write("/sys/fs/cgroup/jobs/one/cpu.max", "max 100000\n");
  EXPECT_EQ(find_cpus(root_).usable, std::ssize(all_));
  write("/sys/fs/cgroup/jobs/cpu.max", "50000 100000\n");
  EXPECT_EQ(find_cpus(root_).usable, 1);

  write("/proc/self/cgroup", "5:memory:/jobs\n4:cpu,cpuacct:/docker/one\n");
  write("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  write("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(find_cpus(root_).usable, std::ssize(all_));
  write("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
  EXPECT_EQ(find_cpus(root_).usable, 1);
}

TEST_F(JobCpus, AreSharedAmongUnboundRanks) {
  in_new_process([this] {
    setenv("SLURM_STEP_TASKS_PER_NODE", "4096(x2),8", 1);  // NOLINT(concurrency-mt-unsafe)
    EXPECT_EQ(settings::local_ranks(), 4096);
    EXPECT_EQ(find_cpus(root_).usable, 1);
    EXPECT_TRUE(find_cpus(root_).shared_with_ranks);
  });
}

TEST_F(JobCpus, ServeTheStagingThreadsOfABoundCaller) {
  in_new_process([this] {
    std::jthread([this] {
      os::confine(0, {all_[0]});
      device::Device& gpu = device::registry::chosen();
      const auto before = os::other_threads_seconds();
      const device::Device::Lease lease(gpu, {.staging_threads = 1});
      gpu.transfers().reserve();
      int started = 0;
      for (const auto& [thread, seconds] : os::other_threads_seconds()) {
        if (before.contains(thread)) continue;
        ++started;
        EXPECT_EQ(std::ranges::count(cpus_of(thread), all_[0]), 0);
      }
      EXPECT_EQ(started, 1);
    }).join();
  });
}

}  // namespace
}  // namespace lapwing::test
