// Standard and generalized Hermitian eigenproblems. The routines differ only in their outputs.
// Without vectors, none of them writes A.
#pragma once

#include <cmath>
#include <cstddef>

#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/common/inspect.hpp"
#include "algorithms/symmetric/eigen.hpp"
#include "algorithms/symmetric/pencil.hpp"
#include "core/error.hpp"
#include "drivers/symmetric/results.hpp"

namespace lapwing::drivers {

using algorithms::Method;

namespace detail {

// Vectors are wanted unless z is empty.
template <class T>
algorithms::Eigenpairs<T> solve_hermitian(Transaction& transaction, algorithms::Hermitian<T> matrix,
                                          algorithms::Selection selection, Method method,
                                          Operand<T> z, DeviceView<T> q = {}) {
  if (method == Method::two_stages) matrix = matrix.as_lower(transaction.stream());
  if (z.empty()) return {algorithms::eigenvalues(transaction.stream(), matrix, selection), {}};
  // With a range of values, the caller need only have room for the vectors that are found.
  const auto space = [&](Index count) { return transaction.output(z.col_range(0, count)); };
  return algorithms::eigenpairs<T>(transaction.stream(), matrix, selection, method, space, q);
}

// Destroys a. Returns the number of eigenvalues.
template <class T>
std::size_t solve_standard(Transaction& transaction, Method method, Uplo uplo, Loaded<T> a,
                           algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z) {
  const auto pairs = solve_hermitian<T>(transaction, {uplo, a, a.largest}, selection, method, z);
  store_pairs(transaction, pairs, w, z);
  return pairs.values.size();
}

template <class T>
std::size_t solve_standard(Transaction& transaction, Method method, Uplo uplo, InputOperand<T> a,
                           algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z) {
  return solve_standard<T>(transaction, method, uplo,
                           transaction.load_copy(a, Region::hermitian(uplo)), selection, w, z);
}

struct PencilOutcome {
  Index minor;  // The order of B's first that is not positive definite, or 0.
  std::size_t found;

  Index info(Index order) const { return minor == 0 ? 0 : order + minor; }
};

// Destroys a, and leaves B's factor in b for the caller to store.
template <class T>
PencilOutcome solve_loaded_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                                  DeviceView<T> a, DeviceView<T> b, algorithms::Selection selection,
                                  Operand<Real<T>> w, Operand<T> z) {
  Stream& stream = transaction.stream();
  if (const Index minor = algorithms::potrf(stream, uplo, b); minor > 0) return {minor, 0};
  const algorithms::Pencil<T> pencil{static_cast<algorithms::PencilType>(itype), uplo, b};
  pencil.make_standard(stream, a);
  const Real<T> largest = algorithms::largest_entry<T>(stream, a, Region::triangle(uplo));
  if (!std::isfinite(largest)) throw CpuIsMoreAccurate{"the pencil overflows in standard form"};
  const auto pairs = solve_hermitian<T>(transaction, {uplo, a, largest}, selection, method, z);
  if (!pairs.vectors.empty()) pencil.recover_vectors(stream, pairs.vectors);
  store_pairs(transaction, pairs, w, z);
  return {0, pairs.values.size()};
}

template <class T>
PencilOutcome solve_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                           InputOperand<T> a, Operand<T> b, algorithms::Selection selection,
                           Operand<Real<T>> w, Operand<T> z) {
  const DeviceView<T> copy = transaction.load_copy(a, Region::hermitian(uplo));
  const DeviceView<T> factor = transaction.load_copy(b, Region::hermitian(uplo));
  const PencilOutcome outcome =
      solve_loaded_pencil(transaction, method, itype, uplo, copy, factor, selection, w, z);
  if (const Index minor = outcome.minor; minor > 0) {
    const auto leading = [](auto matrix, Index order) { return matrix.block(0, 0, order, order); };
    transaction.store(leading(factor, minor), leading(b, minor), Region::strictly(uplo));
    transaction.store(leading(factor, minor - 1), leading(b, minor - 1), Region{0, 0});
  } else {
    transaction.store(factor, b, Region::triangle(uplo));
  }
  return outcome;
}

}  // namespace detail

// Also syevd.
template <class T>
void syev(Transaction& transaction, Method method, char jobz, Uplo uplo, Operand<T> a,
          Operand<Real<T>> w) {
  detail::solve_standard<T>(transaction, method, uplo, a, {}, w, jobz == 'V' ? a : Operand<T>{});
}

template <class T>
void syevx(Transaction& transaction, Method method, Uplo uplo, Operand<T> a,
           algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
           IntegerOperand ifail) {
  const std::size_t found =
      detail::solve_standard<T>(transaction, method, uplo, a, selection, w, z);
  store_count_and_failures(transaction, found, m, ifail);
}

template <class T>
void syevr(Transaction& transaction, Method method, Uplo uplo, Operand<T> a,
           algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
           IntegerOperand isuppz) {
  const std::size_t found =
      detail::solve_standard<T>(transaction, method, uplo, a, selection, w, z);
  store_count_and_supports(transaction, found, m, a.rows, isuppz);
}

// Also sygvd.
template <class T>
Index sygv(Transaction& transaction, Method method, Index itype, char jobz, Uplo uplo, Operand<T> a,
           Operand<T> b, Operand<Real<T>> w) {
  const Operand<T> z = jobz == 'V' ? a : Operand<T>{};
  return detail::solve_pencil<T>(transaction, method, itype, uplo, a, b, {}, w, z).info(a.rows);
}

template <class T>
Index sygvx(Transaction& transaction, Index itype, Uplo uplo, Operand<T> a, Operand<T> b,
            algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
            IntegerOperand ifail) {
  const detail::PencilOutcome outcome =
      detail::solve_pencil<T>(transaction, Method::iteration, itype, uplo, a, b, selection, w, z);
  store_count_and_failures(transaction, outcome.found, m, ifail);
  return outcome.info(a.rows);
}

template <class T>
void sygst(Transaction& transaction, Index itype, Uplo uplo, Operand<T> a, InputOperand<T> b) {
  const DeviceView<T> copy = transaction.load_copy(a, Region::hermitian(uplo));
  const algorithms::Pencil<T> pencil{static_cast<algorithms::PencilType>(itype), uplo,
                                     transaction.load(b, Region::triangle(uplo))};
  pencil.make_standard(transaction.stream(), copy);
  transaction.store(copy, a, Region::triangle(uplo));
}

}  // namespace lapwing::drivers
