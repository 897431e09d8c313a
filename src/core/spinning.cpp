#include "core/spinning.hpp"

#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/stopwatch.hpp"
#include "core/tunable.hpp"

namespace lapwing {
namespace {

LAPWING_TUNABLE spin_yields{"spin.yields", 1};

// Spins for about a microsecond, or until the condition holds. Whoever can make it hold may be
// waiting for this processor, so that is then offered.
template <class Condition>
bool spin_once(Condition holds, bool yields = true) {
  for (int turn = 0; turn < 32; ++turn) {
    if (holds()) return true;
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
  }
  if (yields) sched_yield();
  return false;
}

}  // namespace

void SpinLock::lock() {
  const auto is_taken = [this] {
    return !is_held_.load(std::memory_order_relaxed) &&
           !is_held_.exchange(true, std::memory_order_acquire);
  };
  for (int k = 0; !spin_once(is_taken, k > 8); ++k) {
  }
}

// std::atomic::wait chooses its own time to spin, and wakes one thread or all.
void Signal::wait(Count seen, double spin_seconds) {
  const bool yields = spin_yields() != 0;
  for (const Stopwatch spinning; spinning.seconds() < spin_seconds;) {
    if (spin_once([&] { return count_ != seen; }, yields)) return;
  }
  ++sleepers_;
  syscall(SYS_futex, &count_, FUTEX_WAIT_PRIVATE, seen, nullptr);
  --sleepers_;
}

void Signal::raise(int most_woken) {
  ++count_;
  if (sleepers_ > 0 && most_woken > 0) syscall(SYS_futex, &count_, FUTEX_WAKE_PRIVATE, most_woken);
}

}  // namespace lapwing
