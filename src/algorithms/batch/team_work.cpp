#include "algorithms/batch/team_work.hpp"

#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

// At 0 the copies are always in device memory, as those of large matrices are.
LAPWING_TUNABLE copies_in_shared_memory{"batch.shared_memory", 1};

}  // namespace

bool fits_in_shared_memory(const device::Properties& gpu, std::size_t bytes) {
  constexpr std::size_t for_short_lists = 28 << 10;
  return copies_in_shared_memory() != 0 && bytes + for_short_lists <= gpu.shared_bytes_per_block;
}

}  // namespace lapwing::algorithms
