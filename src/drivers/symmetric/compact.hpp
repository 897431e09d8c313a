// Hermitian eigenproblems in packed and band storage. None of them writes A.
#pragma once

#include <cstddef>

#include "algorithms/symmetric/hermitian_band.hpp"
#include "drivers/band/band_operand.hpp"
#include "drivers/band/packed_operand.hpp"
#include "drivers/symmetric/eigen.hpp"

namespace lapwing::drivers {
namespace detail {

template <class T>
PencilOutcome solve_packed_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                                  InputOperand<T> ap, Operand<T> bp,
                                  algorithms::Selection selection, Operand<Real<T>> w,
                                  Operand<T> z) {
  const PackedOperand<const T> a(transaction, op::Symmetry::hermitian, uplo, w.rows, ap);
  const PackedOperand<T> b(transaction, op::Symmetry::hermitian, uplo, w.rows, bp);
  const PencilOutcome outcome = solve_loaded_pencil<T>(transaction, method, itype, uplo, a.matrix(),
                                                       b.matrix(), selection, w, z);
  const Index factored = outcome.minor == 0 ? w.rows : outcome.minor - 1;
  b.store(b.matrix().block(0, 0, factored, factored));
  return outcome;
}

template <class T>
algorithms::HermitianBand<T> load_hermitian_band(Transaction& transaction, Uplo uplo,
                                                 InputOperand<T> ab) {
  const Index kd = ab.rows - 1;
  const Region side = uplo == Uplo::lower ? Region{kd, 0, true} : Region{0, kd, true};
  const BandOperand<T> given(transaction, ab, ab.cols, side, side);
  return {transaction.stream(), uplo, given.band(), kd};
}

// Returns the number of eigenvalues.
template <class T>
std::size_t solve_packed(Transaction& transaction, Method method, Uplo uplo, InputOperand<T> ap,
                         algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z) {
  const PackedOperand<const T> a(transaction, op::Symmetry::hermitian, uplo, w.rows, ap);
  return solve_standard<T>(transaction, method, uplo, a.matrix(), selection, w, z);
}

}  // namespace detail

// Also spevd.
template <class T>
void spev(Transaction& transaction, Method method, Uplo uplo, Operand<T> ap, Operand<Real<T>> w,
          Operand<T> z) {
  detail::solve_packed<T>(transaction, method, uplo, ap, {}, w, z);
}

template <class T>
void spevx(Transaction& transaction, Uplo uplo, Operand<T> ap, algorithms::Selection selection,
           IntegerOperand m, Operand<Real<T>> w, Operand<T> z, IntegerOperand ifail) {
  const std::size_t found =
      detail::solve_packed<T>(transaction, Method::iteration, uplo, ap, selection, w, z);
  store_count_and_failures(transaction, found, m, ifail);
}

// Also spgvd.
template <class T>
Index spgv(Transaction& transaction, Method method, Index itype, Uplo uplo, Operand<T> ap,
           Operand<T> bp, Operand<Real<T>> w, Operand<T> z) {
  return detail::solve_packed_pencil<T>(transaction, method, itype, uplo, ap, bp, {}, w, z)
      .info(w.rows);
}

template <class T>
Index spgvx(Transaction& transaction, Index itype, Uplo uplo, Operand<T> ap, Operand<T> bp,
            algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
            IntegerOperand ifail) {
  const detail::PencilOutcome outcome = detail::solve_packed_pencil<T>(
      transaction, Method::iteration, itype, uplo, ap, bp, selection, w, z);
  store_count_and_failures(transaction, outcome.found, m, ifail);
  return outcome.info(w.rows);
}

// Also sbevd.
template <class T>
void sbev(Transaction& transaction, Method method, Uplo uplo, Operand<T> ab, Operand<Real<T>> w,
          Operand<T> z) {
  const auto a = detail::load_hermitian_band<T>(transaction, uplo, ab);
  detail::solve_standard<T>(transaction, method, a.matrix(), {}, w, z);
}

template <class T>
void sbevx(Transaction& transaction, Uplo uplo, Operand<T> ab, Operand<T> q,
           algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
           IntegerOperand ifail) {
  const auto a = detail::load_hermitian_band<T>(transaction, uplo, ab);
  const DeviceView<T> reduction = q.empty() ? DeviceView<T>{} : transaction.output(q);
  const std::size_t found = detail::solve_standard<T>(transaction, Method::iteration, a.matrix(),
                                                      selection, w, z, reduction);
  if (!q.empty()) transaction.store(reduction, q);
  store_count_and_failures(transaction, found, m, ifail);
}

}  // namespace lapwing::drivers
