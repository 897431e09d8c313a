#include "matrices/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace lapwing::matrices {

int core_count() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void parallel_for(int count, double cost, const std::function<void(int, int)>& body) {
  constexpr double entries_per_thread = 1 << 17;
  const double wanted = std::min<double>(count, count * cost / entries_per_thread);
  if (wanted < 2) return body(0, count);

  // Several pieces for each thread even out triangles.
  const int threads = static_cast<int>(std::min<double>(core_count(), wanted));
  const int piece = std::max(1, count / (4 * threads));
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int first = 0; (first = next.fetch_add(piece)) < count;) {
      body(first, std::min(count, first + piece));
    }
  };
  std::vector<std::jthread> team;
  for (int t = 1; t < threads; ++t) team.emplace_back(work);
  work();
}

}  // namespace lapwing::matrices
