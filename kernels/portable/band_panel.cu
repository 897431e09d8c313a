#include "device/operations/band_panel.hpp"

#include "kernel.hpp"
#include "short_reflector.hpp"

namespace lapwing::op {

template <class T>
Extent extent(const SpreadReflectors<T>& op) {
  return {op.v.rows, op.v.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const SpreadReflectors<T>& op, Index i, Index j) {
  const auto term = [&](int k) { return op.source(i, k) * op.t(k, j); };
  op.scaled(i, j) = short_sum<T>(static_cast<int>(j) + 1, term);
  op.v(i, j) = op.source(i, j);
}

template <class T>
Extent extent(const FinishHermitianPanel<T>& op) {
  return {op.v.rows, op.v.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const FinishHermitianPanel<T>& op, Index i, Index j) {
  const auto term = [&](int k) { return op.v(i, k) * op.overlap(k, j); };
  const T w = op.w(i, j) - short_sum<T>(static_cast<int>(op.v.cols), term) / Real<T>{2};
  op.swapped(i, op.v.cols + j) = op.v(i, j);
  op.swapped(i, j) = op.w(i, j) = w;
}

namespace {
const kernels::Registration registration{BandPanelOperations{}};
}  // namespace

}  // namespace lapwing::op
