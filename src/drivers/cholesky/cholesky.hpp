// potrf, potrs and posv.
#pragma once

#include "algorithms/cholesky/cholesky.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/recovery/on_cpu.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {

template <class T>
Index posv(Transaction& call, Uplo uplo, Operand<T> a, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    Homecoming home(call, a);
    DeviceView<T> x;
    Index info = 0;
    const auto on_gpu = [&] {
      Streamed streamed(call, home);
      const auto factor = streamed.add_screened(a, Region::hermitian(uplo));
      x = call.load(b);
      info = algorithms::potrf(call.stream(), uplo, factor, streamed);
      if (info == 0 && !b.empty()) algorithms::potrs(call.stream(), uplo, factor, x);
      streamed.finish();
    };
    call.with_recovery(on_gpu, [&] { info = on_cpu::finish_cholesky(uplo, a, home.progress()); });
    if (info != 0) return info;
    replace_columns(
        call, b, [&] { return x; },
        [&](Operand<T> rest) { on_cpu::solve_with_cholesky(uplo, a, rest); });
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::posv(call, uplo, a, b); });
}

template <class T>
Index potrf(Transaction& call, Uplo uplo, Operand<T> a) {
  return posv<T>(call, uplo, a, {});
}

template <class T>
Index potrs(Transaction& call, Uplo uplo, InputOperand<T> a, Operand<T> b) {
  const auto on_gpu = [&] {
    const auto factor = call.load(a, Region::triangle(uplo));
    const auto x = call.load(b);
    algorithms::potrs(call.stream(), uplo, factor, x);
    return x;
  };
  const auto in_core = [&]() -> Index {
    replace_columns(call, b, on_gpu,
                    [&](Operand<T> rest) { on_cpu::solve_with_cholesky(uplo, a, rest); });
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::potrs(call, uplo, a, b); });
}

}  // namespace lapwing::drivers
