#include "api/surfaces/c/c_api.hpp"

#include <array>
#include <cstdio>
#include <new>

#include "api/descriptors/array_uses.hpp"
#include "api/descriptors/checks.hpp"
#include "api/descriptors/cpu_path.hpp"
#include "api/descriptors/dispatch.hpp"
#include "api/surfaces/c/public.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "device/device.hpp"
#include "device/process/registry.hpp"
#include "host/lapack.hpp"
#include "staging/reuse/kept.hpp"
#include "staging/transaction.hpp"

namespace lapwing::api {
namespace {

// A plain array needs neither memory nor a destructor, so it serves after bad_alloc and at exit.
thread_local std::array<char, 512> message;

int fail(int status, const char* function, const char* cause) {
  std::snprintf(message.data(), message.size(), "%s: %s", function, cause);
  return status;
}

int status_for(DeviceError::Kind kind) {
  switch (kind) {
    case DeviceError::Kind::unavailable: return LAPWING_ERROR_NO_DEVICE;
    case DeviceError::Kind::busy: return LAPWING_ERROR_DEVICE_BUSY;
    case DeviceError::Kind::out_of_memory: return LAPWING_ERROR_DEVICE_MEMORY;
    default: return LAPWING_ERROR_DEVICE;
  }
}

int refuse(const char* function, const Call& call, const IllegalArgument& illegal) {
  int position = 0;
  for (int i = 0; i <= illegal.index; ++i) position += call.parameter(i).is_hidden() ? 0 : 1;
  const char* name = call.parameter(illegal.index).name;
  return fail(-position, function,
              concat("argument ", position, " (", name, ") ", illegal.cause).c_str());
}

// An empty call may still have something to set, such as C when gemm's k is 0.
Index run_empty(const Call& call, int gpu) {
  if (gpu < 0) {
    note_writes_to_kept(call);
    return run_on_cpu(call, nullptr);
  }
  device::Device& holder = device::registry::open(gpu);
  const device::Device::Lease lease(holder, device::Limits::as_set());
  Transaction transaction(holder, Memory::device);
  return run_on_cpu(call, &transaction);
}

Index run(const Call& call, Memory memory) {
  const int gpu = memory == Memory::device ? locate_arrays(call) : -1;
  if (call.is_empty()) return run_empty(call, gpu);
  if (gpu < 0) {
    memory = Memory::host;
    check_pivots(call);
  }
  using drivers::OnNonFinite;
  const bool refuses = call.routine().signature.refuses_non_finite;
  return dispatch(
      call, memory, gpu, refuses ? OnNonFinite::refuse : OnNonFinite::use_cpu,
      [&] { return call.routine().on_cpu ? nullptr : host::routine(call.routine().name); },
      [&](Transaction& transaction) {
        if (memory == Memory::device) check_pivots(call, &transaction);
        return call.routine().on_gpu(transaction, call);
      },
      [&](Transaction* transaction) { return run_on_cpu(call, transaction); });
}

int check_and_run(const char* function, const Call& call, Memory memory) {
  if (const auto illegal = find_illegal_argument(call)) return refuse(function, call, *illegal);
  try {
    const auto info = static_cast<int>(run(call, memory));
    if (info == 0) return 0;
    return fail(info, function,
                concat("info is ", info, ": ", call.routine().signature.failure).c_str());
  } catch (const IllegalArgument& illegal) {
    return refuse(function, call, illegal);
  }
}

}  // namespace

int enter_c(const char* function, const Routine& routine, Memory memory,
            std::initializer_list<const void*> addresses) {
  std::array<const void*, max_arguments> in_netlib_order{};
  const auto* next = addresses.begin();
  for (std::size_t i = 0; i < routine.signature.parameters.size(); ++i) {
    if (!routine.signature.parameters[i].is_hidden()) in_netlib_order[i] = *next++;
  }
  int status = 0;
  const int error = status_of(function, [&] {
    status = check_and_run(function, Call(routine, {in_netlib_order.data(), sizeof(int)}), memory);
  });
  return error != 0 ? error : status;
}

int status_of(const char* function, FunctionRef<void()> action) {
  try {
    action();
    return 0;
  } catch (const DeviceError& error) {
    return fail(status_for(error.kind()), function, error.what());
  } catch (const kept::BadRange& error) {
    return fail(-error.argument, function, error.what());
  } catch (const SettingError& error) {
    return fail(LAPWING_ERROR_SETTING, function, error.what());
  } catch (const host::LibraryError& error) {
    return fail(LAPWING_ERROR_CPU_LIBRARY, function, error.what());
  } catch (const std::bad_alloc&) {
    return fail(LAPWING_ERROR_HOST_MEMORY, function, "out of host memory");
  } catch (const std::exception& error) {
    return fail(LAPWING_ERROR_INTERNAL, function, error.what());
  }
}

const char* last_error() { return message.data(); }

void set_last_error(const char* sentence) {
  if (sentence != message.data()) std::snprintf(message.data(), message.size(), "%s", sentence);
}

}  // namespace lapwing::api
