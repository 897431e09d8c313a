#include "staging/departure.hpp"

#include "core/tunable.hpp"

namespace lapwing {
namespace {

// A result whose first block has fewer entries waits for the end.
LAPWING_TUNABLE smallest_departure{"departure.overlap.block", 1};

}  // namespace

void Departure::send(const device::TransferSpec& block) {
  if (!is_early_) {
    is_early_ = device::TransferEngine::is_shared(block) &&
                block.rows * block.cols >= smallest_departure() && call_.prepare_to_write_early();
  }
  if (*is_early_) under_way_.push_back(call_.start(block, &call_.stream().record()));
}

}  // namespace lapwing
