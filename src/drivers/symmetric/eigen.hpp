// Standard and generalized Hermitian eigenproblems. The routines differ only in their outputs.
// Without vectors, none of them writes A.
#pragma once

#include <cmath>
#include <vector>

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
                                          Operand<T> z) {
  if (z.empty()) return {algorithms::eigenvalues(transaction.stream(), matrix, selection), {}};
  // With a range of values, the caller need only have room for the vectors that are found.
  const auto space = [&](Index count) { return transaction.output(z.col_range(0, count)); };
  return algorithms::eigenpairs<T>(transaction.stream(), matrix, selection, method, space);
}

// Returns the number of eigenvalues.
template <class T>
std::size_t solve_standard(Transaction& transaction, Method method, Uplo uplo, InputOperand<T> a,
                           algorithms::Selection selection, Operand<Real<T>> w, Operand<T> z) {
  const auto copy = transaction.load_copy(a, Region::hermitian(uplo));
  const auto pairs =
      solve_hermitian<T>(transaction, {uplo, copy, copy.largest}, selection, method, z);
  store_pairs(transaction, pairs, w, z);
  return pairs.values.size();
}

struct PencilOutcome {
  Index info;
  std::size_t found;
};

template <class T>
PencilOutcome solve_pencil(Transaction& transaction, Method method, Index itype, Uplo uplo,
                           InputOperand<T> a, Operand<T> b, algorithms::Selection selection,
                           Operand<Real<T>> w, Operand<T> z) {
  Stream& stream = transaction.stream();
  const Region triangle = Region::triangle(uplo);
  const DeviceView<T> copy = transaction.load_copy(a, Region::hermitian(uplo));
  const DeviceView<T> factor = transaction.load_copy(b, Region::hermitian(uplo));
  if (const Index minor = algorithms::potrf(stream, uplo, factor); minor > 0) {
    const auto leading = [](auto matrix, Index order) { return matrix.block(0, 0, order, order); };
    transaction.store(leading(factor, minor), leading(b, minor), Region::strictly(uplo));
    transaction.store(leading(factor, minor - 1), leading(b, minor - 1), Region{0, 0});
    return {a.rows + minor, 0};
  }

  const algorithms::Pencil<T> pencil{static_cast<algorithms::PencilType>(itype), uplo, factor};
  pencil.make_standard(stream, copy);
  const Real<T> largest = algorithms::largest_entry<T>(stream, copy, triangle);
  if (!std::isfinite(largest)) throw CpuIsMoreAccurate{"the pencil overflows in standard form"};
  const auto pairs = solve_hermitian<T>(transaction, {uplo, copy, largest}, selection, method, z);
  if (!pairs.vectors.empty()) pencil.recover_vectors(stream, pairs.vectors);
  store_pairs(transaction, pairs, w, z);
  transaction.store(factor, b, triangle);
  return {0, pairs.values.size()};
}

// The solver has no vector that fails to converge.
inline void store_no_failures(Transaction& transaction, std::size_t found, IntegerOperand ifail) {
  if (ifail.size > 0) transaction.store_integers(std::vector<Index>(found), ifail);
}

}  // namespace detail

// Also syevd.
template <class T>
void syev(Transaction& transaction, Method method, char jobz, Uplo uplo, Operand<T> a,
          Operand<Real<T>> w) {
  detail::solve_standard<T>(transaction, method, uplo, a, {}, w, jobz == 'V' ? a : Operand<T>{});
}

template <class T>
void syevx(Transaction& transaction, Uplo uplo, Operand<T> a, algorithms::Selection selection,
           IntegerOperand m, Operand<Real<T>> w, Operand<T> z, IntegerOperand ifail) {
  const std::size_t found =
      detail::solve_standard<T>(transaction, Method::iteration, uplo, a, selection, w, z);
  store_count(transaction, found, m);
  detail::store_no_failures(transaction, found, ifail);
}

template <class T>
void syevr(Transaction& transaction, Uplo uplo, Operand<T> a, algorithms::Selection selection,
           IntegerOperand m, Operand<Real<T>> w, Operand<T> z, IntegerOperand isuppz) {
  const std::size_t found =
      detail::solve_standard<T>(transaction, Method::iteration, uplo, a, selection, w, z);
  store_count(transaction, found, m);
  if (isuppz.size == 0) return;
  std::vector<Index> supports;
  for (std::size_t j = 0; j < found; ++j) supports.insert(supports.end(), {1, a.rows});
  transaction.store_integers(supports, isuppz);
}

// Also sygvd.
template <class T>
Index sygv(Transaction& transaction, Method method, Index itype, char jobz, Uplo uplo, Operand<T> a,
           Operand<T> b, Operand<Real<T>> w) {
  const Operand<T> z = jobz == 'V' ? a : Operand<T>{};
  return detail::solve_pencil<T>(transaction, method, itype, uplo, a, b, {}, w, z).info;
}

template <class T>
Index sygvx(Transaction& transaction, Index itype, Uplo uplo, Operand<T> a, Operand<T> b,
            algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
            IntegerOperand ifail) {
  const auto [info, found] =
      detail::solve_pencil<T>(transaction, Method::iteration, itype, uplo, a, b, selection, w, z);
  store_count(transaction, found, m);
  detail::store_no_failures(transaction, found, ifail);
  return info;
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
