// Ways for threads to wait for each other when the wait is usually shorter than waking a thread,
// which takes 20 to 100 microseconds in a virtual machine.
#pragma once

#include <atomic>
#include <cstdint>

namespace lapwing {

// For critical sections of a few dozen instructions.
class SpinLock {
 public:
  void lock();
  void unlock() { is_held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> is_held_{false};
};

// Counts the occurrences of something. A waiter reads the count, finds that it has nothing to do,
// and waits for the count to change.
class Signal {
 public:
  using Count = std::uint32_t;

  Count count() const { return count_; }
  // Spins for that long, and then sleeps. May return early.
  void wait(Count seen, double spin_seconds);
  // Every spinning waiter sees it, and up to that many sleeping ones are woken.
  void raise(int most_woken);

 private:
  std::atomic<Count> count_{0};
  std::atomic<int> sleepers_{0};
};

}  // namespace lapwing
