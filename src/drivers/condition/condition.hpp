// gecon, pocon and trcon. The factors cross the link once, where the CPU library reads them about
// six times.
#pragma once

#include <algorithm>
#include <cmath>

#include "algorithms/auxiliary/norms.hpp"
#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/condition/condition.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// The infinity norm is the 1-norm of the adjoint.
constexpr Op as_one_norm(char norm) { return norm == 'I' ? Op::adjoint : Op::none; }

template <class R>
R store_reciprocal_condition(Transaction& call, R norm, R inverse_norm, Operand<R> rcond) {
  const R result = norm == 0 || inverse_norm == 0 ? 0 : 1 / inverse_norm / norm;
  call.store_from_host<R>({&result, 1}, rcond);
  return result;
}

template <class T>
algorithms::InverseNorm<T> lu_inverse_norm(Stream& stream, char norm, DeviceInput<T> factors) {
  return algorithms::estimate_inverse_norm<T>(
      stream, factors, {{Uplo::lower, Op::none, Diag::unit}, {Uplo::upper, Op::none, Diag::stored}},
      as_one_norm(norm), 1 / safe_minimum<T>);
}

template <class T>
Real<T> cholesky_inverse_norm(Stream& stream, Uplo uplo, DeviceInput<T> factor) {
  const Op first = algorithms::as_lower(uplo);
  return algorithms::estimate_inverse_norm<T>(
             stream, factor, {{uplo, first, Diag::stored}, {uplo, opposite(first), Diag::stored}},
             Op::none, 1 / safe_minimum<T>)
      .estimate;
}

template <class T>
Index gecon(Transaction& call, char norm, InputOperand<T> a, Real<T> anorm, Operand<Real<T>> rcond,
            T* work) {
  const auto [inverse_norm, witness] = lu_inverse_norm<T>(call.stream(), norm, call.load(a));
  const Real<T> result = store_reciprocal_condition(call, anorm, inverse_norm, rcond);
  // Undocumented, but LAPACK's own latdf takes an approximate null vector from there.
  if (work != nullptr) std::copy(witness.begin(), witness.end(), work + a.rows);
  // As in LAPACK 3.12.
  return anorm != 0 && (inverse_norm == 0 || !std::isfinite(result)) ? 1 : 0;
}

template <class T>
void pocon(Transaction& call, Uplo uplo, InputOperand<T> a, Real<T> anorm, Operand<Real<T>> rcond) {
  const Real<T> inverse_norm =
      cholesky_inverse_norm<T>(call.stream(), uplo, call.load(a, Region::triangle(uplo)));
  store_reciprocal_condition(call, anorm, inverse_norm, rcond);
}

template <class T>
void trcon(Transaction& call, char norm, Uplo uplo, Diag diag, InputOperand<T> a,
           Operand<Real<T>> rcond) {
  using R = Real<T>;
  Stream& stream = call.stream();
  const Region region = Region::triangle(uplo, diag);
  const auto triangle = call.load(a, region);
  const Scratch<R> stored_norm(stream, 1);
  algorithms::lange<T>(stream, algorithms::norm_named(norm), triangle, stored_norm, region);
  const R anorm = stream.read(stored_norm)[0] + (diag == Diag::unit ? R{1} : R{0});
  const R inverse_norm = algorithms::estimate_inverse_norm<T>(
                             stream, triangle, {{uplo, Op::none, diag}}, as_one_norm(norm),
                             1 / (safe_minimum<T> * static_cast<R>(a.rows)))
                             .estimate;
  store_reciprocal_condition(call, anorm, inverse_norm, rcond);
}

}  // namespace lapwing::drivers
