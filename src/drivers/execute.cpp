#include "drivers/execute.hpp"

#include <cfenv>
#include <chrono>
#include <limits>
#include <optional>

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "device/device.hpp"
#include "device/fleet.hpp"
#include "drivers/routing/router.hpp"
#include "drivers/transaction.hpp"

namespace lapwing::drivers {
namespace {

namespace fleet = device::fleet;
using device::Device;
using log::Reason;

// Makes the automatic route try the GPU whatever the size, so that tests can reach the fallback.
constexpr Tunable gpu_first{"routing.gpu_first", 0};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// Hides Lapwing's and CUDA's own arithmetic from a program that traps on floating-point exceptions
// or, as NumPy does, turns their flags into warnings.
class QuietArithmetic {
 public:
  QuietArithmetic() { std::feholdexcept(&callers_); }
  QuietArithmetic(const QuietArithmetic&) = delete;
  QuietArithmetic& operator=(const QuietArithmetic&) = delete;
  ~QuietArithmetic() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

// Sets the drop-in's gate to the size below which execute() would have nothing to do.
void update_gate() {
  const unsigned revision = settings::revision();
  double flops = 0;
  if (settings::route() != Route::gpu && !log::wants_every_call()) {
    const bool never_gpu = settings::route() == Route::cpu || fleet::hopeless();
    flops = never_gpu ? std::numeric_limits<double>::max() : routing::smallest_flops();
  }
  if (settings::forward_below_flops == flops) return;
  settings::forward_below_flops = flops;
  if (settings::revision() != revision) settings::forward_below_flops = 0;
}

device::Limits limits() { return {settings::memory_limit(), settings::threads()}; }

class Execution {
 public:
  Execution(const Request& request, FunctionRef<Index(Transaction&)> on_gpu,
            FunctionRef<Index(Transaction*)> on_cpu)
      : request_(request), on_gpu_(on_gpu), on_cpu_(on_cpu), route_(settings::route()) {}

  Index with_host_memory() {
    if (!request_.has_gpu_route || request_.workload.kind == Kind::streaming) {
      return run_on_cpu(Reason::no_gpu_route);
    }
    if (route_ == Route::cpu) return run_on_cpu(Reason::route_cpu);
    if (route_ == Route::automatic && gpu_first() == 0) return on_faster_side();
    const std::optional<Index> info = try_gpu(chosen_gpu());
    return info ? *info : run_on_cpu(refusal_);
  }

  Index with_device_memory() {
    Device& gpu = fleet::open(request_.device);
    if (!request_.has_gpu_route) return mirror_on_cpu(gpu, Reason::no_gpu_route);
    if (route_ == Route::cpu) return mirror_on_cpu(gpu, Reason::route_cpu);
    const std::optional<Index> info = try_gpu(gpu);
    return info ? *info : mirror_on_cpu(gpu, refusal_);
  }

 private:
  static Device& chosen_gpu() {
    const QuietArithmetic quiet;
    return fleet::chosen();
  }

  Index on_faster_side() {
    if (fleet::hopeless()) {
      cause_ = fleet::why_hopeless();
      return run_on_cpu(fleet::forked_after_use() ? Reason::forked : Reason::no_gpu);
    }
    if (request_.workload.flops < routing::smallest_flops()) return run_on_cpu(Reason::cpu_faster);

    std::optional<routing::Choice> choice;
    try {
      const QuietArithmetic quiet;
      choice.emplace(request_.routine, request_.workload);
    } catch (const DeviceError& error) {
      const bool named = settings::device() != settings::any_device;
      if (named && error.kind() == DeviceError::Kind::busy) throw;
      cause_ = error.what();
      return run_on_cpu(Reason::no_gpu);
    }
    return follow(*choice);
  }

  // A call with a positive info may have stopped early, so its time teaches nothing.
  Index follow(routing::Choice& choice) {
    if (choice.gpu() == nullptr) {
      const Index info = run_on_cpu(choice.reason());
      if (info == 0) choice.took_on_cpu(cpu_seconds_);
      return info;
    }
    if (const std::optional<Index> info = try_gpu(*choice.gpu())) {
      if (*info == 0) choice.took_on_gpu(gpu_seconds_);
      return *info;
    }
    choice.leave_queue();
    return run_on_cpu(refusal_);
  }

