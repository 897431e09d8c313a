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
#include "staging/departure.hpp"

namespace lapwing::drivers {

using algorithms::Method;

namespace detail {

// Stores the eigenvalues and returns their number. Vectors are wanted unless z is empty, and go
// home a strip at a time, after `complete` has had its turn.
template <class T>
std::size_t solve_hermitian(Transaction& transaction, Departure& departure,
                            algorithms::Hermitian<T> matrix, algorithms::Selection selection,
                            Method method, Operand<Real<T>> w, Operand<T> z,
                            algorithms::FinishedVectors<T> complete, DeviceView<T> q = {}) {
  Stream& stream = transaction.stream();
  if (method == Method::two_stages) matrix = matrix.as_lower(stream);
  algorithms::Eigenpairs<T> pairs;
  if (z.empty()) {
    pairs.values = algorithms::eigenvalues(stream, matrix, selection);
  } else {
    // With a range of values, the caller need only have room for the vectors that are found.
    const auto space = [&](Index count) { return transaction.output(z.col_range(0, count)); };
    const auto finished = [&](DeviceView<T> strip, Index first) {
      complete(strip, first);
      departure.add(strip, z.col_range(first, strip.cols));
    };
    pairs = algorithms::eigenpairs<T>(stream, matrix, selection, method, space, finished, q);
    departure.store(pairs.vectors, z.col_range(0, pairs.vectors.cols));
  }
  store_list(transaction, pairs.values, w);
  return pairs.values.size();
}

// Destroys the matrix.
template <class T>
std::size_t solve_standard(Transaction& transaction, Method method, algorithms::Hermitian<T> matrix,
                           algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z,
                           DeviceView<T> q = {}) {
  const auto as_they_are = [](DeviceView<T> /*strip*/, Index /*first*/) {};
  Departure departure(transaction);
  return solve_hermitian<T>(transaction, departure, matrix, selection, method, w, z, as_they_are,
                            q);
}

template <class T>
std::size_t solve_standard(Transaction& transaction, Method method, Uplo uplo, Loaded<T> a,
                           algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z) {
  return solve_standard<T>(transaction, method, {uplo, a, a.largest}, selection, w, z);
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

// Destroys a, and leaves B's factor in b. A whole one is also stored in `b_home`, unless that is
// empty.
template <class T>
PencilOutcome solve_loaded_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                                  DeviceView<T> a, DeviceView<T> b, algorithms::Selection selection,
                                  Operand<Real<T>> w, Operand<T> z, Operand<T> b_home = {}) {
  Stream& stream = transaction.stream();
  if (const Index minor = algorithms::potrf(stream, uplo, b); minor > 0) return {minor, 0};
  Departure departure(transaction);
  if (!b_home.empty()) departure.add(b, b_home, Region::triangle(uplo));
  const algorithms::Pencil<T> pencil{static_cast<algorithms::PencilType>(itype), uplo, b};
  pencil.make_standard(stream, a);
  const Real<T> largest = algorithms::largest_entry<T>(stream, a, Region::triangle(uplo));
  if (!std::isfinite(largest)) throw CpuIsMoreAccurate{"the pencil overflows in standard form"};
  const auto recover = [&](DeviceView<T> strip, Index /*first*/) {
    pencil.recover_vectors(stream, strip);
  };
  const std::size_t found = solve_hermitian<T>(transaction, departure, {uplo, a, largest},
                                               selection, method, w, z, recover);
  if (!b_home.empty()) departure.store(b, b_home, Region::triangle(uplo));
  return {0, found};
}

template <class T>
PencilOutcome solve_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                           InputOperand<T> a, Operand<T> b, algorithms::Selection selection,
                           Operand<Real<T>> w, Operand<T> z) {
  const DeviceView<T> copy = transaction.load_copy(a, Region::hermitian(uplo));
  const DeviceView<T> factor = transaction.load_copy(b, Region::hermitian(uplo));
  const PencilOutcome outcome =
      solve_loaded_pencil(transaction, method, itype, uplo, copy, factor, selection, w, z, b);
  if (const Index minor = outcome.minor; minor > 0) {
    const auto leading = [](auto matrix, Index order) { return matrix.block(0, 0, order, order); };
    transaction.store(leading(factor, minor), leading(b, minor), Region::strictly(uplo));
    transaction.store(leading(factor, minor - 1), leading(b, minor - 1), Region{0, 0});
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
