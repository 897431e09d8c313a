#include "staging/transaction.hpp"

#include <cmath>
#include <cstdint>
#include <utility>

#include "algorithms/common/inspect.hpp"
#include "core/error.hpp"
#include "core/precision.hpp"
#include "device/device.hpp"
#include "device/operations/elementwise.hpp"
#include "device/transfer/download_order.hpp"
#include "device/transfer/transfer_engine.hpp"
#include "staging/recovery/undo.hpp"
#include "staging/reuse/reuse.hpp"

namespace lapwing {
namespace {

using device::TransferSpec;
using Source = Placement::Source;

// Asking the driver about a pointer, or the kernel for pages, pays only above this size.
constexpr Index large_bytes = 1 << 20;

// Calls visit with a null pointer to the operand's integer type.
template <class Visit>
auto with_integer_type(IntegerOperand operand, Visit visit) {
  if (operand.width == sizeof(std::int64_t)) return visit(static_cast<std::int64_t*>(nullptr));
  return visit(static_cast<std::int32_t*>(nullptr));
}

template <class T>
DeviceView<T> device_side(const TransferSpec& spec) {
  return {reinterpret_cast<T*>(spec.device), spec.rows, spec.cols, spec.device_ld};
}

// For a device pointer, the caller's side of a transfer is on the device too.
TransferSpec in_place(TransferSpec spec) {
  spec.device = spec.host;
  spec.device_ld = spec.host_ld;
  return spec;
}

void copy_on_device(Stream& stream, Precision precision, const TransferSpec& source,
                    const TransferSpec& target, op::Outside outside) {
  with_type(precision, [&]<class T>(T) {
    stream.submit(
        op::Copy<T>{device_side<T>(source), device_side<T>(target), source.region, outside});
  });
}

double largest_on_device(Stream& stream, Precision precision, const TransferSpec& operand) {
  return with_type(precision, [&]<class T>(T) -> double {
    return algorithms::largest_entry(stream, device_side<const T>(operand), operand.region);
  });
}

double require_finite(double largest, const TransferSpec& operand) {
  if (!std::isfinite(largest)) throw NonFiniteInput{operand.host};
  return largest;
}

// Throws the current exception on, unless it has a message.
std::string current_cause() {
  try {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

Transaction::Transaction(device::Device& device, Memory memory, bool may_reuse)
    : device_(device), memory_(memory) {
  // The caller may have left work running that produces the arguments.
  if (memory == Memory::device) device.backend().synchronize();
  if (memory == Memory::host && may_reuse) reuse_ = std::make_unique<Reuse>(device);
}

Transaction::~Transaction() = default;

Stream& Transaction::stream() { return device_.stream(); }

Placement& Transaction::place(const TransferSpec& operand, Precision precision, Use use) {
  if (memory_ == Memory::device) {
    return placements_.emplace_back(Placement{in_place(operand), precision, Source::callers_array});
  }
  Placement& placement = placements_.emplace_back(Placement{operand, precision});
  if (reuse_ && reuse_->find_kept(placement, use)) {
    if (use == Use::read) return placement;
    const TransferSpec in_image = placement.whole;
    reserve(placement);
    copy_on_device(stream(), precision, in_image, placement.whole, op::Outside::keep);
  } else if (!reuse_ || use != Use::read || !reuse_->find_cached(placement)) {
    reserve(placement);
  }
  placement.whole = located(placement.whole);
  return placement;
}

void Transaction::reserve(Placement& placement) {
  TransferSpec& whole = placement.whole;
  with_type(placement.precision, [&]<class T>(T) {
    Scratch<T> scratch(stream(), whole.rows, whole.cols);
    whole.device = reinterpret_cast<std::byte*>(scratch.data);
    whole.device_ld = scratch.ld;
    placement.buffer = std::move(scratch).release();
  });
}

TransferSpec Transaction::located(TransferSpec spec) {
  // A copy that goes straight to the array could stop anywhere.
  const bool is_guarded = spec.order != nullptr && spec.order->guards_input();
  spec.pinned =
      !is_guarded && spec.bytes() >= large_bytes &&
      device_.platform().locate(spec.host, spec.host_span()).kind == device::Location::Kind::pinned;
  return spec;
}

void Transaction::upload(Placement& placement) {
  if (placement.source == Source::link) placement.largest = carry(placement.whole);
  begin_saving(placement);
}

void Transaction::begin_saving(const Placement& placement) {
  if (undo_ && !is_in_recoverable_step_) undo_->begin_saving(placement.whole.host);
}

double Transaction::bring(Placement& placement) {
  const TransferSpec& whole = placement.whole;
  upload(placement);
  if (!placement.largest) {
    placement.largest = largest_on_device(stream(), placement.precision, whole);
    if (placement.source == Source::kept_array) reuse_->note_largest(placement);
  }
  return require_finite(*placement.largest, whole);
}

Placement& Transaction::private_copy(Placement& placement) {
  const TransferSpec& whole = placement.whole;
  const bool is_private = placement.source != Source::callers_array;
  if (is_private && whole.region.covers(whole.rows, whole.cols)) return placement;
  Placement& copy =
      is_private ? placement : placements_.emplace_back(Placement{whole, placement.precision});
  if (!is_private) reserve(copy);
  copy_on_device(stream(), placement.precision, whole, copy.whole, op::Outside::zero);
  return copy;
}

double Transaction::screen(TransferSpec operand, Precision precision) {
  operand.task = TransferSpec::Task::scan;
  return require_finite(memory_ == Memory::device
                            ? largest_on_device(stream(), precision, in_place(operand))
                            : carry(operand),
                        operand);
}

void Transaction::fault_in(TransferSpec operand) {
  if (memory_ == Memory::device || operand.bytes() < large_bytes) return;
  operand.task = TransferSpec::Task::touch;
  page_faults_.push_back(device_.transfers().start(operand));
}

void Transaction::store(const TransferSpec& result, Precision precision) {
  if (result.bytes() == 0) return;
  if (memory_ == Memory::device) {
    begin_writing();
    if (result.device != result.host) {
      copy_on_device(stream(), precision, result, in_place(result), op::Outside::keep);
    }
    stream().synchronize();
    return;
  }
  if (device::TransferEngine::is_shared(result)) device_.transfers().reserve();
  if (reuse_) reuse_->confirm();
  save_inputs();
  // A failure in the computation shows here, while the caller's arrays are still whole.
  stream().synchronize();
  carry(located(result));
  update_image(result, precision);
}

void Transaction::update_image(const TransferSpec& result, Precision precision) {
  const auto in_image = reuse_ ? reuse_->image_to_update(result) : std::nullopt;
  if (!in_image) return;
  // A download writes the whole of a Hermitian diagonal's entries.
  TransferSpec source = result;
  source.region.real_diagonal = false;
  copy_on_device(stream(), precision, source, *in_image, op::Outside::keep);
}

template <class T>
void Transaction::store_from_host(HostInput<T> result, Operand<T> operand) {
  if (operand.empty()) return;
  begin_writing();
  if (memory_ == Memory::device) {
    stream().upload(result, in_space<Space::device>(operand));
    stream().synchronize();
    return;
  }
  for (Index j = 0; j < operand.cols; ++j) {
    for (Index i = 0; i < operand.rows; ++i) operand(i, j) = result(i, j);
  }
  kept::note_write(kept::span_of(spec_of(operand)));
}

device::Transfer Transaction::start(const TransferSpec& spec, device::Event* ready) {
  device_.transfers().reserve();
  if (spec.task == TransferSpec::Task::download) begin_writing();
  const bool is_known = spec.pinned && spec.order == nullptr;
  return device_.transfers().start(is_known ? spec : located(spec), ready);
}

double Transaction::carry(const TransferSpec& spec) {
  if (spec.task == TransferSpec::Task::download) begin_writing();
  return device_.transfers().carry(spec.order == nullptr ? spec : located(spec), stream());
}

void Transaction::begin_writing() {
  if (reuse_) reuse_->confirm();
  save_inputs();
  has_written_ = true;
}

bool Transaction::prepare_to_write_early() {
  // Only store() keeps an image up to date.
  if (memory_ == Memory::device || holds_images()) return false;
  device_.transfers().reserve();
  if (reuse_) reuse_->confirm();
  save_inputs();
  return has_saved_inputs_ || !may_recover_;
}

void Transaction::save_inputs() {
  if (!undo_ || has_saved_inputs_) return;
  has_saved_inputs_ = !is_in_recoverable_step_ && undo_->save(stream());
  if (!has_saved_inputs_) undo_.reset();
}

void Transaction::allow_recovery(std::span<const TransferSpec> replaced) {
  may_recover_ = true;
  undo_ = std::make_unique<Undo>(device_.transfers(), replaced);
}

void Transaction::spare_the_undo() {
  if (may_recover_) allow_recovery({});
}

bool Transaction::roll_back() {
  if (has_written_ && has_saved_inputs_) undo_->restore();
  return !has_written_ || has_saved_inputs_;
}

void Transaction::with_recovery(FunctionRef<void()> on_gpu, FunctionRef<void()> on_cpu) {
  if (failure_) return on_cpu();
  const bool was_in_step = std::exchange(is_in_recoverable_step_, true);
  try {
    on_gpu();
  } catch (...) {
    is_in_recoverable_step_ = was_in_step;
    if (!may_recover_ || !has_written_) throw;
    failure_ = current_cause();
    return on_cpu();
  }
  is_in_recoverable_step_ = was_in_step;
}

void Transaction::commit() {
  const auto leave_on_device = [&] {
    // Device arrays need no store, so this may be the first that is heard of a failure.
    if (memory_ == Memory::device || holds_images()) stream().synchronize();
    if (reuse_) reuse_->commit();
  };
  with_recovery(leave_on_device, [] {});
}

bool Transaction::holds_images() const { return reuse_ && reuse_->holds_images(); }
bool Transaction::has_updated_image(Range span) const {
  return reuse_ && !failure_ && reuse_->has_updated(span);
}

void Transaction::claim_all_memory() {
  reuse_.reset();
  undo_.reset();
  device_.transfers().reserve();
  device_.pool().claim_the_rest();
}

std::size_t Transaction::available_bytes() {
  device_.pool().compact();
  return device_.pool().available();
}

void Transaction::unload() {
  // A cancelled upload may still be landing in the memory.
  device_.transfers().synchronize();
  if (reuse_) reuse_ = std::make_unique<Reuse>(device_);
  placements_.clear();
  device_.pool().compact();
}

bool Transaction::is_on_device(IntegerOperand operand) {
  return memory_ == Memory::device && operand.size > 0 &&
         device_.platform().locate(operand.data, operand.size * operand.width).kind ==
             device::Location::Kind::device;
}

std::vector<Index> Transaction::load_integers(IntegerOperand operand) {
  return with_integer_type(operand, [&]<class Integer>(Integer*) {
    const auto* const first = static_cast<const Integer*>(operand.data);
    if (!is_on_device(operand)) return std::vector<Index>(first, first + operand.size);
    const std::vector<Integer> values =
        stream().read(DeviceView<const Integer>{first, operand.size});
    return std::vector<Index>(values.begin(), values.end());
  });
}

void Transaction::store_integers(std::span<const Index> values, IntegerOperand operand) {
  const Index count = std::ssize(values);
  if (count > operand.size) throw_out_of_view(0, 0, count, 1, operand.size, 1);
  if (count == 0) return;
  begin_writing();
  with_integer_type(operand, [&]<class Integer>(Integer*) {
    auto* const first = static_cast<Integer*>(operand.data);
    if (!is_on_device(operand)) {
      for (Index i = 0; i < count; ++i) first[i] = static_cast<Integer>(values[i]);
      return;
    }
    const std::vector<Integer> narrowed(values.begin(), values.end());
    stream().upload({narrowed.data(), count}, DeviceView<Integer>{first, count});
    stream().synchronize();
  });
}

template void Transaction::store_from_host(HostInput<float>, Operand<float>);
template void Transaction::store_from_host(HostInput<double>, Operand<double>);
template void Transaction::store_from_host(HostInput<ComplexFloat>, Operand<ComplexFloat>);
template void Transaction::store_from_host(HostInput<ComplexDouble>, Operand<ComplexDouble>);

}  // namespace lapwing
