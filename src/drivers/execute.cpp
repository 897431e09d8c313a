#include "drivers/execute.hpp"

#include <limits>
#include <optional>

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "core/undisturbed.hpp"
#include "device/device.hpp"
#include "device/emulation/plan.hpp"
#include "device/emulation/tally.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "drivers/routing/router.hpp"
#include "host/lapack.hpp"
#include "staging/reuse/kept.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {
namespace {

namespace registry = device::registry;
using device::Device;
using log::Reason;

// Makes the automatic route try the GPU whatever the size, so that tests can reach the fallback.
LAPWING_TUNABLE gpu_first{"routing.gpu_first", 0};

// Sets the drop-in's gate to the size below which execute() would have nothing to do.
void update_gate() {
  const unsigned revision = settings::revision();
  double flops = 0;
  const bool watches_writes = kept::any() && !registry::hopeless() && device::may_find_gpu();
  if (settings::route() != Route::gpu && !log::wants_every_call() && !watches_writes) {
    const bool never_gpu = settings::route() == Route::cpu || registry::hopeless();
    flops = never_gpu ? std::numeric_limits<double>::max() : routing::smallest_flops();
  }
  if (settings::forward_below_flops == flops) return;
  settings::forward_below_flops = flops;
  if (settings::revision() != revision) settings::forward_below_flops = 0;
}

// As from gees's select. The outer call may hold the GPU, and would never let go.
bool is_in_callback() { return host::InsideCpuLibrary::active(); }

class Execution {
 public:
  Execution(const Request& request, FunctionRef<Index(Transaction&)> on_gpu,
            FunctionRef<Index(Transaction*)> on_cpu)
      : request_(request),
        on_gpu_(on_gpu),
        on_cpu_(on_cpu),
        route_(settings::route()),
        workload_(request.workload) {}

  Index with_host_memory() {
    if (kept::any()) arrays_ = request_.arrays();
    if (!request_.has_gpu_route || !is_worth_the_link()) return run_on_cpu(Reason::no_gpu_route);
    if (route_ == Route::cpu) return run_on_cpu(Reason::route_cpu);
    if (!rounds_to_nearest()) return run_on_cpu(Reason::rounding);
    if (is_in_callback()) return run_on_cpu(Reason::gpu_occupied);
    if (route_ == Route::automatic && gpu_first() == 0) return on_faster_side();
    const std::optional<Index> info = try_gpu(chosen_gpu());
    return info ? *info : run_on_cpu(refusal_);
  }

  Index with_device_memory() {
    if (is_in_callback()) {
      throw DeviceError(
          DeviceError::Kind::busy,
          "a callback cannot use device pointers, since its own call may hold the GPU");
    }
    Device& gpu = registry::open(request_.device);
    if (!request_.has_gpu_route) return mirror_on_cpu(gpu, Reason::no_gpu_route);
    if (route_ == Route::cpu) return mirror_on_cpu(gpu, Reason::route_cpu);
    if (!rounds_to_nearest()) return mirror_on_cpu(gpu, Reason::rounding);
    const std::optional<Index> info = try_gpu(gpu);
    return info ? *info : mirror_on_cpu(gpu, refusal_);
  }

 private:
  // The matrix of a level-2 call is its first array.
  bool is_worth_the_link() const {
    if (workload_.kind != Kind::matrix_vector) return repays_the_link(workload_.kind);
    return !arrays_.empty() && kept::array_of(arrays_.front().array);
  }

  Device& chosen_gpu() {
    const Undisturbed undisturbed;
    const Stopwatch waiting;
    const bool was_open = registry::chosen_if_open() != nullptr;
    Device& gpu = registry::chosen();
    if (!was_open) entry_.start_up_seconds = waiting.seconds();
    return gpu;
  }

