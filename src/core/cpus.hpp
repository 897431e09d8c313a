// The processors that this job owns, whatever the calling thread is bound to.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace lapwing {

struct Cpus {
  std::vector<int> numbers;  // Where the process's threads may run.
  // How many of them it can keep busy: fewer under a cgroup's quota, or beside other MPI ranks.
  int usable = 1;
  bool shared_with_ranks = false;
};

// Found once in a process, on first need. A forked child finds its own.
const Cpus& job_cpus();

// The same, found afresh. `root` is where /proc and /sys are.
Cpus find_cpus(const std::string& root = "");

// The processor time that each of the process's other threads has had, by its number in the kernel.
std::map<int, double> other_threads_seconds();

int this_thread_id();

// Confines a thread of this process to those processors. 0 is the calling thread.
void confine_thread(int thread_id, const std::vector<int>& numbers);

}  // namespace lapwing
