// The LQ, QL and RQ factorizations, and the unitary factors of these and of QR.
#pragma once

#include "algorithms/qr/orientation.hpp"
#include "device/operations/elementwise.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

using algorithms::Orientation;

template <class T>
void factor_oriented(Transaction& call, Orientation orientation, Operand<T> a, Operand<T> tau) {
  const auto factors = call.load(a);
  const auto scalars = call.output(tau);
  algorithms::factor_oriented(call.stream(), orientation, factors, scalars);
  call.store(factors, a);
  call.store(scalars, tau);
}

template <class T>
void form_q(Transaction& call, Orientation orientation, Operand<T> a, InputOperand<T> tau) {
  // The lines without reflectors are not read, and are often fresh memory.
  const Operand<T> lines = orientation.lines(a, tau.rows);
  const Region tails = orientation.tails(lines.rows, lines.cols);
  const auto reflectors = call.load(lines, tails);
  const auto scalars = call.load(tau);
  const DeviceView<T> q = lines.size() == a.size() ? reflectors.view() : call.output(a);
  const DeviceView<T> place = orientation.lines(q, tau.rows);
  if (place.data != reflectors.data) call.stream().submit(op::Copy<T>{reflectors, place, tails});
  algorithms::form_q(call.stream(), orientation, q, scalars);
  call.store(q, a);
}

template <class T>
void apply_q(Transaction& call, Orientation orientation, Side side, Op op, InputOperand<T> a,
             InputOperand<T> tau, Operand<T> c) {
  const auto reflectors = call.load(a, orientation.tails(a.rows, a.cols));
  const auto scalars = call.load(tau);
  const auto product = call.load(c);
  algorithms::apply_q(call.stream(), orientation, side, op, reflectors, scalars, product);
  call.store(product, c);
}

}  // namespace lapwing::drivers
