#include "algorithms/common/vector_strips.hpp"

#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE vector_strip{"vectors.strip.block", 1};
// Only the last strip's way home adds to the time, but narrow products are slow.
LAPWING_TUNABLE most_vector_strips{"vectors.strips", 4};
LAPWING_TUNABLE least_strip_bytes{"vectors.strip.bytes", 32 << 20};

}  // namespace

Index vector_strip_width(Index columns, Index column_bytes) {
  constexpr Index tile = 256;
  const Index worthwhile = columns * column_bytes / max(least_strip_bytes(), 1);
  const Index strips = max(min(worthwhile, most_vector_strips()), 1);
  return vector_strip.or_else(round_up(ceil_div(columns, strips), tile));
}

}  // namespace lapwing::algorithms
