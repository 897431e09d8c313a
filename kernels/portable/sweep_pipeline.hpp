// Runs the sweeps of a bulge chase at once, each a fixed number of steps behind the one before.
//
// This is the one place where teams communicate. They take sweeps in order from a counter, so a
// team only ever waits for a team that is already running, and the oldest sweep waits for none.
// That rules out deadlock however few teams the GPU schedules, and no wait depends on the data.
#pragma once

#include <climits>

#include "core/view.hpp"
#include "kernel.hpp"
#include "progress.hpp"

namespace lapwing::op {

// Calls step(s, k) for each k below step_count(s), once sweep s - 1 has finished its steps below
// k + lag. `progress` starts as zeros, and has one entry more than there are sweeps. The team has
// at least two warps.
template <class StepCount, class Step>
LAPWING_KERNEL void run_sweeps(Team& team, DeviceView<int> progress, int lag,
                               const StepCount& step_count, const Step& step) {
  constexpr int warp = 32;
  const Index sweeps = progress.size() - 1;
  const auto next_sweep = [&] {
    return team.sum(1, [&](Index) { return kernels::progress::take_ticket(progress[sweeps]); });
  };
  for (Index sweep = next_sweep(); sweep < sweeps; sweep = next_sweep()) {
    const auto steps = static_cast<int>(step_count(sweep));
    for (int k = 0; k < steps; ++k) {
      // In different warps, so that neither delay adds to the other.
      team.for_each(warp + 1, [&](Index thread) {
        if (thread == warp && k > 0) kernels::progress::publish(progress[sweep], k);
        if (thread == 0 && sweep > 0) kernels::progress::await(progress[sweep - 1], k + lag);
      });
      step(sweep, k);
    }
    team.once([&] { kernels::progress::publish(progress[sweep], INT_MAX); });
  }
}

}  // namespace lapwing::op
