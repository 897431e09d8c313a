// ggrqf, ggqrf, gglse and ggglm.
#pragma once

#include "algorithms/qr/generalized.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

enum class Pair : char { rq, qr };

template <class T>
void factor_pair(Transaction& call, Pair pair, Operand<T> a, Operand<T> taua, Operand<T> b,
                 Operand<T> taub) {
  const auto first = call.load(a);
  const auto second = call.load(b);
  const auto first_scalars = call.output(taua);
  const auto second_scalars = call.output(taub);
  if (pair == Pair::rq) {
    algorithms::ggrqf(call.stream(), first, first_scalars, second, second_scalars);
  } else {
    algorithms::ggqrf(call.stream(), first, first_scalars, second, second_scalars);
  }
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

template <class T>
Index ggglm(Transaction& call, Operand<T> a, Operand<T> b, Operand<T> d, Operand<T> x,
            Operand<T> y) {
  const auto model = call.load(a);
  const auto noise = call.load(b);
  const auto observed = call.load_copy(d);
  const Scratch<T> solution(call.stream(), x.rows);
  const Scratch<T> errors(call.stream(), y.rows);
  const Index info = algorithms::ggglm(call.stream(), model, noise, observed, solution, errors);
  call.store(model, a);
  call.store(noise, b);
  if (info == 0) {
    call.store(solution, x);
    call.store(errors, y);
  }
  return info;
}

}  // namespace lapwing::drivers
