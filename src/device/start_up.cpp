#include "device/start_up.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "core/signals_blocked.hpp"

namespace lapwing::device {
namespace {

constinit std::atomic<int> running{0};
constinit std::atomic<bool> ever_begun{false};
constinit std::atomic<bool> begun_by_parent{false};
constinit thread_local int running_here = 0;

// The wait is bounded because the waiting thread may hold a lock that the start-up needs: the
// loader's, or before glibc 2.36 the one on the list of fork handlers.
void wait_for_start_ups() {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (running > 0 && running_here == 0 && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(1ms);
  }
}

// exit() runs its thread's destructors before any atexit handler, and so before those that CUDA
// registers during the start-up. The thread that loads Lapwing is nearly always the one that exits.
struct WaitAtThreadEnd {
  ~WaitAtThreadEnd() { wait_for_start_ups(); }
};

[[gnu::constructor]] void watch_fork_and_exit() {
  [[maybe_unused]] static thread_local const WaitAtThreadEnd guard;
  pthread_atfork(wait_for_start_ups, nullptr, [] {
    begun_by_parent = ever_begun.load();
    running = running_here;
  });
}

}  // namespace

StartUp::StartUp() {
  ever_begun = true;
  ++running_here;
  ++running;
}

StartUp::~StartUp() {
  --running;
  --running_here;
}

void StartUp::in_background(std::function<void()> start) {
  int none = 0;
  if (!running.compare_exchange_strong(none, 1)) return;
  // For an exit from any other thread, or one that has already begun.
  [[maybe_unused]] static const int registered = std::atexit(wait_for_start_ups);
  const SignalsBlocked blocked;
  try {
    std::thread([work = std::move(start)] {
      const StartUp start_up;
      --running;
      work();
    }).detach();
  } catch (const std::exception&) {
    --running;
  }
}

bool StartUp::under_way() { return running > 0; }
bool StartUp::inherited() { return begun_by_parent; }

}  // namespace lapwing::device
