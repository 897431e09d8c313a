// Workspace for the CPU library.
#pragma once

#include <limits>
#include <span>
#include <type_traits>

#include "host/array.hpp"

namespace lapwing::host {

// LAPACK keeps a block reflector in its workspace with this leading dimension.
constexpr Index reflector_stride = 65;

// The length that a workspace query left in the first entry, or 0 if that has overflowed.
template <class Number>
Index queried_length(Number answer) {
  auto length = static_cast<double>(answer);
  // A large count may have been rounded down to fit a float.
  if (std::is_same_v<Number, float> && length >= 0x1p24) length *= 1 + 0x1p-23;
  return length >= 0 && length <= std::numeric_limits<int>::max() ? static_cast<Index>(length) : 0;
}

// Up to LAPACK 3.11, tgsen asks for a length that leaves none for its own call of tgsyl.
constexpr Index beyond_query = 1;

template <class T>
class Workspace {
 public:
  // `widest` is the call's largest size or leading dimension: see host/array.hpp.
  Workspace(Index length, Index widest)
      : length_(max(length, 1)),
        widest_(max(widest, reflector_stride)),
        entries_(min(length_, widest_), ceil_div(length_, widest_)) {}

  T* data() { return entries_.data(); }
  std::span<T> entries() { return {data(), static_cast<std::size_t>(length_)}; }

  // Grows to what a query has asked for, or to `least`, and returns the length.
  Index grow(Index least) {
    *this = Workspace(max(queried_length(real(*data())), least) + beyond_query, widest_);
    return length_;
  }

 private:
  Index length_;
  Index widest_;
  Array<T> entries_;
};

}  // namespace lapwing::host
