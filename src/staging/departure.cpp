#include "staging/departure.hpp"

#include <algorithm>
#include <utility>

#include "core/tunable.hpp"
#include "device/transfer/transfer_engine.hpp"

namespace lapwing {
namespace {

// Unless a block has this many entries, the results wait for the end of the work.
LAPWING_TUNABLE smallest_departure{"departure.overlap.block", 1};

}  // namespace

void Departure::add(const device::TransferSpec& block) {
  waiting_.push_back({block, &call_.stream().record()});
}

bool Departure::try_sending_all() {
  const std::vector<Block> blocks = std::exchange(waiting_, {});
  const auto is_large = [](const Block& block) {
    return device::TransferEngine::is_shared(block.spec) &&
           block.spec.rows * block.spec.cols >= smallest_departure();
  };
  if (std::ranges::none_of(blocks, is_large) || !call_.prepare_to_write_early()) return is_home_;
  std::vector<device::Transfer> transfers;
  transfers.reserve(blocks.size());
  for (const auto& [spec, ready] : blocks) transfers.push_back(call_.start(spec, ready));
  for (device::Transfer& transfer : transfers) transfer.wait(call_.stream());
  return is_home_ = true;
}

}  // namespace lapwing
