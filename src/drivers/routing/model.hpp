// How long a call should take on each side: a pure function of the call and the machine.
#pragma once

#include "drivers/workload.hpp"

namespace lapwing::device {
class Device;
}

namespace lapwing::drivers::routing {

// Rates are per second.
struct Machine {
  int cpu_threads = 1;
  double core_flops = 0;  // One core's matrix multiplication, in double precision.
  double gpu_fp32_flops = 0;
  double gpu_fp64_flops = 0;
  double link_bytes = 0;   // From pageable memory.
  double check_bytes = 0;  // At which the host's bytes are checked against a cached copy.
  int gpu_sharers = 1;     // The MPI ranks that take turns on the GPU.
  double gpu_memory_bytes = 2.5e12;
  double gpu_emulated_flops = 0;
};

// The threads that the CPU library starts with, if it is a threaded one.
int cpu_library_threads();
// This process's CPU with that GPU or, before one is open, with a data-centre GPU.
Machine this_machine(const device::Device* gpu);

// Seconds. The GPU's include the transfers, and leave out start-up.
struct Estimate {
  double cpu = 0;
  double gpu = 0;

  double saving() const { return cpu - gpu; }
  // A near tie goes to the CPU, where a call cannot be slower than it was without Lapwing.
  bool favours_gpu() const { return 1.15 * gpu < cpu; }
};

Estimate estimate(const Workload& workload, const Machine& machine);

// What CUDA takes to load a routine's kernels at their first launch, as a share of its own start.
double loading_share(Kind kind);

}  // namespace lapwing::drivers::routing
