// A result whose finished blocks go home while the GPU works on the others.
#pragma once

#include <optional>
#include <vector>

#include "device/transfer/transfer_engine.hpp"
#include "staging/transaction.hpp"

namespace lapwing {

// Unlike a Homecoming, it leaves the CPU nothing to go on from: after a failure the inputs are put
// back and the call is rerun. If the host has no room for their copies, nothing leaves early.
class Departure {
 public:
  explicit Departure(Transaction& call) : call_(call) {}

  // The block is final once the stream's work so far is done. Since this may write to the caller's
  // array, the call must be past handing itself to the CPU.
  template <class T>
  void send(DeviceInput<T> block, Operand<T> target, Region region = Region::all()) {
    send(device::TransferSpec::download(block, in_space<Space::host>(target), region));
  }

  // As Transaction::store, for the result that those blocks make up.
  template <class T>
  void finish(DeviceInput<T> result, Operand<T> target, Region region = Region::all()) {
    if (under_way_.empty()) return call_.store(result, target, region);
    for (device::Transfer& transfer : under_way_) transfer.wait(call_.stream());
  }

 private:
  void send(const device::TransferSpec& block);

  Transaction& call_;
  std::optional<bool> is_early_;
  std::vector<device::Transfer> under_way_;
};

}  // namespace lapwing
