// The three CUDA functions that the device-pointer example calls, on the simulated device.
#include <cstddef>

#include "device/device.hpp"
#include "device/process/registry.hpp"

using lapwing::Index;
using lapwing::device::Device;
using lapwing::device::registry::chosen;

extern "C" {

int cudaMalloc(void** memory, std::size_t bytes) {
  *memory = chosen().backend().allocate(bytes);
  return 0;
}

int cudaFree(void* memory) {
  chosen().backend().release(memory);
  return 0;
}

int cudaMemcpy(float* target, const float* source, std::size_t bytes, int kind) {
  constexpr int host_to_device = 1;
  const auto count = static_cast<Index>(bytes / sizeof(float));
  const Device::Lease lease(chosen(), {});
  if (kind == host_to_device) {
    chosen().stream().upload<float>({source, count}, {target, count});
  } else {
    chosen().stream().download<float>({source, count}, {target, count});
  }
  return 0;
}
}
