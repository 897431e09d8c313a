#include "drivers/routing/rehearsal.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/stopwatch.hpp"
#include "os/threads.hpp"

namespace lapwing::drivers::routing {
namespace {

// Time grows as the flops to these powers, from order 256 to the thousands: one thread is soon near
// its full rate, and a team goes on gaining. Both are at the low end of what OpenBLAS and MKL show.
constexpr double growth_alone = 0.87;
constexpr double growth_with_helpers = 0.6;

// At this order every threaded library uses its threads, and at half of it some do not yet.
constexpr Index telling_order = 256;
// A rehearsal is at most this share of the order, and so takes a few per cent of the time.
constexpr double largest_factor = 1.0 / 6;
// In a call this long, waking the threads no longer hides what they gain.
constexpr double telling_seconds = 8e-3;

}  // namespace

Rehearsal time_rehearsal(double flops, FunctionRef<void()> call) {
  const std::map<int, double> earlier = os::other_threads_seconds();
  for (const Stopwatch pause; pause.seconds() < 50e-6;) {
  }
  std::map<int, double> before = os::other_threads_seconds();
  const Stopwatch running;
  call();
  Rehearsal rehearsal{flops, running.seconds(), OtherThreads::none};
  for (const auto& [thread, seconds] : os::other_threads_seconds()) {
    if (seconds == before[thread]) continue;
    const bool was_running = earlier.contains(thread) && earlier.at(thread) != before[thread];
    if (!was_running) return {flops, rehearsal.seconds, OtherThreads::helpers};
    rehearsal.other_threads = OtherThreads::unknown;
  }
  return rehearsal;
}

double rehearsed_seconds(const Workload& workload, Rehearse rehearse, double decisive) {
  const double whole_order = workload.steps > 1 ? workload.steps : std::cbrt(workload.flops / 2);
  Index order = telling_order;
  if (order > largest_factor * whole_order) order /= 2;
  if (order > largest_factor * whole_order) return 0;
  const auto at_order = [&] { return rehearse(static_cast<double>(order) / whole_order, order); };
  std::optional<Rehearsal> last = at_order();
  if (!last) return 0;
  if (order < telling_order) last->other_threads = OtherThreads::helpers;

  double growth = last->other_threads == OtherThreads::helpers ? growth_with_helpers : growth_alone;
  const auto whole = [&] { return last->seconds * std::pow(workload.flops / last->flops, growth); };
  if (whole() >= decisive) {
    // The first run may have had to read the library from the disk, or to create its threads.
    if (const auto again = at_order()) last->seconds = std::min(last->seconds, again->seconds);
  }
  if (last->other_threads != OtherThreads::unknown) return whole();

  // Only the growth itself can show whether the running threads helped.
  double shown_growth = growth_with_helpers;
  while (whole() >= decisive && last->seconds < telling_seconds &&
         static_cast<double>(order *= 2) <= whole_order / 3) {
    const Rehearsal smaller = *last;
    if (last = at_order(); !last) return 0;
    const double seen =
        std::log(last->seconds / smaller.seconds) / std::log(last->flops / smaller.flops);
    if (last->seconds >= telling_seconds) shown_growth = seen;
  }
  growth = std::clamp(shown_growth, growth_with_helpers, growth_alone);
  return whole();
}

}  // namespace lapwing::drivers::routing
