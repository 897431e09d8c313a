#include "simulator/address_space.hpp"

#include <sys/mman.h>

#include <cstring>
#include <iterator>

#include "core/error.hpp"
#include "simulator/violation.hpp"

namespace lapwing::simulator {
namespace {

using Kind = device::Location::Kind;

// Twins give device memory to the CPU library, which may read a column too far: see host/array.hpp.
std::size_t with_spare_room(std::size_t bytes) { return 2 * bytes; }

void* map(std::size_t bytes, int protection) {
  void* const memory = mmap(nullptr, bytes, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw DeviceError(DeviceError::Kind::out_of_memory, "the simulator's host is out of memory");
  }
  return memory;
}

}  // namespace

void poison(void* memory, std::size_t bytes) { std::memset(memory, 0xFF, bytes); }

void* AddressSpace::allocate(device::Location location, std::size_t bytes) {
  if (bytes == 0) violation("an allocation of no bytes");
  void* const contents = map(with_spare_room(bytes), PROT_READ | PROT_WRITE);
  // Pinned rings are large and little used, so their pages are left untouched.
  if (location.kind == Kind::device) poison(contents, bytes);
  void* const memory = location.kind == Kind::device ? map(bytes, PROT_NONE) : contents;
  const auto first = reinterpret_cast<std::uintptr_t>(memory);
  allocations_[first] = {location, first, bytes, bytes, static_cast<std::byte*>(contents)};
  return memory;
}

std::size_t AddressSpace::release(void* memory, Kind kind) {
  const auto entry = allocations_.find(reinterpret_cast<std::uintptr_t>(memory));
  if (entry == allocations_.end() || entry->second.location.kind != kind) {
    violation("a release of memory that is not allocated, or not of that kind");
  }
  const Allocation allocation = entry->second;
  allocations_.erase(entry);
  munmap(allocation.contents, with_spare_room(allocation.bytes));
  if (kind == Kind::device) munmap(memory, allocation.bytes);
  return allocation.bytes;
}

Allocation* AddressSpace::find(std::uintptr_t address) {
  const auto next = allocations_.upper_bound(address);
  if (next == allocations_.begin()) return nullptr;
  Allocation& candidate = std::prev(next)->second;
  return address - candidate.first < candidate.bytes ? &candidate : nullptr;
}

}  // namespace lapwing::simulator
