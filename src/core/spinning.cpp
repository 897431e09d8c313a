#include "core/spinning.hpp"

#include <thread>

#include "core/scalar.hpp"
#include "core/stopwatch.hpp"
#include "os/threads.hpp"

namespace lapwing {
namespace {

void relax() {
#ifdef __x86_64__
  __builtin_ia32_pause();
#endif
}

}  // namespace

// After some microseconds the holder must have lost its processor, perhaps to this thread.
void SpinLock::lock() {
  constexpr int patience = 256;
  for (int turn = 0; is_held_.load(std::memory_order_relaxed) ||
                     is_held_.exchange(true, std::memory_order_acquire);
       turn = min(turn + 1, patience)) {
    turn < patience ? relax() : std::this_thread::yield();
  }
}

// std::atomic::wait chooses its own time to spin, and wakes one thread or all.
void Signal::wait(Count seen, double spin_seconds) {
  for (const Stopwatch spinning; spinning.seconds() < spin_seconds; relax()) {
    if (count_ != seen) return;
  }
  ++sleepers_;
  os::sleep_while(count_, seen);
  --sleepers_;
}

void Signal::raise(int most_woken) {
  ++count_;
  if (sleepers_ > 0 && most_woken > 0) os::wake(count_, most_woken);
}

}  // namespace lapwing
