#include "core/cpus.hpp"

#include <atomic>
#include <cmath>
#include <cstdlib>
#include <set>

#include "core/made_once.hpp"
#include "core/scalar.hpp"
#include "core/settings.hpp"
#include "os/files.hpp"
#include "os/limits.hpp"
#include "os/shared_library.hpp"
#include "os/threads.hpp"

namespace lapwing {
namespace {

constinit const std::vector<int>* cpus_at_load = nullptr;
constinit std::atomic<const Cpus*> known_cpus{nullptr};

[[gnu::constructor]] void note_cpus_at_load() {
  os::on_fork(nullptr, nullptr, [] { known_cpus = nullptr; });
  // Otherwise a later, narrower mask is the job's own choice, as when MPI_Init binds a rank.
  for (const char* name : {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY", "KMP_AFFINITY"}) {
    if (os::environment(name) == nullptr) continue;
    cpus_at_load = new std::vector(os::cpus_of(os::calling_thread));
    return;
  }
}

// GCC's OpenMP binds the main thread as it loads, which may be before Lapwing does.
std::vector<int> openmp_places() {
  auto openmp = os::SharedLibrary::find("libgomp.so.1");
  // conda gives that name to LLVM's library, which would bind the calling thread if asked.
  if (!openmp || openmp.function("kmp_get_blocktime") != nullptr) return {};
  auto* const count = openmp.function<int()>("omp_get_num_places");
  auto* const size = openmp.function<int(int)>("omp_get_place_num_procs");
  auto* const list = openmp.function<void(int, int*)>("omp_get_place_proc_ids");
  std::vector<int> cpus;
  for (int place = 0; place < count(); ++place) {
    const std::size_t before = cpus.size();
    cpus.resize(before + size(place));
    list(place, cpus.data() + before);
  }
  return cpus;
}

// In processors. Version 2 of cgroups has both numbers in one file. No limit is "max" or -1.
double quota_in(const std::string& folder) {
  std::string text;
  for (const char* name : {"/cpu.max", "/cpu.cfs_quota_us", "/cpu.cfs_period_us"}) {
    for (const std::string& line : os::lines_of(folder + name)) text += line + ' ';
  }
  char* rest = nullptr;
  const auto time = static_cast<double>(std::strtol(text.c_str(), &rest, 10));
  const auto period = static_cast<double>(std::strtol(rest, nullptr, 10));
  return time > 0 && period > 0 ? time / period : INFINITY;
}

double cgroup_quota(const std::string& root) {
  double least = INFINITY;
  for (const std::string& folder : os::cgroup_folders(root)) {
    least = std::fmin(least, quota_in(folder));
  }
  return least;
}

}  // namespace

Cpus find_cpus(const std::string& root) {
  std::set<int> all;
  const auto add = [&all](const std::vector<int>& cpus) { all.insert(cpus.begin(), cpus.end()); };
  if (cpus_at_load != nullptr) add(*cpus_at_load);
  for (const int thread : os::thread_ids()) add(os::cpus_of(thread));
  add(openmp_places());

  const auto count = static_cast<double>(all.size());
  const double machine = std::fmin(os::online_cpus(), std::ceil(cgroup_quota(root)));
  const double share = std::floor(machine / settings::local_ranks());
  return {.numbers = {all.begin(), all.end()},
          .usable = static_cast<int>(max(min(count, share), 1.0)),
          .shared_with_ranks = settings::local_ranks() > 1 && share < count};
}

const Cpus& job_cpus() {
  return made_once(known_cpus, [] { return new Cpus(find_cpus()); });
}

void use_all_job_cpus() { os::confine(os::calling_thread, job_cpus().numbers); }

}  // namespace lapwing
