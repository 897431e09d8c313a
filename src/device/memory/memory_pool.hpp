// Device memory, cached between uses and held under a limit.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "device/backend.hpp"
#include "device/memory/arena.hpp"

namespace lapwing::device {

// A block that is given back may still be in use by work on its queue, so until settle() only that
// queue may take it again. Not thread-safe: a device serves one call at a time.
class MemoryPool {
 public:
  struct Block {
    void* memory = nullptr;
    std::size_t bytes = 0;
  };

  // A block that outlasts calls. Its user keeps a weak pointer, and locks that for a call. The pool
  // evicts unlocked ones, least recently used first, whenever it needs their room.
  struct Resident {
    Block block;
    bool is_kept;  // At the program's request. Those go last.
    std::size_t last_use;
  };

  explicit MemoryPool(Backend& backend) : backend_(backend) {}
  MemoryPool(const MemoryPool&) = delete;
  MemoryPool& operator=(const MemoryPool&) = delete;
  ~MemoryPool() { clear(); }

  // Throws DeviceError::Kind::out_of_memory, once nothing is left to release or evict.
  Block take(std::size_t bytes, Queue& user);
  void give_back(Block block, Queue& user) noexcept;
  // To be called when all queues are idle.
  void settle() noexcept;
  // Releases settled blocks, oldest first, until the cache holds at most this much.
  void trim(std::size_t cached_bytes) noexcept;

  // Shrinks the cache and the residents until all fit the limit, and those that the program did not
  // ask for fit `spare_bytes`. To be called when all queues are idle.
  void shrink(std::size_t spare_bytes) noexcept;
  void clear() noexcept;
  // The rest is for scratch, which the next call would otherwise allocate anew.
  static std::size_t room_for_unasked(std::size_t spare_bytes) { return spare_bytes / 4 * 3; }

  std::shared_ptr<Resident> make_resident(Block block, bool is_kept);
  // Null if it has been evicted.
  std::shared_ptr<Resident> use(const std::weak_ptr<Resident>& resident);
  // Has it evicted as soon as nothing has it locked.
  static void retire(const std::weak_ptr<Resident>& resident);

  // Takes all the memory there is, and serves from that until settle(). For a call that must go on
  // taking blocks after it has written results, when a neighbour could have had the memory.
  void claim_the_rest();
  // Waits for the cached blocks and releases them, if that makes a claim's free memory contiguous.
  void compact();

  void set_limit(std::size_t bytes) { limit_ = bytes; }
  // How much more could be taken, given the limit and what other users leave free.
  std::size_t available();
  std::size_t held() const { return held_; }
  // The most that any call needed since this was last asked, leaving out idle blocks.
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
  bool evict_one(bool even_kept) noexcept;
  void note_use();

  Backend& backend_;
  std::vector<Cached> cache_;
  std::vector<std::shared_ptr<Resident>> residents_;
  std::size_t uses_ = 0;
  std::optional<Arena> claim_;
  std::size_t limit_ = static_cast<std::size_t>(-1);
  std::size_t blocks_ = 0;
  std::size_t held_ = 0;
  std::size_t cached_ = 0;
  std::size_t peak_ = 0;
};

}  // namespace lapwing::device
