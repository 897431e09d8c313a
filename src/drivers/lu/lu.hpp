// getrf, getrs and gesv.
#pragma once

#include "algorithms/lu/lu.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/pivots.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {

template <class T>
Index gesv(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    Streamed streamed(call);
    const auto factors = streamed.add_screened(a);
    const auto x = call.load(b);
    const Scratch<Index> pivots(call.stream(), min(a.rows, a.cols));

    const Index info = algorithms::getrf(call.stream(), factors, pivots, streamed);
    const bool solves = info == 0 && !b.empty();
    if (solves) algorithms::getrs(call.stream(), Op::none, factors, pivots, x);

    streamed.finish();
    store_pivots(call, pivots, ipiv);
    if (solves) call.store(x, b);
    return info;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::gesv(call, a, ipiv, b); });
}

template <class T>
Index getrf(Transaction& call, Operand<T> a, IntegerOperand ipiv) {
  return gesv<T>(call, a, ipiv, {});
}

template <class T>
Index getrs(Transaction& call, Op op, InputOperand<T> a, IntegerOperand ipiv, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    const Scratch<Index> pivots = load_pivots(call, ipiv, a.rows);
    const auto factors = call.load(a);
    const auto x = call.load(b);
    algorithms::getrs(call.stream(), op, factors, pivots, x);
    call.store(x, b);
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::getrs(call, op, a, ipiv, b); });
}

}  // namespace lapwing::drivers
