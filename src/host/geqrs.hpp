// geqrs on the CPU library. netlib has it only among its test routines.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/calls/blas.hpp"
#include "host/calls/qr.hpp"

namespace lapwing::host {

template <class T>
Index geqrs(HostInput<T> a, HostInput<T> tau, HostView<T> b) {
  if (a.empty() || b.empty()) return 0;
  for (Index j = 0; j < a.cols; ++j) {
    if (a(j, j) == T(0)) return j + 1;
  }
  const Index info = lapack::ormqr<T>({.side = Side::left,
                                       .trans = Op::adjoint,
                                       .m = b.rows,
                                       .n = b.cols,
                                       .k = a.cols,
                                       .a = a,
                                       .tau = lapack::entries(tau),
                                       .c = b});
  lapack::trsm<T>({.side = Side::left,
                   .uplo = Uplo::upper,
                   .transa = Op::none,
                   .diag = Diag::stored,
                   .m = a.cols,
                   .n = b.cols,
                   .alpha = T(1),
                   .a = a,
                   .b = b});
  return info;
}

}  // namespace lapwing::host
