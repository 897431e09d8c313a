// A batch is a number of matrices of one size that lie side by side, as one wide matrix.
#pragma once

#include <span>

#include "core/range.hpp"
#include "core/view.hpp"

namespace lapwing {

template <class T, Space S>
LAPWING_PORTABLE View<T, S> member(View<T, S> batch, Index count, Index k) {
  const Index width = batch.cols / count;
  return batch.col_range(k * width, width);
}

template <class T, Space S>
View<T, S> member_range(View<T, S> batch, Index count, Range which) {
  const Index width = batch.cols / count;
  return batch.col_range(which.first * width, which.count() * width);
}

// A batch of vectors, from the one column in which they follow each other.
template <class T, Space S>
View<T, S> as_columns(View<T, S> vectors, Index count) {
  return vectors.reshaped(vectors.rows / max(count, 1), count);
}

// A member's info if its A, or else its B, holds NaN or Inf.
inline constexpr Index a_is_not_finite = -1;
inline constexpr Index b_is_not_finite = -2;

// The position, from 1, of the first member whose info is not 0, or else 0.
template <class Integer>
Index first_failure(std::span<const Integer> infos) {
  for (std::size_t k = 0; k < infos.size(); ++k) {
    if (infos[k] != 0) return static_cast<Index>(k) + 1;
  }
  return 0;
}

}  // namespace lapwing
