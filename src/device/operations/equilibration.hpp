// Scaling by rows and columns, and the entries' sizes as the expert drivers measure them: |re| +
// |im|.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Multiplies each entry by its row's factor and its column's. Either list may be empty.
template <class T>
struct ScaleLines {
  DeviceView<T> a;
  DeviceView<const Real<T>> of_rows;
  DeviceView<const Real<T>> of_cols;
};

template <class T>
struct ScaleEntries {
  DeviceView<T> a;
  DeviceView<const Real<T>> factors;
};

// Entry (i, j) of `sizes` is the largest among the entries whose row is i modulo sizes.rows and
// whose column is j modulo sizes.cols, each times its row's factor if there are any.
template <class T>
struct MeasureEntries {
  DeviceView<const T> a;
  DeviceView<Real<T>> sizes;
  DeviceView<const Real<T>> of_rows = {};
};

using EquilibrationOperations = device::InAllPrecisions<ScaleLines, ScaleEntries, MeasureEntries>;

}  // namespace lapwing::op
