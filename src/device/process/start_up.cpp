#include "device/process/start_up.hpp"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "core/cpus.hpp"
#include "core/log.hpp"
#include "core/made_once.hpp"
#include "core/settings.hpp"
#include "os/signals_blocked.hpp"

namespace lapwing::device {
namespace {

using Clock = std::chrono::steady_clock;

constinit std::atomic<int> running{0};
constinit std::atomic<Clock::time_point> began{};
constinit std::atomic<bool> exiting{false};
constinit std::atomic<bool> ever_begun{false};
constinit std::atomic<bool> begun_by_parent{false};
constinit thread_local int running_here = 0;

// The wait is bounded because the waiting thread may hold a lock that the start-up needs: the
// loader's, or before glibc 2.36 the one on the list of fork handlers.
void wait_for_start_ups() {
  using namespace std::chrono_literals;
  const auto deadline = Clock::now() + 10s;
  while (running > 0 && running_here == 0 && Clock::now() < deadline) {
    std::this_thread::sleep_for(1ms);
  }
}

void wait_at_exit() {
  exiting = true;
  wait_for_start_ups();
  exiting = false;
}

// exit() runs its thread's destructors before any atexit handler, and so before those that CUDA
// registers during the start-up. The thread that loads Lapwing is nearly always the one that exits.
struct WaitAtThreadEnd {
  ~WaitAtThreadEnd() { wait_at_exit(); }
};

[[gnu::constructor]] void watch_fork_and_exit() {
  [[maybe_unused]] static thread_local const WaitAtThreadEnd guard;
  os::on_fork(wait_for_start_ups, nullptr, [] {
    begun_by_parent = ever_begun.load();
    running = running_here;
  });
}

}  // namespace

StartUp::StartUp() {
  ever_begun = true;
  ++running_here;
  if (running++ == 0) began = Clock::now();
}

// The last to finish records the time while it still counts as running, so that an exit which
// waits for it has that time in its summary.
StartUp::~StartUp() {
  int count = running;
  while (count > 1 && !running.compare_exchange_weak(count, count - 1)) {
  }
  if (count == 1) {
    log::record_start_up(seconds_so_far());
    --running;
  }
  --running_here;
}

void StartUp::in_background(std::function<void()> start) {
  int none = 0;
  if (!running.compare_exchange_strong(none, 1)) return;
  began = Clock::now();
  // For an exit from any other thread, or one that has already begun.
  made_once([] { return std::atexit(wait_at_exit); });
  const os::SignalsBlocked blocked;
  try {
    std::thread([work = std::move(start)] {
      const StartUp start_up;
      const os::QueuePlace place = join_queue();
      --running;
      use_all_job_cpus();
      work();
    }).detach();
  } catch (const std::exception&) {
    --running;
  }
}

// A module of the user's choice, such as the simulated device, does not wait for the driver.
os::QueuePlace StartUp::join_queue() {
  const std::string_view module = settings::device_module();
  return os::QueuePlace(static_cast<int>(std::hash<std::string_view>{}(module) % 4096));
}

bool StartUp::under_way() { return running > 0; }
double StartUp::seconds_so_far() {
  return std::chrono::duration<double>(Clock::now() - began.load()).count();
}

bool StartUp::is_awaited_by_exit() { return exiting; }
bool StartUp::inherited() { return begun_by_parent; }

}  // namespace lapwing::device
