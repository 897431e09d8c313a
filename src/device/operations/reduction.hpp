// The steps within a panel of the reduction to bidiagonal form. Their scalars
// stay on the device, so the host never waits. The matrix's largest entry must be near 1.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// larfg on x, giving I - tau v v', and with it projection = panel' v. If x is so small below its
// first entry that the squares lose accuracy, that part counts as zero.
template <class T>
struct ReflectAndProject {
  DeviceView<const T> x;
  DeviceView<const T> panel;
  DeviceView<T> v;
  DeviceView<T> projection;
  DeviceView<T> tau;
  DeviceView<T> scale;   // Below its first entry, v = scale[0] x.
  DeviceView<T> stored;  // LAPACK's storage: beta, then the rest of v.
  bool store_conjugate;
};

// In the next three, the current matrix is a - p q', and its first column has just been reflected.

// row = the adjoint of the current matrix's first row, and y = -q projection.
template <class T>
struct StartBidiagonalRow {
  DeviceView<const T> a_row;
  DeviceView<const T> p_row;
  DeviceView<const T> q;
  DeviceView<const T> projection;
  DeviceView<T> y;
  DeviceView<T> row;
};

// y = tau[0] y, then row = row - y.
template <class T>
struct FinishBidiagonalRow {
  DeviceView<const T> tau;
  DeviceView<T> y;
  DeviceView<T> row;
};

// With u the reflector of `row`: x = tau[0] (a - p q') u, and `column` is the first column of
// a - p q' - x u'. The columns of `products` add up to a row, and projection = q' u.
template <class T>
struct FinishBidiagonalStep {
  DeviceView<const T> products;
  DeviceView<const T> a_column;
  DeviceView<const T> p;
  DeviceView<const T> q_row;
  DeviceView<const T> projection;
  DeviceView<const T> row;
  DeviceView<const T> tau;
  DeviceView<const T> scale;
  DeviceView<T> x;
  DeviceView<T> column;
};

// The real parts of the diagonal and of the superdiagonal.
template <class T>
struct ExtractBidiagonal {
  DeviceView<const T> a;
  DeviceView<Real<T>> d;
  DeviceView<Real<T>> e;
};

using ReductionOperations =
    device::InAllPrecisions<ReflectAndProject, StartBidiagonalRow, FinishBidiagonalRow,
                            FinishBidiagonalStep, ExtractBidiagonal>;

}  // namespace lapwing::op
