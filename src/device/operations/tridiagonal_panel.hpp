// A panel of the reduction to tridiagonal form, for a matrix that does not fit on chip. Its largest
// entry must be near 1.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// latrd on the lower triangle, in one launch: the first columns of `a` and tau receive what LAPACK
// stores there. The rest of `a` is left as it was, and still owes v w' + w v'.
template <class T>
struct ReduceTridiagonalPanel {
  static constexpr Index tile = 64;  // A team multiplies by a square of this side at a time.
  static constexpr Index rows_per_team = 32;
  static constexpr int thread_limit = 512;  // Fewer teams that spill no registers are faster.

  DeviceView<T> a;
  DeviceView<T> tau;
  DeviceView<T> vwv;  // The columns of v, of w, and of v again, so that one product is that debt.
  // Workspace.
  DeviceView<T> column;       // The next to reflect, up to date. At first it is column 0 of a.
  DeviceView<T> pending;      // Two columns.
  DeviceView<T> shares;       // Of a times the column: a column for each tile across.
  DeviceView<T> projections;  // An entry for each column of v and of w.
  DeviceView<T> parts;        // An entry for each team of rows.
};

using TridiagonalPanelOperations = device::InAllPrecisions<ReduceTridiagonalPanel>;

}  // namespace lapwing::op
