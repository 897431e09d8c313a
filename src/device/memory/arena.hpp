// Divides one piece of memory among blocks.
#pragma once

#include <cstddef>
#include <map>

namespace lapwing::device {

class Arena {
 public:
  Arena(void* memory, std::size_t bytes) : first_(static_cast<std::byte*>(memory)), bytes_(bytes) {}

  // Null if there is no gap that large.
  void* take(std::size_t bytes);
  // False if the block is not one of this arena's.
  bool give_back(void* block) noexcept { return taken_.erase(static_cast<std::byte*>(block)) > 0; }

  void* memory() const { return first_; }
  std::size_t free_bytes() const;

 private:
  std::byte* first_;
  std::size_t bytes_;
  std::map<std::byte*, std::size_t> taken_;
};

}  // namespace lapwing::device
