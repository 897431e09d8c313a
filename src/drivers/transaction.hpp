// A driver's access to the caller's arrays and to the GPU.
//
// A driver loads every input, computes, and only then stores, so that until the first store any
// failure leaves the caller's arrays as they were and the call can be rerun on the CPU. The same
// driver serves host and device pointers: for the latter, load and store have nothing to copy.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

#include "core/region.hpp"
#include "device/shipment.hpp"
#include "device/stream.hpp"
#include "drivers/operand.hpp"

namespace lapwing::device {
class Device;
class Transfer;
}  // namespace lapwing::device

namespace lapwing::drivers {

// An input on the device. It stays there until the transaction ends.
template <class T>
struct Loaded : DeviceView<T> {
  Real<T> largest = 0;  // The largest real or imaginary part, in magnitude.

  DeviceView<T> view() const { return *this; }
};

class Transaction {
 public:
  // The caller holds the device's lease for the transaction's whole life.
  Transaction(device::Device& device, Memory memory);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  Stream& stream();
  Memory memory() const { return memory_; }
  // Whether any of the caller's arrays may have changed, after which the call cannot be rerun.
  bool has_written() const { return has_written_; }

  // Brings the region to the device; throws NonFiniteInput. The result may be the caller's own
  // device array, so entries outside the region are undefined and must not be written.
  template <class T>
  Loaded<T> load(Operand<T> operand, Region region = Region::all()) {
    const auto loaded = load_input<std::remove_const_t<T>>(operand, region);
    return {loaded.view(), loaded.largest};
  }

  // As load(), but always a private copy that may be overwritten, with zeros outside the region.
  template <class T>
  Loaded<std::remove_const_t<T>> load_copy(Operand<T> operand, Region region = Region::all()) {
    return copy_input<std::remove_const_t<T>>(operand, region);
  }

  // Undefined device memory for a result. The caller's pages are faulted in while the GPU works.
  template <class T>
  DeviceView<T> output(Operand<T> operand) {
    fault_in(operand);
    return room_for(operand);
  }
  // Its two halves, for a result whose device memory is better taken late.
  template <class T>
  void fault_in(Operand<T> operand);
  template <class T>
  DeviceView<T> room_for(Operand<T> operand) {
    return memory_ == Memory::device ? in_space<Space::device>(operand) : reserve<T>(operand);
  }

  // Waits for the stream, then writes the region of the caller's array.
  template <class T>
  void store(DeviceInput<T> result, Operand<T> operand, Region region = Region::all());
  // The same for a small result that the host computed.
  template <class T>
  void store_from_host(HostInput<T> result, Operand<T> operand);

  // Gives up everything loaded so far, for a driver that starts over.
  void unload();

  std::vector<Index> load_integers(IntegerOperand operand);
  // Writes the first values.size() entries.
  void store_integers(std::span<const Index> values, IntegerOperand operand);

  // For drivers that move data themselves.

  // The region's largest entry, found where it lies; throws NonFiniteInput.
  template <class T>
  Real<T> screen(Operand<const T> operand, Region region = Region::all());
  // Begins when the work before `ready` is done. A download counts as a write from now on.
  device::Transfer start(const device::Shipment& shipment, device::Event& ready);
  void note_written() { has_written_ = true; }
  // After this, memory cannot run short through another process's doing.
  void claim_all_memory();
  std::size_t available_bytes();

 private:
  friend class Streamed;

  // Device memory of the operand's shape that lasts as long as the transaction.
  template <class T>
  DeviceView<T> reserve(Operand<const T> operand);
  template <class T>
  Real<T> upload(Operand<const T> operand, DeviceView<T> target, Region region);
  device::Shipment located(device::Shipment shipment);
  bool is_on_device(IntegerOperand operand);

  template <class T>
  Loaded<T> load_input(Operand<const T> operand, Region region);
  template <class T>
  Loaded<T> copy_input(Operand<const T> operand, Region region);

  device::Device& device_;
  Memory memory_;
  bool has_written_ = false;
  std::vector<device::Buffer> buffers_;
  std::vector<device::Transfer> page_faults_;
};

}  // namespace lapwing::drivers
