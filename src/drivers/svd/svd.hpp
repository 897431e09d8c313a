// The singular value decomposition of a general matrix.
#pragma once

#include "algorithms/svd/svd.hpp"
#include "drivers/svd/tall_copy.hpp"

namespace lapwing::drivers {

// u and vt are empty if not wanted, and either may be a itself.
template <class T>
void gesvd(Transaction& transaction, Method method, Operand<T> a, Operand<Real<T>> s, Operand<T> u,
           Operand<T> vt) {
  Stream& stream = transaction.stream();
  const TallCopy<T> copy(transaction, a);
  algorithms::hand_over_if_scales_are_mixed(copy.grading());
  if (!u.empty() || !vt.empty()) algorithms::hand_over_if_graded_or_uneven(copy.grading(), method);
  // On the device, `s` itself must stay whole for as long as the call may be handed over.
  const Scratch<Real<T>> values(stream, s.rows);
  transaction.fault_in(u);
  transaction.fault_in(vt);
  // For a wide matrix, whose adjoint is decomposed, the sides change places.
  const bool is_wide = copy.is_adjoint();
  DeviceView<T> left;
  Scratch<T> v;
  algorithms::gesvd<T>(stream, copy.view(), values,
                       algorithms::largest_exact_block(copy.grading(), method),
                       !(is_wide ? vt : u).empty(), !(is_wide ? u : vt).empty(), [&](Side side) {
                         if ((side == Side::left) != is_wide) return left = transaction.room_for(u);
                         return (v = {stream, vt.cols, vt.rows}).view();
                       });
  const DeviceView<T> right = vt.empty() ? DeviceView<T>{} : transaction.room_for(vt);
  stream.submit(op::Transpose<T>{Op::adjoint, v, right});
  algorithms::rescale(stream, values.view(), -copy.exponent());
  transaction.store(values, s);
  if (!u.empty()) transaction.store(left, u);
  if (!vt.empty()) transaction.store(right, vt);
}

}  // namespace lapwing::drivers
