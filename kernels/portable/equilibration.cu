#include "device/operations/equilibration.hpp"

#include "kernel.hpp"

namespace lapwing::op {

template <class R>
LAPWING_KERNEL R factor_at(DeviceView<const R> factors, Index i) {
  return factors.empty() ? R{1} : factors[i];
}

template <class T>
Extent extent(const ScaleLines<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const ScaleLines<T>& op, Index i, Index j) {
  op.a(i, j) *= factor_at(op.of_cols, j) * factor_at(op.of_rows, i);
}

template <class T>
Extent extent(const ScaleEntries<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const ScaleEntries<T>& op, Index i, Index j) {
  op.a(i, j) *= op.factors(i, j);
}

template <class T>
Extent extent(const MeasureEntries<T>& op) {
  return {op.sizes.rows, op.sizes.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const MeasureEntries<T>& op, Index first_row, Index first_col) {
  Real<T> largest = 0;
  for (Index j = first_col; j < op.a.cols; j += op.sizes.cols) {
    for (Index i = first_row; i < op.a.rows; i += op.sizes.rows) {
      const Real<T> size = abs1(op.a(i, j)) * factor_at(op.of_rows, i);
      if (size > largest || std::isnan(size)) largest = size;
    }
  }
  op.sizes(first_row, first_col) = largest;
}

const kernels::Registration registration{EquilibrationOperations{}};

}  // namespace lapwing::op
