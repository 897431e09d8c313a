// Level-3 BLAS by the CPU library, for the part of the result that is not home: by default, all.
#pragma once

#include <optional>

#include "staging/level3_forms.hpp"
#include "staging/recovery/homecoming.hpp"

namespace lapwing::on_cpu {

template <class T>
void gemm(Op op_a, Op op_b, T alpha, InputOperand<T> a, InputOperand<T> b, T beta, Operand<T> c,
          Progress home = {});

template <class T>
void symm(op::Symmetry symmetry, Side side, Uplo uplo, T alpha, InputOperand<T> a,
          InputOperand<T> b, T beta, Operand<T> c, Progress home);

template <class T>
void update_triangle(RankUpdate form, T alpha, InputOperand<T> a, std::optional<InputOperand<T>> b,
                     T beta, Operand<T> c, Progress home = {});

// From the right, a strip's columns must have come home in the order in which the BLAS, working in
// place, would finish them.
template <class T>
void trmm(Triangular form, T alpha, InputOperand<T> a, Operand<T> b, Progress home);
template <class T>
void trsm(Triangular form, T alpha, InputOperand<T> a, Operand<T> b, Progress home = {});

constexpr bool finishes_backward(Triangular form, bool solves) {
  return form.side == Side::right && form.acts_as_lower() == solves;
}

}  // namespace lapwing::on_cpu
