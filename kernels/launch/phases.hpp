// Runs persistent portable kernels. kernels/portable/README.md describes the form.
#pragma once

#include <cooperative_groups.h>

#include "device/operations/phases.hpp"
#include "kernel.hpp"

namespace lapwing::kernels {

template <class Operation>
__global__ void __launch_bounds__(1024)
    for_each_phase(const __grid_constant__ Operation operation, int phase_count) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  const auto own = static_cast<int>(blockIdx.x);
  const auto blocks = static_cast<int>(gridDim.x);
  for (int phase = 0; phase < phase_count; ++phase) {
    if (phase > 0) cooperative_groups::this_grid().sync();
    const op::Tasks all = tasks(operation, phase);
    const auto count = static_cast<int>(all.count);
    const int reserved = 2 * all.long_ones <= blocks ? static_cast<int>(all.long_ones) : 0;
    for (int task = own; task < count; task += own < reserved ? count : blocks - reserved) {
      Team team(shared_memory);
      run_task(operation, team, phase, task);
    }
  }
}

}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class Operation>
  requires requires(const Operation& operation) { phases(operation); }
void launch(Context& context, const Operation& operation) {
  const op::Phases shape = phases(operation);
  if (shape.count <= 0 || shape.most_tasks <= 0) return;
  const auto kernel = kernels::for_each_phase<Operation>;
  const std::size_t bytes = shape.shared_bytes + kernels::Team::reduction_bytes;
  int resident = 0;
  check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, shape.threads, bytes),
        "asking how many blocks fit");
  const Index blocks = min(shape.most_tasks, Index{resident} * context.multiprocessors());
  kernels::start(context, kernel,
                 kernels::Grid{.blocks = static_cast<unsigned>(blocks),
                               .threads = shape.threads,
                               .shared_bytes = bytes,
                               .kind = kernels::LaunchKind::cooperative},
                 operation, static_cast<int>(shape.count));
}

}  // namespace lapwing::cuda
