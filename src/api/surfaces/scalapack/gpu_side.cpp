#include "api/surfaces/scalapack/gpu_side.hpp"

#include "api/descriptors/checks.hpp"
#include "core/error.hpp"
#include "core/settings.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "device/process/first_choice.hpp"
#include "device/process/registry.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "staging/transaction.hpp"

namespace lapwing::cluster {
namespace {

device::Device& open_in_turn(int turn, Precision precision) {
  namespace registry = device::registry;
  if (device::Device* const open = registry::chosen_if_open()) return *open;
  registry::prefer(turn);
  return registry::start(precision);
}

}  // namespace

GpuSide::GpuSide(const Problem& problem, int turn) : call_(problem.call()) {
  attempt([&] {
    const Stopwatch starting;
    gpu_ = &open_in_turn(turn, call_.routine().precision);
    start_up_seconds_ = starting.seconds();
    lease_.emplace(*gpu_, device::Limits::as_set());
    for (int i = 0; i < call_.count(); ++i) {
      const api::Facts& facts = call_.facts(i);
      if (!call_.parameter(i).is_operand() || !facts.has_entries()) continue;
      const Index entries = facts.stride * facts.cols;
      if (call_.parameter(i).element == api::Element::integer) {
        integers_[i].resize(entries);
        call_.rebind(i, integers_[i].data());
      } else {
        call_.rebind(
            i, buffers_.emplace_back(gpu_->stream(), entries * call_.entry_bytes(i)).memory());
      }
    }
  });
}

void GpuSide::upload(int index, Region region, Range columns, std::byte* piece) {
  carry(device::TransferSpec::Task::upload, index, region, columns, piece);
}

void GpuSide::download(int index, Region region, Range columns, std::byte* piece) {
  carry(device::TransferSpec::Task::download, index, region, columns, piece);
}

void GpuSide::carry(device::TransferSpec::Task task, int index, Region region, Range columns,
                    std::byte* piece) {
  attempt([&] {
    const api::Facts& facts = call_.facts(index);
    const auto entry_bytes = static_cast<Index>(call_.entry_bytes(index));
    auto* const whole = static_cast<std::byte*>(call_.address(index));
    gpu_->transfers().carry({.task = task,
                             .host = piece,
                             .host_ld = facts.rows,
                             .device = whole + columns.first * facts.stride * entry_bytes,
                             .device_ld = facts.stride,
                             .rows = facts.rows,
                             .cols = columns.count(),
                             .entry_bytes = entry_bytes,
                             .region = region.from(0, columns.first)},
                            gpu_->stream());
  });
}

void GpuSide::compute() {
  attempt([&] {
    const auto span = gpu_->stream().stage(call_.routine().name);
    api::check_pivots(call_);
    Transaction transaction(*gpu_, Memory::device);
    const Index info = call_.routine().on_gpu(transaction, call_);
    transaction.commit();
    gpu_->stream().synchronize();
    if (info == 0) return;
    // ScaLAPACK has its own codes, and leaves its own partial results.
    failure_ = log::Reason::no_gpu_route;
    cause_ = concat("info is ", info, ", and ScaLAPACK gives such outcomes in its own way");
  });
}

void GpuSide::attempt(FunctionRef<void()> step) {
  using log::Reason;
  if (failure_ != Reason::none) return;
  const auto fail = [&](Reason reason, std::string_view cause) {
    failure_ = reason;
    cause_ = cause;
  };
  try {
    step();
  } catch (const NonFiniteInput&) {
    fail(Reason::non_finite, "");
  } catch (const CpuIsMoreAccurate& refusal) {
    fail(Reason::more_accurate, refusal.cause);
  } catch (const api::IllegalArgument& illegal) {
    fail(Reason::no_gpu_route, concat(call_.parameter(illegal.index).name, ' ', illegal.cause));
  } catch (const IllegalOperand& illegal) {
    fail(Reason::no_gpu_route, concat("an argument ", illegal.cause));
  } catch (const DeviceError& error) {
    const bool is_full = error.kind() == DeviceError::Kind::out_of_memory;
    fail(gpu_ == nullptr ? Reason::no_gpu
         : is_full       ? Reason::out_of_memory
                         : Reason::device_failed,
         error.what());
  } catch (const SettingError& error) {
    log::warn_once(error.what());
    fail(Reason::no_gpu, error.what());
  } catch (const std::exception& error) {
    fail(Reason::device_failed, error.what());
  }
}

}  // namespace lapwing::cluster
