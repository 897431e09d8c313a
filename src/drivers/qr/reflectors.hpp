// larfg and larfb.
#pragma once

#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/column_reflector.hpp"
#include "algorithms/qr/orientation.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reversal.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

using algorithms::Orientation;

// For device pointers only.
template <class T>
void larfg(Transaction& call, Operand<T> alpha, Operand<T> x, Operand<T> tau) {
  algorithms::ColumnReflector<T>(call.stream(), x.size())
      .generate(call.stream(), in_space<Space::device>(alpha), in_space<Space::device>(x),
                in_space<Space::device>(tau));
}

template <class T>
void larfb(Transaction& call, Orientation orientation, Side side, Op op, InputOperand<T> v,
           InputOperand<T> t, Operand<T> c) {
  Stream& stream = call.stream();
  const auto stored = call.load(v, orientation.tails(v.rows, v.cols));
  const auto triangle = call.load_copy(t, orientation.reversed ? Region::lower() : Region::upper());
  const auto product = call.load(c);
  const Scratch<T> columns = algorithms::upright_copy(stream, orientation, stored);
  stream.submit(op::Copy<T>{columns, columns, Region::lower(-1), op::Outside::identity});
  if (orientation.reversed) stream.submit(op::Reverse<T>{columns});
  algorithms::BlockReflector<T>{columns, triangle}.apply(stream, side, op, product);
  call.store(product, c);
}

}  // namespace lapwing::drivers
