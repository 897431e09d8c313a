#include "device/memory/arena.hpp"

namespace lapwing::device {

// Large blocks go as low as they can and small ones as high, so that a small block which lives
// long does not split the room that the large ones need.
void* Arena::take(std::size_t bytes) {
  const bool is_small = bytes < bytes_ / 64;
  std::byte* chosen = nullptr;
  const auto consider = [&](std::byte* gap, std::byte* end) {
    if (static_cast<std::size_t>(end - gap) < bytes) return;
    if (is_small || chosen == nullptr) chosen = is_small ? end - bytes : gap;
  };
  std::byte* gap = first_;
  for (const auto& [block, length] : taken_) {
    consider(gap, block);
    gap = block + length;
  }
  consider(gap, first_ + bytes_);
  if (chosen != nullptr) taken_.emplace(chosen, bytes);
  return chosen;
}

std::size_t Arena::free_bytes() const {
  std::size_t free = bytes_;
  for (const auto& [block, length] : taken_) free -= length;
  return free;
}

}  // namespace lapwing::device
