#include "host/parallel_loop.hpp"

#include <atomic>
#include <future>
#include <system_error>
#include <vector>

#include "core/cpus.hpp"
#include "core/tunable.hpp"
#include "host/library.hpp"
#include "host/serial_library.hpp"
#include "os/signals_blocked.hpp"
#include "os/threads.hpp"

namespace lapwing::host {
namespace {

LAPWING_TUNABLE flops_for_a_thread{"batch.thread_flops", 2'000'000};
constexpr double largest_serial_flops = 5e7;

Index threads_for(Index count, double flops) {
  constexpr double flops_for_a_call = 2000;
  const double shares = static_cast<double>(count) * (flops + flops_for_a_call) /
                        static_cast<double>(max(flops_for_a_thread(), 1));
  if (shares < 2 || flops > largest_serial_flops) return 1;
  // An OpenBLAS with one thread may have been built without locks.
  const int library = describe_library().threads;
  const int usable = job_cpus().usable;
  const Index most = min(count, library > 0 ? min(library, usable) : usable);
  return static_cast<Index>(min(shares, static_cast<double>(most)));
}

}  // namespace

void parallel_loop(Index count, double flops, FunctionRef<void(Index)> body) {
  const os::Uncancellable uncancellable;
  const Index threads = threads_for(count, flops);
  if (threads <= 1) {
    for (Index k = 0; k < count; ++k) body(k);
    return;
  }
  const Index share = ceil_div(count, 16 * threads);
  std::atomic<Index> next = 0;
  const auto work = [&] {
    const SerialLibrary serial(SerialLibrary::Scope::thread);
    for (Index first = next.fetch_add(share); first < count; first = next.fetch_add(share)) {
      for (Index k = first; k < min(first + share, count); ++k) body(k);
    }
  };
  const SerialLibrary serial(SerialLibrary::Scope::process);
  std::vector<std::future<void>> helpers;
  try {
    for (Index k = 1; k < threads; ++k) {
      const os::SignalsBlocked blocked;
      helpers.push_back(std::async(std::launch::async, [&] {
        use_all_job_cpus();
        work();
      }));
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    // The threads that did start do it all.
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace lapwing::host
