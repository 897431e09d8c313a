// Arrays of our own that the CPU library is to work on.
//
// OpenBLAS 0.3.21 reads one entry past the end of a vector in complex gemv, hemv and dot, and
// LAPACK passes those the rows of matrices. The value is never used, but its address lies up to a
// whole column past the end of the matrix, where nothing need be mapped.
#pragma once

#include "core/aligned_vector.hpp"
#include "core/view.hpp"

namespace lapwing::host {

// Zeros with no gaps, and a spare column after them. A workspace is at least as tall as any matrix
// that LAPACK may keep in it.
template <class T>
class Array {
 public:
  explicit Array(Index rows, Index cols = 1)
      : rows_(rows), cols_(cols), entries_(rows * (cols + 1)) {}

  T* data() { return entries_.data(); }
  const T* data() const { return entries_.data(); }
  HostView<T> view() { return {data(), rows_, cols_, max(rows_, 1)}; }

 private:
  Index rows_;
  Index cols_;
  AlignedVector<T> entries_;
};

}  // namespace lapwing::host
