// getrf, getrs and gesv.
#pragma once

#include "algorithms/blas/triangular.hpp"
#include "algorithms/lu/lu.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/pivots.hpp"
#include "staging/recovery/lu_homecoming.hpp"
#include "staging/recovery/on_cpu.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {
namespace lu {

template <class T>
Index solve_resident(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b) {
  const auto factors = call.load(a);
  const auto x = call.load(b);
  const Scratch<Index> pivots(call.stream(), min(a.rows, a.cols));
  const Index info = algorithms::getrf<T>(call.stream(), factors, pivots);
  if (info == 0 && !b.empty()) algorithms::getrs<T>(call.stream(), Op::none, factors, pivots, x);
  store_pivots(call, pivots, ipiv);
  return info;
}

template <class T>
Index solve_streamed(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b) {
  Stream& stream = call.stream();
  LuHomecoming<T> home(call, a);
  DeviceView<T> x;
  Index info = 0;
  const auto factor = [&] {
    const Scratch<Index> pivots(stream, min(a.rows, a.cols));
    Streamed streamed(call, home);
    const auto factors = streamed.add_screened(a);
    streamed.add_list(pivots, home.pivots());
    x = call.load(b);
    info = algorithms::getrf_by_columns(stream, factors, pivots, streamed, x);
    if (info == 0 && !b.empty()) {
      algorithms::guarded_trsm<T>(
          stream, {Side::left, Uplo::upper, Op::none, Diag::stored, T(1), factors, x});
    }
    streamed.finish([&] { algorithms::complete_exchanges(stream, factors, pivots); });
  };
  call.with_recovery(factor, [&] { info = home.finish_on_cpu(); });
  const std::vector<Index> pivots = home.lapack_pivots();
  call.store_integers(pivots, ipiv);
  if (info != 0) return info;
  replace_columns(
      call, b, [&] { return x; },
      [&](Operand<T> rest) { on_cpu::solve_with_lu(Op::none, a, pivots, rest); });
  return 0;
}

}  // namespace lu

template <class T>
Index gesv(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b) {
  if (call.memory() == Memory::device) return lu::solve_resident(call, a, ipiv, b);
  return in_core_or_else(
      call, [&] { return lu::solve_streamed(call, a, ipiv, b); },
      [&] { return out_of_core::gesv(call, a, ipiv, b); });
}

template <class T>
Index getrf(Transaction& call, Operand<T> a, IntegerOperand ipiv) {
  return gesv<T>(call, a, ipiv, {});
}

template <class T>
Index getrs(Transaction& call, Op op, InputOperand<T> a, IntegerOperand ipiv, Operand<T> b) {
  const auto on_gpu = [&] {
    const Scratch<Index> pivots = load_pivots(call, ipiv, a.rows);
    const auto factors = call.load(a);
    const auto x = call.load(b);
    algorithms::getrs(call.stream(), op, factors, pivots, x);
    return x;
  };
  const auto in_core = [&]() -> Index {
    replace_columns(call, b, on_gpu, [&](Operand<T> rest) {
      on_cpu::solve_with_lu(op, a, call.load_integers(ipiv), rest);
    });
    return 0;
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::getrs(call, op, a, ipiv, b); });
}

}  // namespace lapwing::drivers
