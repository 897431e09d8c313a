// Arrays for the CPU library. OpenBLAS's asum takes a vector's entries one by one up to the first
// cache line, so its sum repeats its bits only if the vector always starts at the same place in
// one.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace lapwing {

template <class T>
struct CacheLineAllocator {
  using value_type = T;
  static constexpr std::align_val_t line{64};

  CacheLineAllocator() = default;
  template <class Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(operator new(count * sizeof(T), line)); }
  void deallocate(T* entries, std::size_t /*count*/) { operator delete(entries, line); }
  bool operator==(const CacheLineAllocator&) const = default;
};

template <class T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

}  // namespace lapwing
