// Eigenproblems of real symmetric tridiagonal matrices.
#pragma once

#include <cstddef>
#include <vector>

#include "algorithms/tridiagonal/bisection.hpp"
#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "algorithms/tridiagonal/split.hpp"
#include "core/error.hpp"
#include "device/operations/blas.hpp"
#include "drivers/symmetric/results.hpp"

namespace lapwing::drivers {

using algorithms::Method;

namespace detail {

template <class R>
algorithms::Tridiagonal<R> load_tridiagonal(Transaction& transaction, InputOperand<R> d,
                                            InputOperand<R> e) {
  const auto fetch = [&](InputOperand<R> operand) {
    if (operand.empty()) return std::vector<R>{};
    return transaction.stream().read(transaction.load(operand).view());
  };
  return {fetch(d), fetch(e)};
}

// Each block gets its own scale, so only the range within one matters.
template <class R>
algorithms::Grading screen_tridiagonal(algorithms::Tridiagonal<R> t) {
  algorithms::clear_negligible_couplings(t);
  const algorithms::Grading grading =
      algorithms::band_grading(t.diagonal, t.off_diagonal, algorithms::Shape::hermitian);
  algorithms::hand_over_if_squares_underflow<R>(grading.fall);
  return grading;
}

// Vectors are wanted unless z is empty.
template <class T>
algorithms::Eigenpairs<T> solve_tridiagonal(Transaction& transaction, Method method,
                                            const algorithms::Tridiagonal<Real<T>>& t,
                                            algorithms::Selection selection, Operand<T> z) {
  Stream& stream = transaction.stream();
  const algorithms::Grading grading = screen_tridiagonal(t);
  if (z.empty()) return {algorithms::bisect(stream, t, selection).values, {}};
  algorithms::hand_over_if_graded(grading, method);
  const auto space = [&](Index count) {
    // stemr's caller may have counted by LAPACK's rounding, or wrongly. LAPACK can tell which.
    if (count > z.cols) throw CpuIsMoreAccurate{"Z has no room for all the vectors in the range"};
    return transaction.output(z.col_range(0, count));
  };
  return algorithms::divide_and_conquer<T>(stream, t, selection, space, {grading, method});
}

// Returns the number of eigenvalues.
template <class T>
std::size_t solve_tridiagonal(Transaction& transaction, Method method, InputOperand<Real<T>> d,
                              InputOperand<Real<T>> e, algorithms::Selection selection,
                              Operand<Real<T>> w, Operand<T> z) {
  const auto t = load_tridiagonal<Real<T>>(transaction, d, e);
  const auto pairs = solve_tridiagonal(transaction, method, t, selection, z);
  store_pairs(transaction, pairs, w, z);
  return pairs.values.size();
}

}  // namespace detail

// Also stevd.
template <class T>
void stev(Transaction& transaction, Method method, Operand<Real<T>> d, Operand<Real<T>> e,
          Operand<T> z) {
  detail::solve_tridiagonal<T>(transaction, method, d, e, {}, d, z);
}

template <class R>
void stevx(Transaction& transaction, Operand<R> d, Operand<R> e, algorithms::Selection selection,
           IntegerOperand m, Operand<R> w, Operand<R> z, IntegerOperand ifail) {
  const std::size_t found =
      detail::solve_tridiagonal<R>(transaction, Method::iteration, d, e, selection, w, z);
  store_count_and_failures(transaction, found, m, ifail);
}

template <class R>
void stevr(Transaction& transaction, Operand<R> d, Operand<R> e, algorithms::Selection selection,
           IntegerOperand m, Operand<R> w, Operand<R> z, IntegerOperand isuppz) {
  const std::size_t found =
      detail::solve_tridiagonal<R>(transaction, Method::iteration, d, e, selection, w, z);
  store_count_and_supports(transaction, found, m, d.rows, isuppz);
}

// The last entry of e is workspace.
template <class T>
void stemr(Transaction& transaction, Operand<Real<T>> d, Operand<Real<T>> e,
           algorithms::Selection selection, IntegerOperand m, Operand<Real<T>> w, Operand<T> z,
           IntegerOperand isuppz, IntegerOperand tryrac) {
  const auto t = detail::load_tridiagonal<Real<T>>(transaction, d, e.row_range(0, d.rows - 1));
  const bool is_asked = transaction.load_integers(tryrac)[0] != 0;
  const bool is_relative = is_asked && algorithms::is_scaled_diagonally_dominant(t);
  algorithms::Eigenpairs<T> pairs;
  if (is_relative && !z.empty()) {
    // Only bisection gives each value to its own rounding error.
    const auto all = algorithms::bisect(transaction.stream(), t, {}).values;
    const algorithms::Ranks ranks = selection.among(all);
    pairs = detail::solve_tridiagonal(transaction, Method::iteration, t, {.ranks = ranks}, z);
    pairs.values.assign(all.begin() + ranks.first, all.begin() + ranks.end);
  } else {
    pairs = detail::solve_tridiagonal(transaction, Method::iteration, t, selection, z);
  }
  store_pairs(transaction, pairs, w, z);
  store_count_and_supports(transaction, pairs.values.size(), m, d.rows, isuppz);
  // LAPACK solves orders 1 and 2 by formula, and does not look at the flag.
  if (is_asked && !is_relative && d.rows > 2) store_count(transaction, 0, tryrac);
}

// Also steqr.
template <class T>
void stedc(Transaction& transaction, Method method, char compz, Operand<Real<T>> d,
           Operand<Real<T>> e, Operand<T> z) {
  if (compz != 'V') return stev(transaction, method, d, e, z);
  Stream& stream = transaction.stream();
  const auto t = detail::load_tridiagonal<Real<T>>(transaction, d, e);
  algorithms::Grading grading = detail::screen_tridiagonal(t);
  algorithms::hand_over_if_graded(grading, method);
  const DeviceView<const T> basis = transaction.load(z).view();
  // A dense basis would mix the vectors' tiny entries with their large ones.
  grading.is_narrow = algorithms::measure_grading<T>(stream, basis).is_narrow;
  Scratch<T> vectors;
  const auto space = [&](Index n) {
    vectors = Scratch<T>(stream, n, n);
    return vectors.view();
  };
  auto pairs = algorithms::divide_and_conquer<T>(stream, t, {}, space, {grading, method});
  const Scratch<T> product(stream, z.rows, z.cols);
  stream.submit(op::Gemm<T>{Op::none, Op::none, 1, basis, vectors, 0, product});
  pairs.vectors = product;
  store_pairs(transaction, pairs, d, z);
}

template <class R>
void stebz(Transaction& transaction, algorithms::Selection selection, char order, R abstol,
           InputOperand<R> d, InputOperand<R> e, IntegerOperand m, IntegerOperand nsplit,
           Operand<R> w, IntegerOperand iblock, IntegerOperand isplit) {
  const auto t = detail::load_tridiagonal<R>(transaction, d, e);
  detail::screen_tridiagonal(t);
  auto [values, blocks, block_ends] =
      algorithms::bisect(transaction.stream(), t, selection, abstol);
  if (order == 'B') {
    const std::vector<Index> by_block = algorithms::ascending_order(blocks);
    values = algorithms::gather(values, by_block);
    blocks = algorithms::gather(blocks, by_block);
  }
  for (Index& block : blocks) ++block;
  store_list(transaction, values, w);
  store_count(transaction, values.size(), m);
  store_count(transaction, block_ends.size(), nsplit);
  transaction.store_integers(blocks, iblock);
  transaction.store_integers(block_ends, isplit);
}

}  // namespace lapwing::drivers
