// Results whose finished blocks go home while the GPU works on the others.
#pragma once

#include <vector>

#include "staging/transaction.hpp"

namespace lapwing {

// Nothing is written until all the work has been submitted, so by then the call cannot run short of
// device memory or be handed over. Unlike a Homecoming, this leaves the CPU nothing to go on from:
// after a failure the inputs are put back. If the host has no room for their copies, all waits.
class Departure {
 public:
  explicit Departure(Transaction& call) : call_(call) {}

  // A part of a result, which is final once the stream's work so far is done.
  template <class T>
  void add(DeviceInput<T> block, Operand<T> target, Region region = Region::all()) {
    add(device::TransferSpec::download(block, in_space<Space::host>(target), region));
  }

  // As Transaction::store, for each result in turn, once all the parts of all have been added.
  template <class T>
  void store(DeviceInput<T> result, Operand<T> target, Region region = Region::all()) {
    if (!result.empty() && !try_sending_all()) call_.store(result, target, region);
  }

 private:
  struct Block {
    device::TransferSpec spec;
    device::Event* ready;
  };

  void add(const device::TransferSpec& block);
  bool try_sending_all();

  Transaction& call_;
  std::vector<Block> waiting_;
  bool is_home_ = false;
};

}  // namespace lapwing
