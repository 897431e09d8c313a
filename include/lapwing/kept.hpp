// Keeps an array on the GPU for as long as an object lives; see lapwing_keep.
#ifndef LAPWING_KEPT_HPP
#define LAPWING_KEPT_HPP

#include <cstddef>
#include <stdexcept>

#include "lapwing.h"

namespace lapwing {

class Kept {
 public:
  // Both throw std::invalid_argument if the array is null, empty or overlaps a kept one.
  template <class T>
  Kept(const T* first, std::size_t entries) : first_(first) {
    if (lapwing_keep(first, entries * sizeof(T)) != 0) {
      throw std::invalid_argument(lapwing_last_error());
    }
  }
  // For a std::vector or the like, which must not move its entries meanwhile.
  template <class Array>
  explicit Kept(const Array& array) : Kept(array.data(), static_cast<std::size_t>(array.size())) {}

  Kept(const Kept&) = delete;
  Kept& operator=(const Kept&) = delete;
  ~Kept() { lapwing_release(first_); }

  // To be called after the program has changed the array other than through LAPACK or the BLAS.
  void changed() const { lapwing_changed(first_); }

 private:
  const void* first_;
};

}  // namespace lapwing

#endif
