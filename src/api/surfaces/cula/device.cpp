// cula_device.h, and the versions in cula_status.h.
#include "device/device.hpp"

#include <cstdio>
#include <limits>

#include "api/surfaces/c/c_api.hpp"
#include "api/surfaces/cula/enter.hpp"
#include "core/settings.hpp"
#include "cula/cula_device.h"
#include "device/process/registry.hpp"

namespace lapwing::cula {
namespace {

namespace registry = device::registry;

// CUDA 12.0, as the runtime and as cuBLAS write it.
constexpr culaVersion oldest_runtime = 12000;
constexpr culaVersion oldest_blas = 120000;

int gpu_count() {
  int count = 0;
  api::status_of("culaGetDeviceCount", [&] { count = static_cast<int>(registry::gpus().size()); });
  return count;
}

// All zero without a GPU. The minima are then zero too, so that a program's check of them passes.
device::Versions versions() {
  device::Versions found;
  api::status_of("culaGetCudaRuntimeVersion", [&] { found = registry::platform().versions(); });
  return found;
}

culaStatus attempt(const char* function, FunctionRef<void()> action) {
  return conclude_from(api::status_of(function, action));
}

// Columns start on 128-byte lines where the entry's size allows. `first` is the position of
// `pitch`.
culaStatus choose_pitch(int first, int* pitch, int rows, int cols, int entry_bytes) {
  constexpr int line_bytes = 128;
  if (pitch == nullptr) return conclude(culaArgumentError, first);
  if (rows <= 0) return conclude(culaArgumentError, first + 1);
  if (cols <= 0) return conclude(culaArgumentError, first + 2);
  if (entry_bytes <= 0) return conclude(culaArgumentError, first + 3);
  const Index padded = round_up(rows, line_bytes % entry_bytes == 0 ? line_bytes / entry_bytes : 1);
  *pitch = padded <= std::numeric_limits<int>::max() ? static_cast<int>(padded) : rows;
  return conclude(culaNoError);
}

}  // namespace

extern "C" {

culaVersion culaGetVersion() { return CULA_VERSION_NUMBER; }
culaVersion culaGetCudaMinimumVersion() { return versions().runtime > 0 ? oldest_runtime : 0; }
culaVersion culaGetCudaRuntimeVersion() { return versions().runtime; }
culaVersion culaGetCudaDriverVersion() { return versions().driver; }
culaVersion culaGetCublasMinimumVersion() { return versions().blas > 0 ? oldest_blas : 0; }
culaVersion culaGetCublasRuntimeVersion() { return versions().blas; }

culaStatus culaGetDeviceCount(int* count) {
  if (count == nullptr) return conclude(culaArgumentError, 1);
  *count = gpu_count();
  return conclude(culaNoError);
}

// With no GPU there is nothing to choose, and the program goes on to run on the CPU library.
culaStatus culaSelectDevice(int device) {
  const int count = gpu_count();
  if (device < 0 || (count > 0 && device >= count)) return conclude(culaArgumentError, 1);
  return attempt(__func__, [&] {
    if (count > 0) settings::set_thread_device(device);
  });
}

culaStatus culaGetExecutingDevice(int* device) {
  if (device == nullptr) return conclude(culaArgumentError, 1);
  return attempt(__func__, [&] { *device = registry::chosen().properties().ordinal; });
}

culaStatus culaGetDeviceInfo(int device, char* buffer, int size) {
  if (device < 0 || device >= gpu_count()) return conclude(culaArgumentError, 1);
  if (buffer == nullptr) return conclude(culaArgumentError, 2);
  if (size <= 0) return conclude(culaArgumentError, 3);
  return attempt(__func__, [&] {
    const device::Properties& gpu = registry::gpus()[device];
    std::snprintf(buffer, size, "GPU %d: %s, compute capability %d.%d, %zu MiB", device,
                  gpu.name.c_str(), gpu.compute_capability / 10, gpu.compute_capability % 10,
                  gpu.memory_bytes >> 20);
  });
}

culaStatus culaGetOptimalPitch(int* pitch, int rows, int cols, int entry_bytes) {
  return choose_pitch(1, pitch, rows, cols, entry_bytes);
}

culaStatus culaDeviceMalloc(void** memory, int* pitch, int rows, int cols, int entry_bytes) {
  if (memory == nullptr) return conclude(culaArgumentError, 1);
  *memory = nullptr;
  if (choose_pitch(2, pitch, rows, cols, entry_bytes) != culaNoError) return culaGetLastStatus();
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(Index{*pitch} * cols, entry_bytes, &bytes)) {
    return conclude(culaInsufficientMemory);
  }
  return attempt(__func__, [&] { *memory = registry::chosen().backend().allocate(bytes); });
}

culaStatus culaDeviceFree(void* memory) {
  if (memory == nullptr) return conclude(culaNoError);
  device::Location location;
  const culaStatus status = attempt(__func__, [&] {
    location = registry::platform().locate(memory, 1);
    if (location.kind == device::Location::Kind::device) {
      registry::open(location.ordinal).backend().release(memory);
    }
  });
  const bool refused = status == culaNoError && location.kind != device::Location::Kind::device;
  return refused ? conclude(culaArgumentError, 1) : status;
}

}  // extern "C"
}  // namespace lapwing::cula
