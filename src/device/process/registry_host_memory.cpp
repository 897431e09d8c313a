// The host memory that callers get from the registry.
#include <cstdint>
#include <new>
#include <unordered_map>

#include "core/error.hpp"
#include "core/fork_safe.hpp"
#include "core/settings.hpp"
#include "device/device.hpp"
#include "device/process/registry.hpp"

namespace lapwing::device::registry {
namespace {

// The backend that pinned each block. This is not kept in the block itself, because a forked child
// may not inherit pinned pages.
using PinnedBlocks = ForkSafe<std::unordered_map<void*, Backend*>>;

constexpr std::align_val_t plain_alignment{64};

void* try_to_pin(std::size_t bytes) {
  if (settings::route() == Route::cpu || hopeless()) return nullptr;
  try {
    Backend& backend = chosen().backend();
    void* const memory = backend.allocate_pinned(bytes);
    PinnedBlocks()->insert_or_assign(memory, &backend);
    return memory;
  } catch (const DeviceError&) {
    return nullptr;
  }
}

// Null for plain memory.
Backend* take_owner(void* memory) {
  const auto entry = PinnedBlocks()->extract(memory);
  return entry ? entry.mapped() : nullptr;
}

}  // namespace

void* allocate_host(std::size_t bytes) {
  if (bytes == 0) bytes = 1;
  void* const memory = try_to_pin(bytes);
  if (memory != nullptr) return memory;
  if (bytes > PTRDIFF_MAX) throw std::bad_alloc();  // Rounding it up would wrap round.
  // Under the sanitizers, the form that throws would abort.
  void* const plain = ::operator new(bytes, plain_alignment, std::nothrow);
  if (plain == nullptr) throw std::bad_alloc();
  return plain;
}

void release_host(void* memory) noexcept {
  Backend* const owner = take_owner(memory);
  if (owner == nullptr) {
    ::operator delete(memory, plain_alignment);
  } else if (!forked_after_use()) {
    owner->release_pinned(memory);
  }
}

}  // namespace lapwing::device::registry
