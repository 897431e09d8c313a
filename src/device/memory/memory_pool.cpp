#include "device/memory/memory_pool.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace lapwing::device {
namespace {

constexpr std::size_t granule = 512;
// Beside the work on a block of this size, waiting for it and releasing it costs little.
constexpr std::size_t large_bytes = 128 << 20;

// Asking the driver for its free memory costs as much as allocating a smaller block.
constexpr std::size_t smallest_vetted_bytes = 1 << 20;

constexpr std::size_t most_unasked_residents = 32;
constexpr std::size_t retired = 0;  // As a last use.

// CUDA needs some memory for the vendor's handles and for the kernels that it has yet to load, and
// may first want it when results have already gone home.
std::size_t takeable(std::size_t free_bytes) {
  return free_bytes - min(free_bytes / 4, std::size_t{384} << 20);
}

// A cached block serves a smaller request only if little of it is wasted.
bool suits(std::size_t block_bytes, std::size_t wanted_bytes, std::size_t limit) {
  const std::size_t tolerated_waste = min(limit / 1024, 64 << 10);
  return block_bytes >= wanted_bytes &&
         block_bytes - wanted_bytes <= max(wanted_bytes / 8, tolerated_waste);
}

}  // namespace

MemoryPool::Block MemoryPool::take(std::size_t bytes, Queue& user) {
  bytes = (bytes + granule - 1) / granule * granule;
  auto best = cache_.end();
  for (auto entry = cache_.begin(); entry != cache_.end(); ++entry) {
    const bool usable = entry->pending_on == nullptr || entry->pending_on == &user;
    if (usable && suits(entry->block.bytes, bytes, limit_) &&
        (best == cache_.end() || entry->block.bytes <= best->block.bytes)) {
      best = entry;
    }
  }
  if (best != cache_.end()) {
    const Block block = best->block;
    cache_.erase(best);
    cached_ -= block.bytes;
    note_use();
    return block;
  }

  if (bytes >= large_bytes) release_large_spent_blocks();
  for (;; release_cache()) {
    try {
      return allocate(bytes);
    } catch (const DeviceError& error) {
      if (error.kind() != DeviceError::Kind::out_of_memory) throw;
      if (cache_.empty() && !evict_one(true)) throw;
    }
  }
}

std::shared_ptr<MemoryPool::Resident> MemoryPool::make_resident(Block block, bool is_kept) {
  return residents_.emplace_back(std::make_shared<Resident>(Resident{block, is_kept, ++uses_}));
}

std::shared_ptr<MemoryPool::Resident> MemoryPool::use(const std::weak_ptr<Resident>& resident) {
  std::shared_ptr<Resident> locked = resident.lock();
  if (locked) locked->last_use = ++uses_;
  return locked;
}

void MemoryPool::retire(const std::weak_ptr<Resident>& resident) {
  if (const auto locked = resident.lock()) *locked = {locked->block, false, retired};
}

// The block joins the cache.
bool MemoryPool::evict_one(bool even_kept) noexcept {
  const auto first = std::ranges::min_element(residents_, {}, [](const auto& resident) {
    return std::tuple(resident.use_count() > 1, resident->is_kept, resident->last_use);
  });
  if (first == residents_.end() || first->use_count() > 1) return false;
  if ((*first)->is_kept && !even_kept) return false;
  cache_.push_back({(*first)->block, nullptr});
  cached_ += (*first)->block.bytes;
  residents_.erase(first);
  return true;
}

void MemoryPool::shrink(std::size_t spare_bytes) noexcept {
  std::size_t unasked_bytes = 0;
  const auto is_crowded = [&] {
    unasked_bytes = 0;
    std::size_t count = 0;
    for (const auto& resident : residents_) {
      if (resident->last_use == retired) return true;
      unasked_bytes += resident->is_kept ? 0 : resident->block.bytes;
      count += resident->is_kept ? 0 : 1;
    }
    return unasked_bytes > room_for_unasked(spare_bytes) || count > most_unasked_residents;
  };
  while (is_crowded() && evict_one(false)) {
  }
  while (held_ - cached_ > limit_ && evict_one(true)) {
  }
  trim(min(spare_bytes - min(unasked_bytes, spare_bytes), limit_ - min(held_ - cached_, limit_)));
}

