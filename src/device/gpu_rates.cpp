#include "device/gpu_rates.hpp"

namespace lapwing::device {
namespace {

// The A100 and the H100, which multiply matrices there at twice their plain FP64 rate.
bool has_fp64_tensor_cores(const Properties& gpu) {
  return gpu.compute_capability == 80 || gpu.compute_capability == 90;
}

}  // namespace

void derive_rates(Properties& gpu) {
  if (gpu.fp32_flops > 0) return;
  // From the table of arithmetic throughput in NVIDIA's CUDA C++ Programming Guide.
  const int fp32_units = gpu.compute_capability <= 80 ? 64 : 128;
  gpu.fp32_flops = 2 * gpu.clock_hertz * fp32_units * gpu.multiprocessors;
  gpu.fp64_flops = gpu.fp32_flops * (has_fp64_tensor_cores(gpu) ? 2 : 1) / gpu.fp64_slowdown;
}

DoubleProducts double_products_for(const Properties& gpu) {
  return has_fp64_tensor_cores(gpu) ? DoubleProducts::fastest_exact : DoubleProducts::pedantic;
}

}  // namespace lapwing::device
