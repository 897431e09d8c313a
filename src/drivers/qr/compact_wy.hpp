// geqrt and gemqrt. Below the diagonals of its blocks, T may hold anything and must keep it. No
// Region can say that, so it crosses the link whole and unscreened.
#pragma once

#include "algorithms/qr/compact_wy.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
void geqrt(Transaction& call, Operand<T> a, Operand<T> t) {
  const DeviceView<T> factors = call.load(a);
  const DeviceView<T> blocks = call.load_unscreened(t);
  algorithms::geqrt(call.stream(), factors, blocks);
  call.store(factors, a);
  call.store(blocks, t);
}

template <class T>
void gemqrt(Transaction& call, Side side, Op op, InputOperand<T> v, InputOperand<T> t,
            Operand<T> c) {
  const auto reflectors = call.load(v, Region::strictly(Uplo::lower));
  const auto blocks = call.load_unscreened(t);
  const DeviceView<T> product = call.load(c);
  algorithms::gemqrt(call.stream(), side, op, reflectors, blocks, product);
  call.store(product, c);
}

}  // namespace lapwing::drivers
