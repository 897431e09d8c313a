// The host memory that callers get from the fleet.
#include <pthread.h>

#include <cstdlib>
#include <mutex>
#include <new>
#include <unordered_map>

#include "core/error.hpp"
#include "core/settings.hpp"
#include "device/device.hpp"
#include "device/fleet.hpp"

namespace lapwing::device::fleet {
namespace {

constinit std::mutex blocks_mutex;

// The backend that pinned each block. This is not kept in the block itself, because a forked child
// may not inherit pinned pages.
std::unordered_map<void*, Backend*>& pinned_blocks() {
  static auto* const blocks = new std::unordered_map<void*, Backend*>;
  return *blocks;
}

[[gnu::constructor]] void hold_mutex_across_fork() {
  const auto unlock = [] { blocks_mutex.unlock(); };
  pthread_atfork([] { blocks_mutex.lock(); }, unlock, unlock);
}

void* try_to_pin(std::size_t bytes) {
  if (settings::route() == Route::cpu || hopeless()) return nullptr;
  try {
    Backend& backend = chosen().backend();
    void* const memory = backend.allocate_pinned(bytes);
    const std::scoped_lock lock(blocks_mutex);
    pinned_blocks()[memory] = &backend;
    return memory;
  } catch (const DeviceError&) {
    return nullptr;
  }
}

// Null for plain memory.
Backend* take_owner(void* memory) {
  const std::scoped_lock lock(blocks_mutex);
  const auto entry = pinned_blocks().extract(memory);
  return entry ? entry.mapped() : nullptr;
}

}  // namespace

void* allocate_host(std::size_t bytes) {
  if (bytes == 0) bytes = 1;
  void* memory = try_to_pin(bytes);
  if (memory == nullptr && posix_memalign(&memory, 64, bytes) != 0) throw std::bad_alloc();
  return memory;
}

void release_host(void* memory) noexcept {
  Backend* const owner = take_owner(memory);
  if (owner == nullptr) {
    std::free(memory);
  } else if (!forked_after_use()) {
    owner->release_pinned(memory);
  }
}

}  // namespace lapwing::device::fleet
