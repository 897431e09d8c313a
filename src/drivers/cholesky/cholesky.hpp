// potrf, potrs and posv.
#pragma once

#include "algorithms/cholesky/cholesky.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {

template <class T>
Index posv(Transaction& call, Uplo uplo, Operand<T> a, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    Streamed streamed(call);
    const auto factor = streamed.add_screened(a, Region::hermitian(uplo));
    const auto x = call.load(b);

    const Index info = algorithms::potrf(call.stream(), uplo, factor, streamed);
    const bool solves = info == 0 && !b.empty();
    if (solves) algorithms::potrs(call.stream(), uplo, factor, x);

    streamed.finish();
    if (solves) call.store(x, b);
    return info;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::posv(call, uplo, a, b); });
}

template <class T>
Index potrf(Transaction& call, Uplo uplo, Operand<T> a) {
  return posv<T>(call, uplo, a, {});
}

template <class T>
Index potrs(Transaction& call, Uplo uplo, InputOperand<T> a, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    const auto factor = call.load(a, Region::triangle(uplo));
    const auto x = call.load(b);
    algorithms::potrs(call.stream(), uplo, factor, x);
    call.store(x, b);
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::potrs(call, uplo, a, b); });
}

}  // namespace lapwing::drivers
