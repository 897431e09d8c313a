// Vectors are finished a strip of columns at a time, so that one can leave while the next is made.
#pragma once

#include "core/function_ref.hpp"
#include "core/range.hpp"
#include "core/view.hpp"

namespace lapwing::algorithms {

// Hears of columns that are final once the stream's work so far is done, from left to right. It may
// change them.
template <class T>
using FinishedVectors = FunctionRef<void(DeviceView<T> strip, Index first)>;

Index vector_strip_width(Index columns, Index column_bytes);

template <class T, class Visit>
void for_each_strip(DeviceView<T> vectors, Visit visit) {
  if (vectors.empty()) return;
  const Index width = vector_strip_width(vectors.cols, vectors.rows * Index{sizeof(T)});
  Range{0, vectors.cols}.for_each_block(width, [&](Range strip) {
    visit(vectors.col_range(strip.first, strip.count()), strip.first);
  });
}

}  // namespace lapwing::algorithms
