// A panel of the reduction to Hessenberg form. The matrix's largest entry must be near 1.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

inline constexpr Index widest_hessenberg_panel = 64;

// The reflectors multiply to I - w v', and y = a w. Unlike the triangular factor of the compact
// form, w gains a column with no phase of its own.
template <class T>
struct HessenbergPanel {
  DeviceView<T> v;
  DeviceView<T> w;
  DeviceView<T> y;
};

// Makes the panel in one launch, and stores its reflectors as LAPACK does in the first columns of a
// and in tau. Each team owns some rows. A sum over all rows is left as one column of parts for each
// team, and the next phase adds them up.
template <class T>
struct ReduceHessenbergPanel {
  static constexpr int thread_limit = sizeof(T) == 16 ? 512 : 1024;

  Index rows_per_team;
  DeviceView<T> a;  // Its column j + 1 meets row j of v.
  DeviceView<T> tau;
  HessenbergPanel<T> panel;
  // Workspace.
  DeviceView<T> columns;      // The even steps' column, at first column 0 of a, and the odd ones'.
  DeviceView<T> weights;      // The parts of w' column.
  DeviceView<T> projections;  // The parts of v' column and of its squares, below its diagonal.
};

using HessenbergPanelOperations = device::InAllPrecisions<ReduceHessenbergPanel>;

}  // namespace lapwing::op
