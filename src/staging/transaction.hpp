// A driver's access to the caller's arrays and to the GPU.
//
// A driver loads every input, computes, and only then stores, so that the call can be rerun on the
// CPU after any failure: at first the caller's arrays are whole, and later a copy of the inputs can
// be put back. The same driver serves host and device pointers: for the latter, load and store have
// nothing to copy. A driver whose results leave early works through with_recovery() instead.
//
// place() decides where an operand lives. Whatever crosses the link goes through start() or
// carry().
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/function_ref.hpp"
#include "core/range.hpp"
#include "core/region.hpp"
#include "staging/operand.hpp"
#include "staging/placement.hpp"

namespace lapwing::device {
class Device;
class Transfer;
}  // namespace lapwing::device

namespace lapwing {

class Reuse;
class Undo;

// An input on the device. It stays there until the transaction ends.
template <class T>
struct Loaded : DeviceView<T> {
  Real<T> largest = 0;  // The largest real or imaginary part, in magnitude.

  DeviceView<T> view() const { return *this; }
};

class Transaction {
 public:
  // The caller holds the device's lease for the transaction's whole life.
  Transaction(device::Device& device, Memory memory, bool may_reuse = false);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  Stream& stream();
  Memory memory() const { return memory_; }
  // Whether any of the caller's arrays may have changed.
  bool has_written() const { return has_written_; }

  // Brings the region to the device; throws NonFiniteInput. The result may be the caller's own
  // device array, so entries outside the region are undefined and must not be written.
  template <class T>
  Loaded<T> load(Operand<T> operand, Region region = Region::all()) {
    Placement& placement = place(operand, region);
    return {placement.view<T>(), static_cast<Real<T>>(bring(placement))};
  }

  // As load(), but always a private copy that may be overwritten, with zeros outside the region.
  template <class T>
  Loaded<std::remove_const_t<T>> load_copy(Operand<T> operand, Region region = Region::all()) {
    Placement& placement = place(operand, region, Use::update);
    const auto largest = static_cast<Real<T>>(bring(placement));
    return {private_copy(placement).view<std::remove_const_t<T>>(), largest};
  }

  // As load(), for a routine whose one pass a search for NaN and Inf would double.
  template <class T>
  DeviceView<T> load_unscreened(Operand<T> operand, Region region = Region::all()) {
    Placement& placement = place(operand, region);
    upload(placement);
    return placement.view<T>();
  }

  // Undefined device memory for a result. The caller's pages are faulted in while the GPU works.
  template <class T>
  DeviceView<T> output(Operand<T> operand) {
    fault_in(operand);
    return room_for(operand);
  }
  // Its two halves, for a result whose device memory is better taken late.
  template <class T>
  void fault_in(Operand<T> operand) {
    fault_in(spec_of(operand));
  }
  template <class T>
  DeviceView<T> room_for(Operand<T> operand) {
    return place(operand, Region::all(), Use::overwrite).template view<T>();
  }

  // Waits for the stream, then writes the region of the caller's array.
  template <class T>
  void store(DeviceInput<T> result, Operand<T> operand, Region region = Region::all()) {
    store(device::TransferSpec::download(result, in_space<Space::host>(operand), region),
          precision_of<T>);
  }
  // The same for a small result that the host computed.
  template <class T>
  void store_from_host(HostInput<T> result, Operand<T> operand);

  // Gives up everything loaded so far, for a driver that starts over.
  void unload();

  std::vector<Index> load_integers(IntegerOperand operand);
  // Writes the first values.size() entries.
  void store_integers(std::span<const Index> values, IntegerOperand operand);

  // For drivers that move data themselves.

