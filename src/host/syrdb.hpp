// syrdb on the CPU library, which has it only as sytrd and its unitary factor.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/array.hpp"
#include "host/calls/tridiagonal.hpp"

namespace lapwing::host {

template <class T>
Index syrdb(char jobz, Uplo uplo, HostView<T> a, HostView<Real<T>> d, HostView<Real<T>> e,
            HostView<T> z) {
  if (a.empty()) return 0;
  const Index n = a.rows;
  Array<T> room(n);
  const std::span<T> tau = lapack::entries(room.view());
  const Index info = lapack::sytrd<T>(
      {.uplo = uplo, .n = n, .a = a, .d = lapack::entries(d), .e = lapack::entries(e), .tau = tau});
  if (jobz == 'V') return lapack::orgtr<T>({.uplo = uplo, .n = n, .a = a, .tau = tau});
  if (jobz != 'U') return info;
  return lapack::ormtr<T>({.side = Side::right,
                           .uplo = uplo,
                           .trans = Op::none,
                           .m = n,
                           .n = n,
                           .a = a,
                           .tau = tau,
                           .c = z});
}

}  // namespace lapwing::host