  // Empty if the CPU is to take the call over, for the reason left in refusal_.
  std::optional<Index> try_gpu(Device& gpu) {
    try {
      return run_on_gpu(gpu);
    } catch (const NonFiniteInput&) {
      if (request_.on_non_finite == OnNonFinite::refuse) throw;
      refusal_ = Reason::non_finite;
    } catch (const CpuIsMoreAccurate& refusal) {
      refusal_ = Reason::more_accurate;
      cause_ = refusal.cause;
    } catch (const DeviceError& error) {
      if (!may_fall_back()) throw;
      const bool full = error.kind() == DeviceError::Kind::out_of_memory;
      refusal_ = full ? Reason::out_of_memory : Reason::device_failed;
      cause_ = error.what();
    } catch (const std::exception& error) {
      if (!may_fall_back()) throw;
      refusal_ = Reason::device_failed;
      cause_ = error.what();
    }
    return std::nullopt;
  }

  bool may_fall_back() const {
    return route_ == Route::automatic && request_.memory == Memory::host && !has_written_;
  }

  Index run_on_gpu(Device& gpu) {
    Index info = 0;
    {
      const QuietArithmetic quiet;
      const Device::Lease lease(gpu, limits());
      const Stopwatch holding;
      Transaction transaction(gpu, request_.memory);
      try {
        info = on_gpu_(transaction);
        // Device arrays need no store, so this may be the first that is heard of a failure.
        if (request_.memory == Memory::device) transaction.stream().synchronize();
      } catch (...) {
        has_written_ = transaction.has_written();
        if (has_written_ && request_.memory == Memory::host) report_partial_results();
        throw;
      }
      gpu_seconds_ = holding.seconds();
    }
    record(Reason::none, gpu.properties().ordinal);
    return info;
  }

  // Rethrows the current exception as one that no surface takes for a reason to rerun the call.
  [[noreturn]] static void report_partial_results() {
    const char* const consequence = "; the results were partly written";
    try {
      throw;
    } catch (const DeviceError& error) {
      const bool lost = error.kind() == DeviceError::Kind::lost;
      throw DeviceError(lost ? error.kind() : DeviceError::Kind::failed,
                        concat(error.what(), consequence));
    } catch (const std::exception& error) {
      throw DeviceError(DeviceError::Kind::failed, concat(error.what(), consequence));
    } catch (...) {
      throw DeviceError(DeviceError::Kind::failed, concat("an input was refused", consequence));
    }
  }

  Index run_on_cpu(Reason reason) {
    const Stopwatch running;
    const Index info = on_cpu_(nullptr);
    cpu_seconds_ = running.seconds();
    record(reason, -1);
    return info;
  }

  Index mirror_on_cpu(Device& gpu, Reason reason) {
    Index info = 0;
    {
      const Device::Lease lease(gpu, limits());
      Transaction transaction(gpu, Memory::device);
      info = on_cpu_(&transaction);
    }
    record(reason, -1);
    return info;
  }

  void record(Reason reason, int ordinal) const {
    log::record({request_.routine, reason, ordinal, whole_call_.seconds()}, request_.shape_text,
                cause_);
  }

  const Request& request_;
  FunctionRef<Index(Transaction&)> on_gpu_;
  FunctionRef<Index(Transaction*)> on_cpu_;
  Route route_;
  Stopwatch whole_call_;
  double cpu_seconds_ = 0;
  double gpu_seconds_ = 0;  // Without the wait for the device.
  bool has_written_ = false;
  Reason refusal_ = Reason::none;
  std::string cause_;
};

}  // namespace

Index execute(const Request& request, FunctionRef<Index(Transaction&)> on_gpu,
              FunctionRef<Index(Transaction*)> on_cpu) {
  settings::check();
  update_gate();
  Execution execution(request, on_gpu, on_cpu);
  return request.memory == Memory::host ? execution.with_host_memory()
                                        : execution.with_device_memory();
}

}  // namespace lapwing::drivers
