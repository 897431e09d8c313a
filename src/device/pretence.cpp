#include "device/pretence.hpp"

#include "core/text.hpp"
#include "device/gpu_rates.hpp"

namespace lapwing::device {
namespace {

// From NVIDIA's data sheets.
Properties facts_of(PretendedGpu model) {
  if (model == PretendedGpu::t4) {
    return {.name = "T4",
            .compute_capability = 75,
            .memory_bytes = std::size_t{15} << 30,
            .multiprocessors = 40,
            .shared_bytes_per_block = 64 << 10,
            .clock_hertz = 1.59e9,
            .fp64_slowdown = 32,
            .memory_bandwidth = 320e9};
  }
  return {.name = "RTX 4090",
          .compute_capability = 89,
          .memory_bytes = std::size_t{24} << 30,
          .multiprocessors = 128,
          .shared_bytes_per_block = 99 << 10,
          .clock_hertz = 2.52e9,
          .fp64_slowdown = 64,
          .memory_bandwidth = 1008e9};
}

}  // namespace

void pretend(Properties& gpu, PretendedGpu model) {
  if (model == PretendedGpu::none) return;
  Properties lesser = facts_of(model);
  derive_rates(lesser);
  lesser.ordinal = gpu.ordinal;
  lesser.name = concat(gpu.name, " pretending to be ", lesser.name);
  lesser.memory_bytes = min(lesser.memory_bytes, gpu.memory_bytes);
  lesser.multiprocessors = min(lesser.multiprocessors, gpu.multiprocessors);
  lesser.shared_bytes_per_block = min(lesser.shared_bytes_per_block, gpu.shared_bytes_per_block);
  lesser.exclusive = gpu.exclusive;
  lesser.is_pretended = true;
  gpu = lesser;
}

}  // namespace lapwing::device
