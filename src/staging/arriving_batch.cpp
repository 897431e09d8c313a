#include "staging/arriving_batch.hpp"

#include <algorithm>
#include <deque>

#include "core/tunable.hpp"
#include "device/transfer/transfer_engine.hpp"

namespace lapwing {
namespace {

// Enough thread blocks to fill the GPU a few times.
LAPWING_TUNABLE fewest_members_in_part{"batch.part_members", 2048};
// Each part costs a few waits for the stream.
LAPWING_TUNABLE fewest_bytes_in_part{"batch.part_bytes", 16 << 20};
constexpr Index most_batch_parts = 8;

}  // namespace

void ArrivingBatch::for_each_part(FunctionRef<void(Range)> work) {
  std::erase_if(operands_, [](Placement* one) { return one->source != Placement::Source::link; });
  Index bytes = 0;
  for (const Placement* const operand : operands_) bytes += operand->whole.bytes();
  const Index parts = std::min({count_ / max(fewest_members_in_part(), 1),
                                bytes / max(fewest_bytes_in_part(), 1), most_batch_parts});
  if (parts < 2) {
    for (Placement* const operand : operands_) call_.upload(*operand);
    return work({0, count_});
  }

  const Range all{0, count_};
  const Index length = ceil_div(count_, parts);
  // Earlier work on the stream may still be using the memory that the operands were given.
  device::Event& ready = call_.stream().record();
  std::deque<device::Transfer> uploads;
  all.for_each_block(length, [&](Range part) {
    for (const Placement* const operand : operands_) {
      const device::TransferSpec& whole = operand->whole;
      const Index width = whole.cols / count_;
      uploads.push_back(call_.start(
          whole.block(0, part.first * width, whole.rows, part.count() * width), &ready));
    }
  });
  for (const Placement* const operand : operands_) call_.begin_saving(*operand);
  all.for_each_block(length, [&](Range part) {
    for (std::size_t k = 0; k < operands_.size(); ++k) {
      uploads.front().wait(call_.stream());
      uploads.pop_front();
    }
    work(part);
  });
}

}  // namespace lapwing
