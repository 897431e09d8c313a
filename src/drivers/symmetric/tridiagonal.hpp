// Eigenproblems of real symmetric tridiagonal matrices.
#pragma once

#include <vector>

#include "algorithms/tridiagonal/bisection.hpp"
#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "algorithms/tridiagonal/split.hpp"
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

}  // namespace detail

// Also steqr.
template <class T>
void stedc(Transaction& transaction, Method method, char compz, Operand<Real<T>> d,
           Operand<Real<T>> e, Operand<T> z) {
  Stream& stream = transaction.stream();
  const auto t = detail::load_tridiagonal<Real<T>>(transaction, d, e);
  algorithms::Grading grading = detail::screen_tridiagonal(t);
  if (compz == 'N') {
    store_list(transaction, algorithms::bisect(stream, t, {}).values, d);
    return;
  }
  algorithms::hand_over_if_graded(grading, method);
  if (compz == 'I') {
    const auto space = [&](Index) { return transaction.output(z); };
    store_pairs(transaction,
                algorithms::divide_and_conquer<T>(stream, t, {}, space, {grading, method}), d, z);
    return;
  }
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
