#include "core/cpus.hpp"

#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "core/scalar.hpp"
#include "core/settings.hpp"

namespace lapwing {
namespace {

constinit cpu_set_t mask_at_load{};
constinit std::atomic<const Cpus*> known_cpus{nullptr};

[[gnu::constructor]] void note_mask_at_load() {
  // Otherwise a later, narrower mask is the job's own choice, as when MPI_Init binds a rank.
  for (const char* name : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"}) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): races only with setenv, as every reader does.
    if (std::getenv(name) != nullptr) sched_getaffinity(0, sizeof mask_at_load, &mask_at_load);
  }
  pthread_atfork(nullptr, nullptr, [] { known_cpus = nullptr; });
}

std::vector<int> thread_ids() {
  std::vector<int> ids;
  DIR* const tasks = opendir("/proc/self/task");
  if (tasks == nullptr) return ids;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this directory stream.
  while (const dirent* const task = readdir(tasks)) {
    if (const long id = std::strtol(task->d_name, nullptr, 10)) ids.push_back(static_cast<int>(id));
  }
  closedir(tasks);
  return ids;
}

void add_threads_masks(cpu_set_t& all) {
  const auto add = [&all](int thread_id) {
    cpu_set_t mask;
    if (sched_getaffinity(thread_id, sizeof mask, &mask) == 0) CPU_OR(&all, &all, &mask);
  };
  add(0);
  for (const int thread_id : thread_ids()) add(thread_id);
}

// GCC's OpenMP binds the main thread as it loads, which may be before Lapwing does.
void add_openmp_places(cpu_set_t& all) {
  void* const openmp = dlopen("libgomp.so.1", RTLD_LAZY | RTLD_NOLOAD);
  if (openmp == nullptr) return;
  const auto count = reinterpret_cast<int (*)()>(dlsym(openmp, "omp_get_num_places"));
  const auto size = reinterpret_cast<int (*)(int)>(dlsym(openmp, "omp_get_place_num_procs"));
  const auto list = reinterpret_cast<void (*)(int, int*)>(dlsym(openmp, "omp_get_place_proc_ids"));
  // conda gives that name to LLVM's library, which would bind the calling thread if asked.
  const bool is_llvm = dlsym(openmp, "kmp_get_blocktime") != nullptr;
  for (int place = 0; !is_llvm && place < count(); ++place) {
    std::vector<int> numbers(size(place));
    list(place, numbers.data());
    for (const int number : numbers) CPU_SET(number, &all);
  }
  dlclose(openmp);
}

// Empty if the file cannot be read.
std::vector<std::string> lines_of(const std::string& path) {
  std::vector<std::string> lines;
  FILE* const file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return lines;
  for (std::array<char, 4096> line{}; std::fscanf(file, " %4095[^\n]", line.data()) == 1;) {
    lines.emplace_back(line.data());
  }
  std::fclose(file);
  return lines;
}

// In processors. Version 2 of cgroups has both numbers in one file. No limit is "max" or -1.
double quota_in(const std::string& folder) {
  std::string text;
  for (const char* name : {"/cpu.max", "/cpu.cfs_quota_us", "/cpu.cfs_period_us"}) {
    for (const std::string& line : lines_of(folder + name)) text += line + ' ';
  }
  char* rest = nullptr;
  const auto time = static_cast<double>(std::strtol(text.c_str(), &rest, 10));
  const auto period = static_cast<double>(std::strtol(rest, nullptr, 10));
  return time > 0 && period > 0 ? time / period : INFINITY;
}

// The least quota of the process's cgroups and their ancestors.
double cgroup_quota(const std::string& root) {
  double least = INFINITY;
  // Such as "0::/jobs/one", or in version 1 "4:cpu,cpuacct:/jobs/one".
  for (const std::string& line : lines_of(root + "/proc/self/cgroup")) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t end = line.find(':', first);
    const std::string mount = root + "/sys/fs/cgroup/" + line.substr(first, end - first);
    for (std::string path = line.substr(end + 1) + '/'; path.find('/') != std::string::npos;) {
      path.erase(path.rfind('/'));
      least = std::fmin(least, quota_in(mount + path));
    }
  }
  return least;
}

}  // namespace

int this_thread_id() { return static_cast<int>(syscall(SYS_gettid)); }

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
  seconds.erase(this_thread_id());
  return seconds;
}

Cpus find_cpus(const std::string& root) {
  cpu_set_t all = mask_at_load;
  add_threads_masks(all);
  add_openmp_places(all);
  dlerror();  // NOLINT(concurrency-mt-unsafe): the program must not find our look-ups there.

  Cpus cpus;
  for (int number = 0; number < CPU_SETSIZE; ++number) {
    if (CPU_ISSET(number, &all)) cpus.numbers.push_back(number);
  }
  const auto count = static_cast<double>(cpus.numbers.size());
  const double machine =
      std::fmin(static_cast<double>(sysconf(_SC_NPROCESSORS_ONLN)), std::ceil(cgroup_quota(root)));
  const double share = std::floor(machine / settings::local_ranks());
  cpus.usable = static_cast<int>(max(min(count, share), 1.0));
  cpus.shared_with_ranks = settings::local_ranks() > 1 && share < count;
  return cpus;
}

const Cpus& job_cpus() {
  if (known_cpus == nullptr) {
    const Cpus* none = nullptr;
    auto* const found = new Cpus(find_cpus());
    if (!known_cpus.compare_exchange_strong(none, found)) delete found;
  }
  return *known_cpus;
}

void confine_thread(int thread_id, const std::vector<int>& numbers) {
  cpu_set_t mask{};
  for (const int number : numbers) CPU_SET(number, &mask);
  sched_setaffinity(thread_id, sizeof mask, &mask);
}

}  // namespace lapwing
