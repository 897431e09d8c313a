#include "device/operations/reversal.hpp"

#include "kernel.hpp"

namespace lapwing::op {

template <class T>
Extent extent(const Reverse<T>& op) {
  return {op.a.rows, ceil_div(op.a.cols, 2)};
}

template <class T>
LAPWING_KERNEL void run_entry(const Reverse<T>& op, Index i, Index j) {
  const Index row = op.a.rows - 1 - i;
  const Index col = op.a.cols - 1 - j;
  if (j == col && i >= row) return;
  const T entry = op.a(i, j);
  op.a(i, j) = op.a(row, col);
  op.a(row, col) = entry;
}

template <class T>
Extent extent(const ReverseRows<T>& op) {
  return {op.a.rows / 2, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const ReverseRows<T>& op, Index i, Index j) {
  const Index row = op.a.rows - 1 - i;
  const T entry = op.a(i, j);
  op.a(i, j) = op.a(row, j);
  op.a(row, j) = entry;
}

const kernels::Registration registration{ReversalOperations{}};

}  // namespace lapwing::op
