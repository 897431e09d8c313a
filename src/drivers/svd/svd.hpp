// The singular value decomposition of a general matrix.
#pragma once

#include "algorithms/svd/svd.hpp"
#include "drivers/svd/tall_copy.hpp"

namespace lapwing::drivers {

// u and vt are empty if not wanted, and either may be a itself.
template <class T>
void gesvd(Transaction& transaction, Operand<T> a, Operand<Real<T>> s, Operand<T> u,
           Operand<T> vt) {
  Stream& stream = transaction.stream();
  const TallCopy<T> copy(transaction, a);
  const DeviceView<Real<T>> values = transaction.output(s);
  transaction.fault_in(u);
  transaction.fault_in(vt);
  // For a wide matrix, whose adjoint is decomposed, the sides change places.
  const bool is_wide = copy.is_adjoint();
  DeviceView<T> left;
  Scratch<T> v;
  algorithms::gesvd<T>(stream, copy.view(), values, !(is_wide ? vt : u).empty(),
                       !(is_wide ? u : vt).empty(), [&](Side side) {
                         if ((side == Side::left) != is_wide) return left = transaction.room_for(u);
                         return (v = {stream, vt.cols, vt.rows}).view();
                       });
  const DeviceView<T> right = vt.empty() ? DeviceView<T>{} : transaction.room_for(vt);
  stream.submit(op::Transpose<T>{Op::adjoint, v, right});
  algorithms::rescale(stream, values, -copy.exponent());
  transaction.store(values, s);
  if (!u.empty()) transaction.store(left, u);
  if (!vt.empty()) transaction.store(right, vt);
}

}  // namespace lapwing::drivers
