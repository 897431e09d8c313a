// ggrqf and gglse.
#pragma once

#include "algorithms/qr/generalized.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
void ggrqf(Transaction& call, Operand<T> a, Operand<T> taua, Operand<T> b, Operand<T> taub) {
  const auto first = call.load(a);
  const auto second = call.load(b);
  const auto first_scalars = call.output(taua);
  const auto second_scalars = call.output(taub);
  algorithms::ggrqf(call.stream(), first, first_scalars, second, second_scalars);
  call.store(first, a);
  call.store(first_scalars, taua);
  call.store(second, b);
  call.store(second_scalars, taub);
}

template <class T>
Index gglse(Transaction& call, Operand<T> a, Operand<T> b, Operand<T> c, InputOperand<T> d,
            Operand<T> x) {
  const auto model = call.load(a);
  const auto constraints = call.load(b);
  const auto observed = call.load(c);
  const auto demanded = call.load(d);
  const Scratch<T> solution(call.stream(), x.rows);
  const Index info =
      algorithms::gglse(call.stream(), model, constraints, observed, demanded, solution);
  call.store(model, a);
  call.store(constraints, b);
  call.store(observed, c);
  if (info == 0) call.store(solution, x);
  return info;
}

}  // namespace lapwing::drivers
