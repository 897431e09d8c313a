// geqrs on the CPU library. netlib has it only among its test routines.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/array.hpp"
#include "host/lapack.hpp"

namespace lapwing::host {

template <class T>
Index geqrs(HostInput<T> a, HostInput<T> tau, HostView<T> b) {
  if (a.empty() || b.empty()) return 0;
  for (Index j = 0; j < a.cols; ++j) {
    if (a(j, j) == T(0)) return j + 1;
  }
  const Index length = 64 * (b.cols + 65);  // Enough for LAPACK's largest block size.
  Array<T> work(length);
  int info = 0;
  call<T>(is_complex<T> ? "unmqr" : "ormqr", Side::left,
          is_complex<T> ? Op::adjoint : Op::transpose, b.rows, b.cols, a.cols, a.data, a.ld,
          tau.data, b.data, b.ld, work.data(), length, &info);
  call<T>("trsm", Side::left, Uplo::upper, Op::none, Diag::stored, a.cols, b.cols, T(1), a.data,
          a.ld, b.data, b.ld);
  return info;
}

}  // namespace lapwing::host
