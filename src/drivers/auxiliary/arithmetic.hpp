// geam, the transposes and the conjugations.
#pragma once

#include <cmath>
#include <utility>

#include "algorithms/common/inspect.hpp"
#include "device/operations/arithmetic.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/auxiliary/resident.hpp"
#include "host/matrix_arithmetic.hpp"

namespace lapwing::drivers {

template <class T>
void geam(Transaction& call, Op op_a, Op op_b, T alpha, InputOperand<T> a, T beta,
          InputOperand<T> b, Operand<T> c) {
  const auto term = [&](T factor, Op op, InputOperand<T> matrix) {
    if (factor == T(0)) return op::Term<T>{factor, Op::none, {}};
    host::check_replacement(op, matrix.data, matrix.ld, c.data, c.ld);
    return op::Term<T>{factor, op, resident(matrix)};
  };
  op::Term<T> first = term(alpha, op_a, a);
  op::Term<T> second = term(beta, op_b, b);
  if (first.op == Op::none && second.op == Op::none) {
    return call.stream().submit(op::Add<T>{first, second, resident(c)});
  }
  if (first.op == Op::none) std::swap(first, second);
  call.stream().submit(op::AddTransposed<T>{first, second, resident(c)});
}

template <class T>
void transpose(Transaction& call, Op op, InputOperand<T> a, Operand<T> b) {
  host::check_replacement(op, a.data, a.ld, b.data, b.ld);
  call.stream().submit(op::Transpose<T>{op, resident(a), resident(b)});
}

template <class T>
void transpose_in_place(Transaction& call, Op op, Operand<T> a) {
  call.stream().submit(op::TransposeInPlace<T>{op, resident(a)});
}

template <class T>
void conjugate(Transaction& call, Operand<T> a, Region region) {
  call.stream().submit(op::Conjugate<T>{resident(a), region});
}

template <class T>
Index check_finite(Transaction& call, InputOperand<T> a) {
  return std::isfinite(algorithms::largest_entry(call.stream(), resident(a))) ? 0 : 1;
}

}  // namespace lapwing::drivers
