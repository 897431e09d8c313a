// How the CPU library completes a factorization whose first columns are home, and solves with it.
// The rest of the matrix is the input, untouched.
#pragma once

#include <span>

#include "core/options.hpp"
#include "staging/recovery/homecoming.hpp"

namespace lapwing::on_cpu {

// These return LAPACK's info. The pivots, which count from 1, and the scalar factors are given for
// the columns that are home.
template <class T>
Index finish_lu(HostView<T> a, std::span<int> ipiv, Index columns);
template <class T>
Index finish_cholesky(Uplo uplo, Operand<T> a, Progress home);
// With Op::adjoint this is LQ, and the lines are rows.
template <class T>
void finish_qr(Op op, Operand<T> a, std::span<T> tau, Index lines);

template <class T>
void solve_with_lu(Op op, InputOperand<T> a, std::span<const Index> ipiv, Operand<T> b);
template <class T>
void solve_with_cholesky(Uplo uplo, InputOperand<T> a, Operand<T> b);
// b = op(Q) b, for the Q of that QR factorization of `factored`(a).
template <class T>
void apply_q(Op factored, InputOperand<T> a, std::span<const T> tau, Op op, Operand<T> b);
// Counted from 1, or 0.
template <class T>
Index first_zero_on_diagonal(InputOperand<T> a);

}  // namespace lapwing::on_cpu
