// Operands that cross the link block by block, while the GPU works on other blocks.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "algorithms/common/block_mover.hpp"
#include "staging/recovery/homecoming.hpp"
#include "staging/transaction.hpp"

namespace lapwing {

// Finished blocks are held back until every fetched block has arrived and proved finite, so the
// caller's arrays are whole for as long as the CPU library might have to decide the result.
class Streamed final : public algorithms::BlockMover {
 public:
  // Thrown, before anything is written, when the largest fetched entry is not in the accepted
  // range.
  struct OutOfRange {};

  // Only the operand that `home` is for may be sent there.
  Streamed(Transaction& call, Homecoming& home);
  ~Streamed() override;

  // The operand's place on the device, whose blocks an algorithm may fetch and send home.
  template <class T>
  DeviceView<T> add(Operand<T> operand, Region region = Region::all()) {
    return add(call_.place(operand, region)).template view<T>();
  }

  // The same for a factorization, which must not start on an array that is there and not finite.
  template <class T>
  DeviceView<T> add_screened(Operand<T> operand, Region region = Region::all()) {
    Placement& placement = add(call_.place(operand, region));
    if (placement.source != Placement::Source::link) {
      largest_ = max(largest_, call_.bring(placement));
      require_in_range(largest_);
    }
    return placement.view<T>();
  }

  // The same for an operand that is only written. Its pages are faulted in while the GPU works.
  template <class T>
  DeviceView<T> add_output(Operand<T> operand, Region region = Region::all()) {
    Placement& placement = add(call_.place(operand, region, Use::overwrite));
    untouched_.push_back(placement.whole);
    return placement.view<T>();
  }

  // Pivots or scalar factors, whose parts an algorithm sends home too.
  template <class T>
  void add_list(DeviceInput<T> list, HostView<T> target) {
    list_ = device::TransferSpec::download(list, target);
  }

  void accept_only(double smallest, double largest);
  // Returns when every block that was sent home is there, and the stream is idle. `complete`
  // is called if the result stays on the device, once that may be changed.
  void finish(FunctionRef<void()> complete);
  void finish() {
    finish([] {});
  }

  bool moves_data() const override { return call_.memory() == Memory::host; }
  void await(Stream& stream, Ticket ticket) override;

 private:
  struct Fetch;
  struct Departure {
    device::TransferSpec spec;
    device::Event* ready;
    bool is_list;
  };

  Placement& add(Placement& placement);
  Ticket fetch_block(Block block) override;
  void send_block(Stream& stream, Block block) override;
  Placement& owner(Block block);
  void require_in_range(double largest) const;
  void release_departures();

  Transaction& call_;
  Homecoming& home_;
  std::vector<Placement*> operands_;
  std::optional<device::TransferSpec> list_;
  std::vector<device::TransferSpec> untouched_;
  bool has_fetched_ = false;
  std::vector<Fetch> fetches_;
  std::size_t arrived_ = 0;
  double largest_ = 0;
  double smallest_accepted_ = 0;
  double largest_accepted_ = std::numeric_limits<double>::infinity();
  Placement* result_ = nullptr;
  Index entries_sent_ = 0;
  std::vector<Departure> held_;
};

}  // namespace lapwing
