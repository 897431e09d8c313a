// cula_status.h: start-up, statuses and their messages.
#include <array>
#include <atomic>
#include <cstdio>
#include <utility>

#include "api/surfaces/c/c_api.hpp"
#include "api/surfaces/c/public.hpp"
#include "api/surfaces/cula/enter.hpp"
#include "core/settings.hpp"
#include "device/process/registry.hpp"

namespace lapwing::cula {
namespace {

struct Outcome {
  culaStatus status = culaNoError;
  culaInfo info = 0;
  bool has_sentence = false;  // Whether api::last_error() describes it.
};
thread_local Outcome last;

// Any thread may compute while one has started, and a thread's shutdown ends only its own start.
std::atomic<int> started_threads = 0;
thread_local bool has_started = false;

struct Description {
  const char* name;
  const char* meaning;
};

constexpr std::array<Description, culaUnspecifiedError + 1> descriptions = {{
    {"culaNoError", "No error"},
    {"culaNotInitialized", "culaInitialize has not been called"},
    {"culaNoHardware", "No GPU can be used"},
    {"culaInsufficientRuntime", "The CUDA driver or runtime is too old"},
    {"culaInsufficientComputeCapability", "The GPU lacks a feature that this call needs"},
    {"culaInsufficientMemory", "Out of memory"},
    {"culaFeatureNotImplemented", "This option is not provided"},
    {"culaArgumentError", "An argument is illegal"},
    {"culaDataError", "The computation failed on this data"},
    {"culaBlasError", "A BLAS call failed"},
    {"culaRuntimeError", "The GPU failed"},
    {"culaBadStorageFormat", "The storage format is wrong"},
    {"culaInvalidReferenceHandle", "The handle is not valid"},
    {"culaUnspecifiedError", "Some other failure"},
}};

Description describe(culaStatus status) {
  const auto i = static_cast<std::size_t>(status);
  return i < descriptions.size() ? descriptions[i] : Description{"unknown", "Unknown status"};
}

Outcome translate(int status) {
  switch (status) {
    case 0: return {};
    case LAPWING_ERROR_NO_DEVICE:
    case LAPWING_ERROR_DEVICE_BUSY: return {culaNoHardware, 0, true};
    case LAPWING_ERROR_DEVICE_MEMORY:
    case LAPWING_ERROR_HOST_MEMORY: return {culaInsufficientMemory, 0, true};
    case LAPWING_ERROR_DEVICE: return {culaRuntimeError, 0, true};
    case LAPWING_ERROR_CPU_LIBRARY:
    case LAPWING_ERROR_SETTING:
    case LAPWING_ERROR_INTERNAL: return {culaUnspecifiedError, 0, true};
    default: break;
  }
  return status < 0 ? Outcome{culaArgumentError, -status, true}
                    : Outcome{culaDataError, status, true};
}

}  // namespace

culaStatus conclude(culaStatus status, culaInfo info) {
  last = {status, info};
  return status;
}

culaStatus conclude_from(int lapwing_status) {
  last = translate(lapwing_status);
  return last.status;
}

culaStatus enter(const char* function, const api::Routine& routine, Memory memory,
                 std::initializer_list<const void*> addresses) {
  if (started_threads == 0) return conclude(culaNotInitialized);
  return conclude_from(api::enter_c(function, routine, memory, addresses));
}

extern "C" {

// Opens no GPU: routing does, once a call is worth it.
culaStatus culaInitialize() {
  if (!std::exchange(has_started, true)) ++started_threads;
  return conclude_from(api::status_of(__func__, [] { settings::check(); }));
}

// culaShutdown is declared void, but scikit-cuda and some Fortran programs read a status from it.
int shut_down() __asm__("culaShutdown");
int shut_down() {
  if (std::exchange(has_started, false) && --started_threads == 0) culaFreeBuffers();
  return culaNoError;
}

void culaFreeBuffers() {
  api::status_of(__func__, [] { device::registry::free_buffers(); });
}

culaStatus culaGetLastStatus() { return last.status; }
culaInfo culaGetErrorInfo() { return last.info; }
culaStatus culaSetLastStatus(culaStatus status) { return conclude(status, last.info); }
void culaSetErrorInfo(culaInfo info) { conclude(last.status, info); }

const char* culaGetStatusString(culaStatus status) { return describe(status).meaning; }
const char* culaGetErrorString(culaStatus status) { return describe(status).meaning; }
const char* culaGetStatusAsString(culaStatus status) { return describe(status).name; }

culaStatus culaGetErrorInfoString(culaStatus status, culaInfo info, char* buffer, int size) {
  if (buffer == nullptr) return conclude(culaArgumentError, 3);
  if (size <= 0) return conclude(culaArgumentError, 4);
  if (last.has_sentence && status == last.status && info == last.info) {
    std::snprintf(buffer, size, "%s", api::last_error());
  } else if (info != 0) {
    std::snprintf(buffer, size, "%s (%d)", describe(status).meaning, info);
  } else {
    std::snprintf(buffer, size, "%s", describe(status).meaning);
  }
  return culaNoError;
}

}  // extern "C"
}  // namespace lapwing::cula
