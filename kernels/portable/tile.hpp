// A square of a matrix in shared memory, through which a team transposes with contiguous reads and
// contiguous writes.
#pragma once

#include "core/range.hpp"
#include "kernel.hpp"
#include "unroll.hpp"

namespace lapwing::kernels {

template <class T, int order = sizeof(T) <= 8 ? 64 : 32>
class Tile {
 public:
  LAPWING_PORTABLE static Index count_along(Index length) { return ceil_div(length, order); }
  static Teams teams(Index count, int tiles_each = 1) {
    return {count, threads, tiles_each * order * stride * sizeof(T)};
  }
  // The rows, or columns, of tile number k.
  LAPWING_KERNEL static Range span(Index k, Index length) {
    return {k * order, min((k + 1) * order, length)};
  }

  LAPWING_KERNEL explicit Tile(Team& team)
      : team_(team), entries_(team.shared<T>(order * stride)) {}

  LAPWING_KERNEL T& operator()(int i, int j) const { return entries_[i + j * stride]; }

  // put(i, j, get(i, j)) over a rectangle. A thread issues a batch of gets before it needs the
  // first, as memory reaches its bandwidth only with many loads in flight. So `get` only loads.
  template <class Get, class Put>
  LAPWING_KERNEL void pass(Index rows, Index cols, Get get, Put put) const {
    constexpr int abreast = threads / order;
    constexpr int batch = min(order / abreast, 8);
    const auto width = static_cast<int>(cols);
    team_.for_each(threads, [&](Index thread) {
      const int i = static_cast<int>(thread) % order;
      if (i >= rows) return;
      for (int j = static_cast<int>(thread) / order; j < width; j += batch * abreast) {
        decltype(get(i, j)) values[batch] = {};
        LAPWING_UNROLL
        for (int k = 0; k < batch; ++k) {
          if (j + k * abreast < width) values[k] = get(i, j + k * abreast);
        }
        LAPWING_UNROLL
        for (int k = 0; k < batch; ++k) {
          if (j + k * abreast < width) put(i, j + k * abreast, values[k]);
        }
      }
    });
  }

 private:
  static constexpr int threads = 256;
  static constexpr int stride = order + 1;  // Keeps a row's entries in different banks.

  Team& team_;
  T* entries_;
};

template <class T>
LAPWING_KERNEL T conj_if_adjoint(Op op, T x) {
  return op == Op::adjoint ? conj(x) : x;
}

}  // namespace lapwing::kernels
