#include "device/operations/compact_storage.hpp"

#include "kernel.hpp"

namespace lapwing::op {

template <class T>
Extent extent(const CopyBand<T>& op) {
  return {op.band.above + 1 + op.band.below, op.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const CopyBand<T>& op, Index from_top, Index j) {
  const Index offset = from_top - op.band.above;
  const Index i = j + offset;
  if (i < 0 || i >= op.rows) return;
  const T entry = op.source.entries(op.source.diagonal + offset, j);
  const bool is_real = op.band.real_diagonal && i == j;
  op.target.entries(op.target.diagonal + offset, j) = is_real ? T(real(entry)) : entry;
}

LAPWING_KERNEL bool in_triangle(Uplo uplo, Index i, Index j) {
  return uplo == Uplo::lower ? i >= j : i <= j;
}

template <class T>
Extent extent(const UnpackTriangle<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const UnpackTriangle<T>& op, Index i, Index j) {
  const bool is_stored = in_triangle(op.uplo, i, j);
  op.a(i, j) = is_stored ? op.packed[packed_position(op.uplo, op.a.rows, i, j)] : T(0);
}

template <class T>
Extent extent(const PackTriangle<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const PackTriangle<T>& op, Index i, Index j) {
  if (in_triangle(op.uplo, i, j)) op.packed[packed_position(op.uplo, op.order, i, j)] = op.a(i, j);
}

const kernels::Registration registration{CompactStorageOperations{}};

}  // namespace lapwing::op
