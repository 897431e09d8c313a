// gemm3m and gemmt on the CPU library's gemm, since not every library has them.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/lapack.hpp"

namespace lapwing::host {

template <class T>
void gemm(Op op_a, Op op_b, T alpha, HostInput<T> a, HostInput<T> b, T beta, HostView<T> c) {
  if (c.empty()) return;
  // Some libraries read a and b even when alpha is zero.
  const Index depth = alpha == T(0) ? 0 : (op_a == Op::none ? a.cols : a.rows);
  call<T>("gemm", op_a, op_b, c.rows, c.cols, depth, alpha, a.data, a.ld, b.data, b.ld, beta,
          c.data, c.ld);
}

// Halves the triangle, down to pieces of single columns.
template <class T>
void gemmt(Uplo uplo, Op op_a, Op op_b, T alpha, HostInput<T> a, HostInput<T> b, T beta,
           HostView<T> c) {
  const auto rows_of_a = [&](Index first, Index count) {
    return op_a == Op::none ? a.row_range(first, count) : a.col_range(first, count);
  };
  const auto cols_of_b = [&](Index first, Index count) {
    return op_b == Op::none ? b.col_range(first, count) : b.row_range(first, count);
  };
  const auto multiply = [&](Index row, Index col, Index rows, Index cols) {
    gemm(op_a, op_b, alpha, rows_of_a(row, rows), cols_of_b(col, cols), beta,
         c.block(row, col, rows, cols));
  };
  const auto recurse = [&](Index first, Index count) {
    gemmt(uplo, op_a, op_b, alpha, rows_of_a(first, count), cols_of_b(first, count), beta,
          c.block(first, first, count, count));
  };

  const bool lower = uplo == Uplo::lower;
  const Index order = c.rows;
  constexpr Index leaf = 16;
  if (order <= leaf) {
    for (Index j = 0; j < order; ++j) multiply(lower ? j : 0, j, lower ? order - j : j + 1, 1);
    return;
  }
  const Index half = order / 2;
  recurse(0, half);
  lower ? multiply(half, 0, order - half, half) : multiply(0, half, half, order - half);
  recurse(half, order - half);
}

}  // namespace lapwing::host
