// dsgesv, zcgesv, dsposv and zcposv. A changes only if refinement fails, when it is factored in
// full precision.
#pragma once

#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/lu/lu.hpp"
#include "algorithms/mixed/refinement.hpp"
#include "device/operations/elementwise.hpp"
#include "staging/pivots.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
Index refined_gesv(Transaction& call, Operand<T> a, IntegerOperand ipiv, InputOperand<T> b,
                   Operand<T> x, IntegerOperand iter) {
  Stream& stream = call.stream();
  const auto matrix = call.load(a);
  const auto given = call.load(b);
  const auto solution = call.output(x);
  const Scratch<Index> pivots(stream, a.rows);

  const Index outcome = algorithms::refine_by_lu(stream, matrix, pivots, given, solution);
  Index info = 0;
  if (outcome < 0) {
    info = algorithms::getrf(stream, matrix, pivots);
    stream.submit(op::Copy<T>{given, solution});
    if (info == 0) algorithms::getrs(stream, Op::none, matrix, pivots, solution);
    call.store(matrix, a);
  }
  if (info == 0) call.store(solution, x);
  store_pivots(call, pivots, ipiv);
  call.store_integers({&outcome, 1}, iter);
  return info;
}

template <class T>
Index refined_posv(Transaction& call, Uplo uplo, Operand<T> a, InputOperand<T> b, Operand<T> x,
                   IntegerOperand iter) {
  Stream& stream = call.stream();
  // A copy has no imaginary parts on its diagonal, which cuBLAS might read.
  const Region triangle = Region::hermitian(uplo);
  const auto matrix = is_complex<T> ? call.load_copy(a, triangle) : call.load(a, triangle);
  const auto given = call.load(b);
  const auto solution = call.output(x);

  const Index outcome = algorithms::refine_by_cholesky(stream, uplo, matrix, given, solution);
  Index info = 0;
  if (outcome < 0) {
    info = algorithms::potrf(stream, uplo, matrix);
    stream.submit(op::Copy<T>{given, solution});
    if (info == 0) algorithms::potrs(stream, uplo, matrix, solution);
    call.store(matrix, a, Region::triangle(uplo));
  }
  if (info == 0) call.store(solution, x);
  call.store_integers({&outcome, 1}, iter);
  return info;
}

}  // namespace lapwing::drivers
