#include "algorithms/grading/handover.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/common/upload.hpp"
#include "core/error.hpp"
#include "core/tunable.hpp"
#include "device/operations/grading.hpp"

namespace lapwing::algorithms {
namespace {

// At 0 the GPU keeps every call, and is accurate relative to the norm.
LAPWING_TUNABLE hands_over{"accuracy.hand_over", 1};

constexpr const char* too_wide_a_range = "the entries span too wide a range";

}  // namespace

bool may_hand_over() { return hands_over() != 0; }

void hand_over_if(bool condition, const char* cause) {
  if (condition && may_hand_over()) throw CpuIsMoreAccurate{cause};
}

template <class R>
bool squares_underflow(int bits) {
  // The one-stage reductions take a column below this root for zero.
  const R smallest = std::sqrt(safe_minimum<R> / epsilon<R>) / epsilon<R>;
  return bits > -std::ilogb(smallest);
}

template <class R>
void hand_over_if_squares_underflow(int bits) {
  hand_over_if(squares_underflow<R>(bits), too_wide_a_range);
}

template <class R>
void hand_over_if_entries_underflow(int bits) {
  hand_over_if(bits > -std::ilogb(safe_minimum<R> / epsilon<R>), too_wide_a_range);
}

void hand_over_if_graded(const Grading& grading, Method method) {
  hand_over_if(grading.smallest_graded_block <= largest_iterated_block(method) || grading.is_vast,
               "the matrix is graded");
}

void hand_over_if_scales_are_mixed(const Grading& grading) {
  hand_over_if(grading.is_vast && !grading.is_narrow, "the matrix is badly scaled");
}

void hand_over_if_graded_or_uneven(const Grading& grading, Method method) {
  hand_over_if_graded(grading, method);
  hand_over_if(grading.has_uneven_blocks, "the matrix splits into blocks of different scales");
}

template <class R>
void hand_over_if_ends_are_faint(Stream& stream, DeviceInput<R> vectors, DeviceInput<Index> columns,
                                 const std::vector<Range>& blocks, Index largest_block) {
  const auto is_examined = [&](Index order) { return order > 1 && order <= largest_block; };
  if (columns.empty() ||
      std::ranges::none_of(blocks, [&](Range block) { return is_examined(block.count()); })) {
    return;
  }
  std::vector<Range> block_of_row;
  for (const Range block : blocks) block_of_row.insert(block_of_row.end(), block.count(), block);
  const Scratch<op::VectorEnds<R>> ends(stream, columns.rows);
  stream.submit(op::MeasureVectorEnds<R>{vectors, columns, upload(stream, block_of_row), ends});
  for (const auto [order, smaller] : stream.read(ends.view())) {
    hand_over_if(is_examined(order) && smaller < faint_end<R>(order),
                 "the vectors have tiny entries");
  }
}

#define LAPWING_INSTANTIATE_HANDOVER(R)                 \
  template bool squares_underflow<R>(int);              \
  template void hand_over_if_squares_underflow<R>(int); \
  template void hand_over_if_entries_underflow<R>(int); \
  template decltype(hand_over_if_ends_are_faint<R>) hand_over_if_ends_are_faint<R>

LAPWING_INSTANTIATE_HANDOVER(float);
LAPWING_INSTANTIATE_HANDOVER(double);

}  // namespace lapwing::algorithms
