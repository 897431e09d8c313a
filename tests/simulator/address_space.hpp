// Device memory, whose addresses fault when host code follows them, and pinned memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "device/backend.hpp"
#include "simulator/rectangle.hpp"

namespace lapwing::simulator {

// Sets every bit: NaN in any precision, and -1 as an integer.
void poison(void* memory, std::size_t bytes);

struct Allocation {
  device::Location location;
  std::uintptr_t first;
  std::size_t bytes;
  std::size_t bytes_in_use;  // What the pool's current client asked for.
  std::byte* contents;
  bool is_divided = false;  // The pool has several clients in it.

  std::byte* translate(std::uintptr_t address) const { return contents + (address - first); }
};

class AddressSpace {
 public:
  // Device memory starts as poison. Throws DeviceError::Kind::out_of_memory.
  void* allocate(device::Location location, std::size_t bytes);
  // Returns the allocation's size.
  std::size_t release(void* memory, device::Location::Kind kind);
  // The allocation in which the address lies, or null.
  Allocation* find(std::uintptr_t address);

 private:
  std::map<std::uintptr_t, Allocation> allocations_;
};

}  // namespace lapwing::simulator