  // Finds or makes the operand's place on the device, and uploads nothing. It lasts until unload().
  template <class T>
  Placement& place(Operand<T> operand, Region region = Region::all(),
                   Use use = std::is_const_v<T> ? Use::read : Use::update) {
    return place(spec_of(operand, region), precision_of<std::remove_const_t<T>>, use);
  }
  // Uploads what is not there yet, and returns the largest entry; throws NonFiniteInput.
  double bring(Placement& placement);
  // The region's largest entry, found where it lies; throws NonFiniteInput.
  template <class T>
  Real<T> screen(Operand<const T> operand, Region region = Region::all()) {
    return static_cast<Real<T>>(screen(spec_of(operand, region), precision_of<T>));
  }
  // Begins when the work before `ready` is done. A download counts as a write from now on.
  device::Transfer start(const device::TransferSpec& spec, device::Event* ready);
  // The same, in order with the stream. Returns the largest entry of an upload.
  double carry(const device::TransferSpec& spec);
  // Must come before any write to the caller's arrays. Throws StaleCopy.
  void begin_writing();
  // Whether results may start for home before the work is done, by a driver that cannot go on from
  // them. Throws StaleCopy.
  bool prepare_to_write_early();
  // After this, memory cannot run short through another process's doing.
  void claim_all_memory();
  std::size_t available_bytes();

  // Runs a step whose writes are never undone. If the GPU fails once anything has been written, or
  // has failed in an earlier step, `on_cpu` must finish the step from what has come home.
  void with_recovery(FunctionRef<void()> on_gpu, FunctionRef<void()> on_cpu);
  bool may_recover() const { return may_recover_; }
  // The cause, if the CPU is finishing the call.
  const std::optional<std::string>& failure() const { return failure_; }
  // The driver will be given copies of the caller's matrices.
  void spare_the_undo();

  // The CPU library has computed some of the results, because it is the more accurate for them.
  void note_cpu_share(std::string which) { cpu_share_ = std::move(which); }
  const std::optional<std::string>& cpu_share() const { return cpu_share_; }

  // For execute().

  // Lets the CPU take over at any point. The arrays are the inputs that the call overwrites.
  void allow_recovery(std::span<const device::TransferSpec> replaced);
  // After a failure. Returns whether the inputs are as they were.
  bool roll_back();
  // Ends a call that has succeeded, unless it throws StaleCopy.
  void commit();
  // Whether the call might fit on the device without the images of kept arrays that it holds.
  bool holds_images() const;
  // Whether those addresses of a kept array were written in its image as well.
  bool has_updated_image(Range span) const;

 private:
  friend class ArrivingBatch;
  friend class Homecoming;
  friend class Streamed;

  template <class T>
  static device::TransferSpec spec_of(Operand<T> operand, Region region = Region::all()) {
    using Entry = std::remove_const_t<T>;
    return device::TransferSpec::on_host<Entry>(device::TransferSpec::Task::upload,
                                                in_space<Space::host>(operand), region)
        .template scanning<Entry>();
  }

  Placement& place(const device::TransferSpec& operand, Precision precision, Use use);
  void reserve(Placement& placement);
  void upload(Placement& placement);
  void begin_saving(const Placement& placement);
  Placement& private_copy(Placement& placement);
  double screen(device::TransferSpec operand, Precision precision);
  void fault_in(device::TransferSpec operand);
  void store(const device::TransferSpec& result, Precision precision);
  void update_image(const device::TransferSpec& result, Precision precision);
  device::TransferSpec located(device::TransferSpec spec);
  void save_inputs();
  bool is_on_device(IntegerOperand operand);

  device::Device& device_;
  Memory memory_;
  bool has_written_ = false;
  bool may_recover_ = false;
  bool is_in_recoverable_step_ = false;
  bool has_saved_inputs_ = false;
  std::optional<std::string> failure_;
  std::optional<std::string> cpu_share_;
  std::unique_ptr<Undo> undo_;  // Null once the call is past undoing.
  std::deque<Placement> placements_;
  std::unique_ptr<Reuse> reuse_;  // Null if nothing on the device may serve this call.
  std::vector<device::Transfer> page_faults_;
};

}  // namespace lapwing
