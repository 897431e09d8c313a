// gemmt and gemmtr.
#pragma once

#include "algorithms/blas/gemmt.hpp"
#include "drivers/blas/level3.hpp"

namespace lapwing::drivers {

template <class T>
void gemmt(Transaction& call, Uplo uplo, Op op_a, Op op_b, T alpha, InputOperand<T> a,
           InputOperand<T> b, T beta, Operand<T> c) {
  const Region triangle = Region::triangle(uplo);
  const auto left = call.load(level3::terms_of(a, op_a == Op::none, alpha));
  const auto right = call.load(level3::terms_of(b, op_b != Op::none, alpha));
  const DeviceView<T> result = beta == T(0) ? call.room_for(c) : call.load(c, triangle).view();
  algorithms::gemmt<T>(call.stream(), uplo, {op_a, op_b, alpha, left, right, beta, result});
  call.store(result, c, triangle);
}

}  // namespace lapwing::drivers
