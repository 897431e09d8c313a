#include "current_device.hpp"

#include <cuda_runtime_api.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "launch.hpp"
#include "os/shared_library.hpp"

namespace lapwing::cuda {
namespace {

struct ContextFunctions {
  decltype(&cuCtxGetCurrent) get =
      reinterpret_cast<decltype(get)>(driver_function("cuCtxGetCurrent"));
  decltype(&cuCtxSetCurrent) set =
      reinterpret_cast<decltype(set)>(driver_function("cuCtxSetCurrent"));
};

const ContextFunctions& context_functions() {
  static const ContextFunctions functions;
  return functions;
}

}  // namespace

void* driver_function(const char* name) {
  void* const function = os::SharedLibrary::load("libcuda.so.1").function(name);
  if (function == nullptr) {
    throw DeviceError(DeviceError::Kind::unavailable, concat("no NVIDIA driver provides ", name));
  }
  return function;
}

CurrentDevice::CurrentDevice(int ordinal) {
  context_functions().get(&previous_);
  const cudaError_t status = cudaSetDevice(ordinal);
  if (status == cudaSuccess) return;
  cudaGetLastError();
  context_functions().set(previous_);
  DeviceError::Kind kind = DeviceError::Kind::lost;
  if (status == cudaErrorDevicesUnavailable) kind = DeviceError::Kind::busy;
  if (status == cudaErrorMemoryAllocation) kind = DeviceError::Kind::out_of_memory;
  throw DeviceError(kind, concat("GPU ", ordinal, " cannot be used: ", cudaGetErrorString(status)));
}

CurrentDevice::~CurrentDevice() { context_functions().set(previous_); }

}  // namespace lapwing::cuda