  Index on_faster_side() {
    if (registry::hopeless()) {
      cause_ = registry::why_hopeless();
      return run_on_cpu(registry::forked_after_use() ? Reason::forked : Reason::no_gpu);
    }
    if (workload_.flops < routing::smallest_flops()) return run_on_cpu(Reason::cpu_faster);

    if (arrays_.empty()) arrays_ = request_.arrays();
    std::optional<routing::Choice> choice;
    try {
      const Undisturbed undisturbed;
      workload_ = with_reuse(workload_, arrays_);
      choice.emplace(request_.routine, workload_, request_.rehearse);
      entry_.start_up_seconds = choice->seconds_waited_for_start();
      entry_.expected_gpu_seconds = choice->expected_on_gpu();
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
      note_inputs_on_cpu(arrays_);
      const Index info = run_on_cpu(choice.reason());
      const Undisturbed undisturbed;
      if (info == 0) choice.took_on_cpu(cpu_seconds_);
      return info;
    }
    if (const std::optional<Index> info = try_gpu(*choice.gpu())) {
      const Undisturbed undisturbed;
      if (*info == 0 && !was_finished_on_cpu_) choice.took_on_gpu(gpu_seconds_);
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

  bool may_recover() const { return route_ == Route::automatic && request_.memory == Memory::host; }
  bool may_fall_back() const { return may_recover() && !has_spoilt_inputs_; }

  std::vector<device::TransferSpec> replaced_inputs() {
    if (arrays_.empty()) arrays_ = request_.arrays();
    std::vector<device::TransferSpec> inputs;
    for (const ArrayUse& use : arrays_) {
      if (!use.is_replaced) continue;
      device::TransferSpec& input = inputs.emplace_back(use.array);
      // A table gives no region where none describes what is read, as for some of the rows.
      if (input.entries() == 0) input.region = Region::all();
    }
    return inputs;
  }

  Index run_on_gpu(Device& gpu) {
    std::optional<Index> info;
    {
      const Undisturbed undisturbed;
      const Device::Lease lease(gpu, device::Limits::as_set());
      const auto span = gpu.stream().stage(std::string(request_.routine).c_str());
      const Stopwatch holding;
      gpu.transfers().take_callers_seconds();
      info = attempt(gpu, true);
      if (!info) info = attempt(gpu, false);
      gpu_seconds_ = holding.seconds();
      entry_.transfer_seconds = gpu.transfers().take_callers_seconds();
    }
    // A call in which the CPU library had any part is not counted as the GPU's.
    if (was_finished_on_cpu_) {
      record(Reason::device_failed, -1);
    } else if (was_shared_with_cpu_) {
      record(Reason::more_accurate, -1);
    } else {
      const double share = device::product_tally().emulated_share(workload_.flops);
      cause_ = share > 0 ? concat(static_cast<int>(100 * share), "% of the flops emulated") : "";
      record(Reason::none, gpu.properties().ordinal);
    }
    return *info;
  }

  // Empty, with nothing written, if what was on the GPU already has let the call down.
  std::optional<Index> attempt(Device& gpu, bool may_reuse) {
    const device::FixedEmulation fixed;
    device::product_tally() = {};
    Transaction transaction(gpu, request_.memory, may_reuse);
    if (may_recover()) transaction.allow_recovery(replaced_inputs());
    try {
      const Index info = on_gpu_(transaction);
      transaction.commit();
      was_shared_with_cpu_ = transaction.cpu_share().has_value();
      if (was_shared_with_cpu_) cause_ = concat(*transaction.cpu_share(), "; the GPU did the rest");
      was_finished_on_cpu_ = transaction.failure().has_value();
      if (was_finished_on_cpu_)
        cause_ = concat(*transaction.failure(), "; the CPU finished the call");
      for (const ArrayUse& use : arrays_) {
        if (!use.is_written) continue;
        const kept::Span span = kept::span_of(use.array);
        const bool in_step = transaction.has_updated_image(span);
        kept::note_write(span, in_step ? gpu.properties().ordinal : kept::no_gpu);
      }
      return info;
    } catch (...) {
      has_spoilt_inputs_ = !transaction.roll_back();
      if (transaction.has_written() && request_.memory == Memory::host) {
        note_writes_to_kept(arrays_);
        if (has_spoilt_inputs_) report_partial_results();
        throw;
      }
      if (!is_fault_of_reuse(transaction)) throw;
    }
    transaction.unload();
    return std::nullopt;
  }

  // Of the current exception.
  static bool is_fault_of_reuse(const Transaction& transaction) {
    try {
      throw;
    } catch (const device::StaleCopy&) {
      return true;
    } catch (const DeviceError& error) {
      return error.kind() == DeviceError::Kind::out_of_memory && transaction.holds_images();
    } catch (...) {
      return false;
    }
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

  // The writes are noted before, since the call may never return, and after, since another thread
  // may meanwhile have uploaded a block that lies between this call's columns.
  Index run_on_cpu(Reason reason) {
    note_writes_to_kept(arrays_);
    const Stopwatch running;
    const Index info = on_cpu_(nullptr);
    cpu_seconds_ = running.seconds();
    note_writes_to_kept(arrays_);
    record(reason, -1);
    return info;
  }

  Index mirror_on_cpu(Device& gpu, Reason reason) {
    Index info = 0;
    {
      const Device::Lease lease(gpu, device::Limits::as_set());
      Transaction transaction(gpu, Memory::device);
      info = on_cpu_(&transaction);
    }
    record(reason, -1);
    return info;
  }

  void record(Reason reason, int ordinal) {
    entry_.routine = request_.routine;
    entry_.reason = reason;
    entry_.device = ordinal;
    entry_.seconds = whole_call_.seconds();
    entry_.flops = workload_.flops;
    if (reason == Reason::no_gpu && log::wants_every_call()) {
      entry_.expected_gpu_seconds = estimate(workload_, routing::this_machine(nullptr)).gpu;
    }
    const os::Uncancellable uncancellable;
    log::record(entry_, request_.shape_text, cause_);
  }

  const Request& request_;
  FunctionRef<Index(Transaction&)> on_gpu_;
  FunctionRef<Index(Transaction*)> on_cpu_;
  Route route_;
  Workload workload_;
  std::vector<ArrayUse> arrays_;  // Listed only if they are needed.
  log::Call entry_;
  Stopwatch whole_call_;
  double cpu_seconds_ = 0;
  double gpu_seconds_ = 0;  // Without the wait for the device.
  bool has_spoilt_inputs_ = false;
  bool was_finished_on_cpu_ = false;
  bool was_shared_with_cpu_ = false;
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
