// Runs persistent portable kernels. kernels/portable/README.md describes the form.
#pragma once

#include "device/operations/phases.hpp"
#include "kernel.hpp"
#include "progress.hpp"

namespace lapwing::kernels {

// Counts arrivals in the low half of a word of the message buffer, whose high half is the tag.
class GridBarrier {
 public:
  __device__ explicit GridBarrier(cuda::MessageBuffer room)
      : word_(*static_cast<Word*>(room.memory)) {
    if (threadIdx.x == 0) word_.fetch_max(Word{room.first_tag} << 32, ::cuda::memory_order_relaxed);
  }

  // The passes count from 1. A waiting block sleeps, and acquires only at the end, since a tight
  // loop slows the blocks that still work on its multiprocessor.
  __device__ void pass(unsigned number) const {
    __syncthreads();
    if (threadIdx.x == 0) {
      word_.fetch_add(1, ::cuda::memory_order_release);
      while (static_cast<unsigned>(word_.load(::cuda::memory_order_relaxed)) < number * gridDim.x) {
        __nanosleep(40);
      }
      word_.load(::cuda::memory_order_acquire);
    }
    __syncthreads();
  }

 private:
  using Word = unsigned long long;

  progress::Counter<Word> word_;
};

template <class Operation>
__global__ void __launch_bounds__(device::thread_limit<Operation>, 1)
    for_each_phase(const __grid_constant__ Operation operation, int phase_count,
                   cuda::MessageBuffer room) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  const GridBarrier barrier(room);
  const auto own = static_cast<int>(blockIdx.x);
  const auto blocks = static_cast<int>(gridDim.x);
  for (int phase = 0; phase < phase_count; ++phase) {
    if (phase > 0) barrier.pass(phase);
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
                 operation, static_cast<int>(shape.count), context.message_buffer(1));
}

}  // namespace lapwing::cuda
