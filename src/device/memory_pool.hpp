// Device memory, cached between uses and held under a limit.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "device/arena.hpp"
#include "device/backend.hpp"

namespace lapwing::device {

// A block that is given back may still be in use by work on its queue, so until settle() only that
// queue may take it again. Not thread-safe: a device serves one call at a time.
class MemoryPool {
 public:
  struct Block {
    void* memory = nullptr;
    std::size_t bytes = 0;
  };

  explicit MemoryPool(Backend& backend) : backend_(backend) {}
  MemoryPool(const MemoryPool&) = delete;
  MemoryPool& operator=(const MemoryPool&) = delete;
  ~MemoryPool() { trim(0); }

  // Throws DeviceError::Kind::out_of_memory, after releasing the cache and trying again.
  Block take(std::size_t bytes, Queue& user);
  void give_back(Block block, Queue& user) noexcept;
  // To be called when all queues are idle.
  void settle() noexcept;
  // Releases settled blocks, oldest first, until the cache holds at most this much.
  void trim(std::size_t cached_bytes) noexcept;

  // Takes all the memory there is, and serves from that until settle(). For a call that must go on
  // taking blocks after it has written results, when a neighbour could have had the memory.
  void claim_the_rest();
  // Waits for the cached blocks and releases them, if that makes a claim's free memory contiguous.
  void compact();

  void set_limit(std::size_t bytes) { limit_ = bytes; }
  // How much more could be taken, given the limit and what other users leave free.
  std::size_t available();
  std::size_t held() const { return held_; }
  // The most that any call needed since this was last asked, leaving out idle cached blocks.
  std::size_t take_peak();

 private:
  struct Cached {
    Block block;
    Queue* pending_on;
  };

  using Position = std::vector<Cached>::iterator;

  Block allocate(std::size_t bytes);
  Position release(Position entry) noexcept;
  void release_cache();
  void release_large_spent_blocks();
  void note_use();

  Backend& backend_;
  std::vector<Cached> cache_;
  std::optional<Arena> claim_;
  std::size_t limit_ = static_cast<std::size_t>(-1);
  std::size_t blocks_ = 0;
  std::size_t held_ = 0;
  std::size_t cached_ = 0;
  std::size_t peak_ = 0;
};

}  // namespace lapwing::device
