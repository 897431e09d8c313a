// Reduction to Hessenberg form, and its unitary factor.
#pragma once

#include "algorithms/grading/handover.hpp"
#include "algorithms/reduction/hessenberg.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/qr/oriented.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
void gehrd(Transaction& transaction, Index ilo, Index ihi, Operand<T> a, Operand<T> tau) {
  const DeviceView<T> matrix = transaction.load(a).view();
  const auto span = matrix.block(ilo - 1, ilo - 1, ihi - ilo + 1, ihi - ilo + 1);
  algorithms::hand_over_if_squares_underflow<Real<T>>(
      algorithms::measure_grading<T>(transaction.stream(), span).depth);
  const DeviceView<T> scalars = transaction.output(tau);
  algorithms::gehrd(transaction.stream(), {ilo - 1, ihi}, matrix, scalars);
  transaction.store(matrix, a);
  transaction.store(scalars, tau);
}

template <class T>
void orghr(Transaction& transaction, Index ilo, Index ihi, Operand<T> a, InputOperand<T> tau) {
  const auto reflectors = transaction.load(a, Region::lower(-2));
  const auto scalars = transaction.load(tau.row_range(ilo - 1, ihi - ilo));
  algorithms::orghr(transaction.stream(), {ilo - 1, ihi}, reflectors.view(), scalars);
  transaction.store(reflectors, a);
}

template <class T>
void ormhr(Transaction& transaction, Side side, Op op, Index ilo, Index ihi, InputOperand<T> a,
           InputOperand<T> tau, Operand<T> c) {
  const Index count = ihi - ilo;
  if (count == 0) return;
  apply_q<T>(transaction, Orientation::qr(), side, op, a.block(ilo, ilo - 1, count, count),
             tau.row_range(ilo - 1, count),
             side == Side::left ? c.row_range(ilo, count) : c.col_range(ilo, count));
}

}  // namespace lapwing::drivers
