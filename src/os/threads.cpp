#include "os/threads.hpp"

#include <dirent.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

namespace lapwing::os {

int process_id() { return getpid(); }
int thread_id() { return static_cast<int>(syscall(SYS_gettid)); }

std::vector<int> thread_ids() {
  std::vector<int> ids;
  DIR* const tasks = opendir("/proc/self/task");
  if (tasks == nullptr) return {thread_id()};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this directory stream.
  while (const dirent* const task = readdir(tasks)) {
    if (const long id = std::strtol(task->d_name, nullptr, 10)) ids.push_back(static_cast<int>(id));
  }
  closedir(tasks);
  return ids;
}

// The process's own clock lags by up to a tick for each thread that is running.
std::map<int, double> other_threads_seconds() {
  std::map<int, double> seconds;
  for (const int id : thread_ids()) {
    // The kernel's name for that thread's clock, which pthread_getcpuclockid also builds.
    const clockid_t clock = ~id * 8 + 6;
    if (timespec time{}; clock_gettime(clock, &time) == 0) {
      seconds[id] = static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    }
  }
  seconds.erase(thread_id());
  return seconds;
}

int online_cpus() { return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN)); }
int current_cpu() { return sched_getcpu(); }

std::vector<int> cpus_of(int thread) {
  cpu_set_t mask{};
  sched_getaffinity(thread, sizeof mask, &mask);
  std::vector<int> cpus;
  for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
    if (CPU_ISSET(cpu, &mask)) cpus.push_back(cpu);
  }
  return cpus;
}

void confine(int thread, const std::vector<int>& cpus) {
  cpu_set_t mask{};
  for (const int cpu : cpus) CPU_SET(cpu, &mask);
  sched_setaffinity(thread, sizeof mask, &mask);
}

void sleep_while(const std::atomic<std::uint32_t>& word, std::uint32_t seen) {
  syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, seen, nullptr);
}

void wake(const std::atomic<std::uint32_t>& word, int most_sleepers) {
  syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, most_sleepers);
}

void on_fork(void (*before)(), void (*in_parent)(), void (*in_child)()) {
  pthread_atfork(before, in_parent, in_child);
}

Uncancellable::Uncancellable() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &callers_state_); }
Uncancellable::~Uncancellable() { pthread_setcancelstate(callers_state_, nullptr); }

}  // namespace lapwing::os
