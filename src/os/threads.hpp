// Threads, by their numbers in the kernel, and the processors on which they run.
#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <vector>

namespace lapwing::os {

constexpr int calling_thread = 0;

int process_id();
int thread_id();
std::vector<int> thread_ids();
// The processor time that each of the process's other threads has had.
std::map<int, double> other_threads_seconds();

int online_cpus();
int current_cpu();
// Where the thread may run; empty if it has ended.
std::vector<int> cpus_of(int thread);
void confine(int thread, const std::vector<int>& cpus);

// Sleeps unless the word has changed from `seen`. May return early.
void sleep_while(const std::atomic<std::uint32_t>& word, std::uint32_t seen);
void wake(const std::atomic<std::uint32_t>& word, int most_sleepers);

// Any of them may be null.
void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)());

// While one lives, pthread_cancel has no effect on the calling thread. It would unwind from a wait
// for the GPU, whose work cannot be abandoned, and through destructors that must not throw.
class Uncancellable {
 public:
  Uncancellable();
  Uncancellable(const Uncancellable&) = delete;
  Uncancellable& operator=(const Uncancellable&) = delete;
  ~Uncancellable();

 private:
  int callers_state_ = 0;
};

}  // namespace lapwing::os