void MemoryPool::clear() noexcept {
  while (evict_one(true)) {
  }
  trim(0);
}

void MemoryPool::claim_the_rest() {
  while (evict_one(true)) {
  }
  release_cache();
  const std::size_t bytes =
      min(takeable(backend_.free_bytes()), limit_ - min(held_, limit_)) / granule * granule;
  if (bytes == 0) return;
  claim_.emplace(backend_.allocate(bytes), bytes);
  peak_ = max(peak_, held_ + bytes);
}

void MemoryPool::compact() {
  if (claim_) release_cache();
}

MemoryPool::Block MemoryPool::allocate(std::size_t bytes) {
  if (bytes > limit_ || held_ > limit_ - bytes) {
    throw DeviceError(DeviceError::Kind::out_of_memory,
                      concat("the call needs at least ", held_ - cached_ + bytes,
                             " bytes of device memory, and LAPWING_MEMORY_LIMIT is ", limit_));
  }
  // Not left to the allocation itself, which under WSL2 spills into host memory instead of failing.
  if (!claim_ && bytes >= smallest_vetted_bytes && bytes > takeable(backend_.free_bytes())) {
    throw DeviceError(DeviceError::Kind::out_of_memory,
                      concat("the GPU has no room for ", bytes, " bytes more"));
  }
  // With room for every block, give_back() cannot fail.
  if (cache_.capacity() <= blocks_) cache_.reserve(2 * blocks_ + 1);
  const Block block{claim_ ? claim_->take(bytes) : backend_.allocate(bytes), bytes};
  if (block.memory == nullptr) {
    throw DeviceError(
        DeviceError::Kind::out_of_memory,
        concat("the device memory that the call took has no room for ", bytes, " bytes more"));
  }
  ++blocks_;
  held_ += bytes;
  note_use();
  return block;
}

void MemoryPool::give_back(Block block, Queue& user) noexcept {
  cache_.push_back({block, &user});
  cached_ += block.bytes;
}

void MemoryPool::settle() noexcept {
  for (Cached& entry : cache_) entry.pending_on = nullptr;
  if (!claim_) return;
  trim(0);
  backend_.release(claim_->memory());
  claim_.reset();
}

void MemoryPool::trim(std::size_t cached_bytes) noexcept {
  // Searches of the cache are linear, so its length is bounded too.
  constexpr std::size_t most_blocks = 256;
  for (auto entry = cache_.begin();
       entry != cache_.end() && (cached_ > cached_bytes || cache_.size() > most_blocks);) {
    if (entry->pending_on != nullptr) {
      ++entry;
      continue;
    }
    entry = release(entry);
  }
}

void MemoryPool::release_cache() {
  for (Cached& entry : cache_) {
    if (entry.pending_on != nullptr) entry.pending_on->synchronize();
    entry.pending_on = nullptr;
  }
  trim(0);
}

// Otherwise a call would hold the scratch of all its stages at once.
void MemoryPool::release_large_spent_blocks() {
  for (auto entry = cache_.begin(); entry != cache_.end();) {
    if (entry->pending_on == nullptr || entry->block.bytes < large_bytes / 8) {
      ++entry;
      continue;
    }
    entry->pending_on->synchronize();
    entry = release(entry);
  }
}

MemoryPool::Position MemoryPool::release(Position entry) noexcept {
  if (!claim_ || !claim_->give_back(entry->block.memory)) backend_.release(entry->block.memory);
  --blocks_;
  held_ -= entry->block.bytes;
  cached_ -= entry->block.bytes;
  return cache_.erase(entry);
}

std::size_t MemoryPool::available() {
  const std::size_t in_use = held_ - cached_;
  return min((claim_ ? claim_->free_bytes() : backend_.free_bytes()) + cached_,
             limit_ - min(in_use, limit_));
}

void MemoryPool::note_use() {
  std::size_t idle = 0;
  for (const Cached& entry : cache_) idle += entry.pending_on == nullptr ? entry.block.bytes : 0;
  for (const auto& resident : residents_) {
    idle += resident.use_count() == 1 ? resident->block.bytes : 0;
  }
  peak_ = max(peak_, held_ - idle);
}

std::size_t MemoryPool::take_peak() { return std::exchange(peak_, 0); }

}  // namespace lapwing::device
