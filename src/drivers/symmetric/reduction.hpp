// Reductions of a Hermitian matrix to real tridiagonal form, and their unitary factors.
#pragma once

#include "algorithms/qr/orientation.hpp"
#include "algorithms/symmetric/eigen.hpp"
#include "algorithms/symmetric/one_stage.hpp"
#include "algorithms/two_stage/tridiagonalization.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/symmetric/results.hpp"

namespace lapwing::drivers {
namespace detail {

// sytrd's Q is diag(1, Q) for a QR factorization below the diagonal, or diag(Q, 1) for a QL
// factorization above it.
template <class T>
struct TridiagonalQ {
  TridiagonalQ(Transaction& transaction, Uplo uplo, InputOperand<T> a, InputOperand<T> scalars)
      : orientation(uplo == Uplo::lower ? algorithms::Orientation::qr()
                                        : algorithms::Orientation::ql()),
        first(uplo == Uplo::lower ? 1 : 0),
        order(a.rows - 1),
        reflectors(transaction.load(a, uplo == Uplo::lower ? Region::lower(-2) : Region::upper(-2))
                       .block(first, 1 - first, order, order)),
        tau(transaction.load(scalars)) {}

  algorithms::Orientation orientation;
  Index first;
  Index order;
  DeviceView<const T> reflectors;
  DeviceView<const T> tau;
};

}  // namespace detail

template <class T>
void sytrd(Transaction& transaction, Uplo uplo, Operand<T> a, Operand<Real<T>> d,
           Operand<Real<T>> e, Operand<T> tau) {
  const auto copy = transaction.load_copy(a, Region::hermitian(uplo));
  const Scratch<T> scalars(transaction.stream(), tau.rows);
  const auto t = algorithms::sytrd<T>(transaction.stream(), {uplo, copy, copy.largest}, scalars);
  transaction.store(copy, a, Region::triangle(uplo));
  transaction.store(scalars, tau);
  store_list(transaction, t.diagonal, d);
  store_list(transaction, t.off_diagonal, e);
}

template <class T>
void orgtr(Transaction& transaction, Uplo uplo, Operand<T> a, InputOperand<T> tau) {
  Stream& stream = transaction.stream();
  const detail::TridiagonalQ<T> q(transaction, uplo, a, tau);
  const Scratch<T> whole(stream, a.rows, a.cols);
  const DeviceView<T> part = whole.block(q.first, q.first, q.order, q.order);
  stream.submit(op::Fill<T>{whole, 0, 1});
  stream.submit(op::Copy<T>{q.reflectors, part, Region::strictly(uplo)});
  if (q.order > 0) algorithms::form_q(stream, q.orientation, part, q.tau);
  transaction.store(whole, a);
}

template <class T>
void ormtr(Transaction& transaction, Side side, Uplo uplo, Op op, InputOperand<T> a,
           InputOperand<T> tau, Operand<T> c) {
  if (tau.empty()) return;
  const detail::TridiagonalQ<T> q(transaction, uplo, a, tau);
  const DeviceView<T> product = transaction.load(c);
  algorithms::apply_q(transaction.stream(), q.orientation, side, op, q.reflectors, q.tau,
                      side == Side::left ? product.row_range(q.first, q.order)
                                         : product.col_range(q.first, q.order));
  transaction.store(product, c);
}

template <class T>
void syrdb(Transaction& transaction, char jobz, Uplo uplo, Operand<T> a, Operand<Real<T>> d,
           Operand<Real<T>> e, Operand<T> z) {
  Stream& stream = transaction.stream();
  const auto copy = transaction.load_copy(a, Region::hermitian(uplo));
  const DeviceView<const T> basis = jobz == 'U' ? transaction.load(z).view() : DeviceView<T>{};
  const int exponent =
      algorithms::Hermitian<T>{uplo, copy, copy.largest}.complete_and_make_safe(stream).exponent;
  algorithms::Tridiagonalization<T> reduced(stream, copy, jobz != 'N');
  if (jobz != 'N') {
    const Scratch<T> q(stream, a.rows, a.cols);
    stream.submit(op::Fill<T>{q, 0, 1});
    reduced.undo_chase(q);
    reduced.undo_band(q);
    if (jobz == 'U') stream.submit(op::Gemm<T>{Op::none, Op::none, 1, basis, q, 0, copy});
    transaction.store(jobz == 'U' ? copy.view() : q.view(), jobz == 'U' ? z : a);
  }
  auto t = reduced.matrix();
  t.scale(-exponent);
  store_list(transaction, t.diagonal, d);
  store_list(transaction, t.off_diagonal, e);
}

}  // namespace lapwing::drivers
