// A small matrix in a team's shared memory, and products of two of them.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "kernel.hpp"
#include "unroll.hpp"

namespace lapwing::kernels {

// Each method that takes a thread is called by all of them, within one of the team's loops.
template <class T, int most_rows>
class Square {
 public:
  static constexpr int order = most_rows;
  static constexpr int threads = 256;
  static constexpr int ld = order + 1;  // Keeps a row's entries in different banks.
  static constexpr std::size_t bytes = order * ld * sizeof(T);
  static_assert(order % 3 == 0 && order / 3 * order / 3 <= threads);

  LAPWING_KERNEL explicit Square(Team& team) : entries_(team.shared<T>(order * ld)) {}

  LAPWING_KERNEL T& operator()(int i, int j) const { return entries_[i + j * ld]; }

  // A thread issues all its loads before it needs the first.
  LAPWING_KERNEL void load(int thread, DeviceView<const T> source) const {
    T values[share] = {};
    for_own_entries(thread, source, [&](int q, int i, int j) { values[q] = source(i, j); });
    for_own_entries(thread, source, [&](int q, int i, int j) { (*this)(i, j) = values[q]; });
  }
  LAPWING_KERNEL void store(int thread, DeviceView<T> target) const {
    for_own_entries(thread, target, [&](int /*q*/, int i, int j) { target(i, j) = (*this)(i, j); });
  }
  LAPWING_KERNEL void set_to_identity(int thread, int size) const {
    for_own_entries(thread, {nullptr, size, size, size},
                    [&](int /*q*/, int i, int j) { (*this)(i, j) = T(i == j ? 1 : 0); });
  }

 private:
  static constexpr int abreast = threads / order;
  static constexpr int share = (order + abreast - 1) / abreast;

  template <class Visit>
  LAPWING_KERNEL static void for_own_entries(int thread, DeviceView<const T> shape, Visit visit) {
    const int i = thread % order;
    if (i >= shape.rows || thread >= abreast * order) return;
    LAPWING_UNROLL
    for (int q = 0; q < share; ++q) {
      const int j = thread / order + q * abreast;
      if (j < static_cast<int>(shape.cols)) visit(q, i, j);
    }
  }

  T* entries_;
};

// c = the sum of left(i, k) right(k, j). A thread forms nine entries, to use what it reads three
// times. Those outside c come from undefined operands, and are dropped.
template <int order, class T, class Left, class Right>
LAPWING_KERNEL void multiply_squares(int thread, int depth, Left left, Right right,
                                     DeviceView<T> c) {
  constexpr int step = order / 3;
  const int i = thread % step;
  const int j = thread / step;
  if (j >= step || i >= c.rows || j >= c.cols) return;
  T sums[3][3] = {};
  for (int k = 0; k < depth; ++k) {
    const T x[3] = {left(i, k), left(i + step, k), left(i + 2 * step, k)};
    LAPWING_UNROLL
    for (int q = 0; q < 3; ++q) {
      const T y = right(k, j + q * step);
      LAPWING_UNROLL
      for (int p = 0; p < 3; ++p) sums[p][q] += x[p] * y;
    }
  }
  LAPWING_UNROLL
  for (int q = 0; q < 9; ++q) {
    const int row = i + q % 3 * step;
    const int col = j + q / 3 * step;
    if (row < c.rows && col < c.cols) c(row, col) = sums[q % 3][q / 3];
  }
}

// x = u' x, or x u from the right, by way of two squares.
template <class T, int order>
LAPWING_KERNEL void transform(Team& team, Square<T, order> for_u, Square<T, order> for_x, Side side,
                              DeviceInput<T> u, DeviceView<T> x) {
  constexpr int threads = Square<T, order>::threads;
  team.for_each(threads, [&](Index thread) {
    for_x.load(static_cast<int>(thread), x);
    for_u.load(static_cast<int>(thread), u);
  });
  team.for_each(threads, [&](Index thread) {
    const auto depth = static_cast<int>(u.rows);
    if (side == Side::right)
      return multiply_squares<order>(static_cast<int>(thread), depth, for_x, for_u, x);
    const auto adjoint = [&](int i, int k) { return conj(for_u(k, i)); };
    multiply_squares<order>(static_cast<int>(thread), depth, adjoint, for_x, x);
  });
}

}  // namespace lapwing::kernels
