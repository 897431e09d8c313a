// syrdb on the CPU library, which has it only as sytrd and its unitary factor.
#pragma once

#include "core/options.hpp"
#include "core/view.hpp"
#include "host/array.hpp"
#include "host/lapack.hpp"

namespace lapwing::host {

template <class T>
Index syrdb(char jobz, Uplo uplo, HostView<T> a, HostView<Real<T>> d, HostView<Real<T>> e,
            HostView<T> z) {
  if (a.empty()) return 0;
  const Index n = a.rows;
  const Index length = 64 * (n + 65);  // Enough for LAPACK's largest block size.
  Array<T> tau(n);
  Array<T> work(length);
  int info = 0;
  call<T>(is_complex<T> ? "hetrd" : "sytrd", uplo, n, a.data, a.ld, d.data, e.data, tau.data(),
          work.data(), length, &info);
  if (jobz == 'V') {
    call<T>(is_complex<T> ? "ungtr" : "orgtr", uplo, n, a.data, a.ld, tau.data(), work.data(),
            length, &info);
  } else if (jobz == 'U') {
    call<T>(is_complex<T> ? "unmtr" : "ormtr", Side::right, uplo, Op::none, n, n, a.data, a.ld,
            tau.data(), z.data, z.ld, work.data(), length, &info);
  }
  return info;
}

}  // namespace lapwing::host
