// The singular value decomposition of a general matrix.
#pragma once

#include <cmath>

#include "algorithms/svd/svd.hpp"
#include "drivers/svd/tall_copy.hpp"
#include "drivers/symmetric/results.hpp"
#include "staging/departure.hpp"

namespace lapwing::drivers {
namespace detail {

// u and vt are empty if not wanted, and either may be a itself. Returns the number of values.
template <class T>
Index decompose(Transaction& transaction, Method method, Operand<T> a,
                algorithms::Selection selection, Operand<Real<T>> s, Operand<T> u, Operand<T> vt) {
  Stream& stream = transaction.stream();
  const TallCopy<T> copy(transaction, a);
  algorithms::hand_over_if_scales_are_mixed(copy.grading());
  if (!u.empty() || !vt.empty()) algorithms::hand_over_if_graded_or_uneven(copy.grading(), method);
  // On the device, `s` itself must stay whole for as long as the call may be handed over.
  const Scratch<Real<T>> values(stream, s.rows);
  // With a range of values, the caller need only have room for the vectors that are found.
  if (!std::isfinite(selection.lower)) {
    transaction.fault_in(u);
    transaction.fault_in(vt);
  }
  // For a wide matrix, whose adjoint is decomposed, the sides change places.
  const bool is_wide = copy.is_adjoint();
  DeviceView<T> left;
  Scratch<T> v;
  const auto room_for = [&](Side side, Index count) {
    const bool is_all = count == s.rows;
    if ((side == Side::left) == is_wide) {
      return (v = {stream, vt.cols, is_all ? vt.rows : count}).view();
    }
    return left = transaction.room_for(is_all ? u : u.col_range(0, count));
  };
  DeviceView<T> right;
  Departure departure(transaction);
  const auto finished = [&](Side side, DeviceView<T> strip, Index first) {
    if ((side == Side::left) != is_wide) {
      return departure.add(strip, u.col_range(first, strip.cols));
    }
    if (first == 0) right = transaction.room_for(vt.row_range(0, v.cols));
    const DeviceView<T> rows = right.row_range(first, strip.cols);
    stream.submit(op::Transpose<T>{Op::adjoint, strip, rows});
    departure.add(rows, vt.row_range(first, strip.cols));
  };
  const algorithms::Ranks ranks = algorithms::gesvd<T>(
      stream, copy.view(), values, selection.scaled(copy.exponent()),
      algorithms::largest_exact_block(copy.grading(), method), !(is_wide ? vt : u).empty(),
      !(is_wide ? u : vt).empty(), room_for, finished);
  algorithms::rescale(stream, values.view(), -copy.exponent());
  if (!left.empty()) departure.store(left, u.col_range(0, left.cols));
  if (!right.empty()) departure.store(right, vt.row_range(0, right.rows));
  transaction.store(values.row_range(ranks.first, ranks.count()), s.row_range(0, ranks.count()));
  return ranks.count();
}

}  // namespace detail

// Also gesdd.
template <class T>
void gesvd(Transaction& transaction, Method method, Operand<T> a, Operand<Real<T>> s, Operand<T> u,
           Operand<T> vt) {
  detail::decompose(transaction, method, a, {}, s, u, vt);
}

template <class T>
void gesvdx(Transaction& transaction, Operand<T> a, algorithms::Selection selection,
            IntegerOperand ns, Operand<Real<T>> s, Operand<T> u, Operand<T> vt,
            IntegerOperand failures) {
  const Index found = detail::decompose(transaction, Method::iteration, a, selection, s, u, vt);
  store_count_and_failures(transaction, found, ns, failures);
}

}  // namespace lapwing::drivers
