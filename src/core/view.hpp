// Column-major matrix views, with the memory space and constness in the type.
#pragma once

#include <type_traits>

#include "core/scalar.hpp"

namespace lapwing {

// `caller` marks a routine's argument, which is in host or device memory as the call says.
enum class Space : char { host, device, caller };

// Throws std::out_of_range. Out of line, to keep this header light.
[[noreturn]] void throw_out_of_view(Index row, Index col, Index block_rows, Index block_cols,
                                    Index rows, Index cols);

// A vector is a view with one column; a strided vector is a view with one row.
template <class T, Space S>
struct View {
  T* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  Index ld = 1;

  constexpr View() = default;
  LAPWING_PORTABLE constexpr View(T* first, Index row_count, Index col_count, Index stride)
      : data(first), rows(row_count), cols(col_count), ld(stride) {}
  LAPWING_PORTABLE constexpr View(T* first, Index length)
      : View(first, length, 1, max(length, 1)) {}
  template <class Mutable>
    requires(std::is_same_v<const Mutable, T> && !std::is_const_v<Mutable>)
  // NOLINTNEXTLINE(google-explicit-constructor): adding const is always safe.
  LAPWING_PORTABLE constexpr View(View<Mutable, S> view)
      : View(view.data, view.rows, view.cols, view.ld) {}

  LAPWING_PORTABLE constexpr bool empty() const { return rows == 0 || cols == 0; }
  LAPWING_PORTABLE constexpr Index size() const { return rows * cols; }
  // The distance between a vector's entries.
  LAPWING_PORTABLE constexpr Index increment() const { return cols == 1 ? 1 : ld; }

  LAPWING_PORTABLE T& operator()(Index i, Index j) const {
#ifdef LAPWING_CHECK_ENTRIES
    check(i, j, 1, 1);
#endif
    return data[i + j * ld];
  }
  LAPWING_PORTABLE T& operator[](Index i) const {
    return cols == 1 ? (*this)(i, 0) : (*this)(0, i);
  }

  LAPWING_PORTABLE View block(Index row, Index col, Index block_rows, Index block_cols) const {
    check(row, col, block_rows, block_cols);
    const bool has_entries = block_rows > 0 && block_cols > 0;
    return {has_entries ? data + row + col * ld : data, block_rows, block_cols, ld};
  }
  // Everything from (row, col) to the last entry.
  LAPWING_PORTABLE View from(Index row, Index col = 0) const {
    return block(row, col, rows - row, cols - col);
  }
  LAPWING_PORTABLE View row_range(Index first, Index count) const {
    return block(first, 0, count, cols);
  }
  LAPWING_PORTABLE View col_range(Index first, Index count) const {
    return block(0, first, rows, count);
  }
  LAPWING_PORTABLE View row(Index i) const { return row_range(i, 1); }
  LAPWING_PORTABLE View col(Index j) const { return col_range(j, 1); }
  // The first entries of a column, as a matrix with no gaps.
  View reshaped(Index new_rows, Index new_cols) const {
    return {block(0, 0, new_rows * new_cols, 1).data, new_rows, new_cols, max(new_rows, 1)};
  }

 private:
  LAPWING_PORTABLE void check([[maybe_unused]] Index row, [[maybe_unused]] Index col,
                              [[maybe_unused]] Index block_rows,
                              [[maybe_unused]] Index block_cols) const {
#ifndef __CUDA_ARCH__
    if ((row | col | block_rows | block_cols) < 0 || row + block_rows > rows ||
        col + block_cols > cols) {
      throw_out_of_view(row, col, block_rows, block_cols, rows, cols);
    }
#endif
  }
};

template <class T>
using HostView = View<T, Space::host>;
template <class T>
using DeviceView = View<T, Space::device>;
// A read-only parameter. It takes no part in deduction, so a mutable view converts to it.
template <class T>
using DeviceInput = std::type_identity_t<DeviceView<const T>>;
template <class T>
using HostInput = std::type_identity_t<HostView<const T>>;

}  // namespace lapwing
