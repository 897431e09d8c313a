// A column of the reduction to Hessenberg form, in two launches. Each team owns some rows. A sum
// over all rows is left as one column of parts for each team, and the next launch adds them up.
// The matrix's largest entry must be near 1.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

inline constexpr Index widest_hessenberg_panel = 64;

// The reflectors multiply to I - w v', and y = a w. Unlike the triangular factor of the compact
// form, w gains a column with no launch of its own.
template <class T>
struct HessenbergPanel {
  DeviceView<T> v;
  DeviceView<T> w;
  DeviceView<T> y;
};

// With k reflectors in v, and the parts of w' column in `weights`: column = column - v w' column.
// Over the rows after row k, `projections` receives the parts of v' column, and then of its
// squares.
template <class T>
struct ReflectHessenbergColumn {
  Index rows_per_team;
  DeviceView<const T> v;
  DeviceView<const T> weights;
  DeviceView<T> column;
  DeviceView<T> projections;
};

// Makes reflector k from that column, and stores both as LAPACK does in column k of a and in tau.
// Adds it to the panel. `next` becomes column k + 1 of a - y v', and `weights` the parts of w'
// next.
template <class T>
struct ExtendHessenbergPanel {
  Index rows_per_team;
  Index k;
  DeviceView<const T> column;
  DeviceView<const T> projections;
  DeviceView<T> a;  // Its column j + 1 meets row j of v.
  DeviceView<T> tau;
  HessenbergPanel<T> panel;
  DeviceView<T> next;
  DeviceView<T> weights;
};

using HessenbergPanelOperations =
    device::InAllPrecisions<ReflectHessenbergColumn, ExtendHessenbergPanel>;

}  // namespace lapwing::op
