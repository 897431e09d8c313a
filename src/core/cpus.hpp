// The processors that this job owns, whatever the calling thread is bound to.
#pragma once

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

// For a thread that Lapwing has started, which may have inherited a single core.
void use_all_job_cpus();

}  // namespace lapwing
