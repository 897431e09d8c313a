#include "device/gpu_rates.hpp"

#include <algorithm>
#include <array>

namespace lapwing::device {
namespace {

// The H20 and the H800 are Hoppers whose FP64 is capped near 1 TFLOP/s. It is not known whether the
// driver's ratio shows that.
bool has_capped_fp64(const Properties& gpu) {
  const std::string words = gpu.name + ' ';
  return std::ranges::any_of(std::array{" H20 ", " H20-", " H800 "}, [&](const char* model) {
    return words.find(model) != std::string::npos;
  });
}

// The A100 and the H100, which multiply matrices there at twice their plain FP64 rate.
bool has_fp64_tensor_cores(const Properties& gpu) {
  return (gpu.compute_capability == 80 || gpu.compute_capability == 90) && gpu.fp64_slowdown <= 2;
}

// On dense matrices, for each FP32 flop. From NVIDIA's data sheets.
double int8_advantage(const Properties& gpu) {
  switch (gpu.compute_capability) {
    case 75: return 16;
    case 80:
    case 90:
    case 100: return 30;
    case 103: return 2;  // The B300 has hardly any integer tensor cores.
    default: return gpu.compute_capability < 75 ? 0 : 8;
  }
}

}  // namespace

void derive_rates(Properties& gpu) {
  if (gpu.fp32_flops > 0) return;
  if (has_capped_fp64(gpu)) gpu.fp64_slowdown = 64;
  gpu.has_fp64_tensor_kernels = gpu.has_fp64_tensor_kernels && has_fp64_tensor_cores(gpu);
  // From the table of arithmetic throughput in NVIDIA's CUDA C++ Programming Guide.
  const int fp32_units = gpu.compute_capability <= 80 ? 64 : 128;
  gpu.fp32_flops = 2 * gpu.clock_hertz * fp32_units * gpu.multiprocessors;
  gpu.fp64_flops = gpu.fp32_flops * (has_fp64_tensor_cores(gpu) ? 2 : 1) / gpu.fp64_slowdown;
  gpu.int8_operations = gpu.fp32_flops * int8_advantage(gpu);
}

DoubleProducts double_products_for(const Properties& gpu) {
  return has_fp64_tensor_cores(gpu) ? DoubleProducts::fastest_exact : DoubleProducts::pedantic;
}

}  // namespace lapwing::device
