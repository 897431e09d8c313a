// Reduction to bidiagonal form, its unitary factors, and the SVD of a bidiagonal matrix.
#pragma once

#include "algorithms/reduction/bidiagonal.hpp"
#include "algorithms/svd/bidiagonal_svd.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/reduction.hpp"
#include "drivers/svd/tall_copy.hpp"

namespace lapwing::drivers {

using algorithms::BidiagonalFactor;

template <class T>
void gebrd(Transaction& transaction, Operand<T> a, Operand<Real<T>> d, Operand<Real<T>> e,
           Operand<T> tauq, Operand<T> taup) {
  Stream& stream = transaction.stream();
  const TallCopy<T> copy(transaction, a);
  const Scratch<T> column_tau(stream, d.rows);
  const Scratch<T> row_tau(stream, d.rows);
  const Scratch<Real<T>> diagonal(stream, d.rows);
  const Scratch<Real<T>> off_diagonal(stream, d.rows - 1);
  DeviceView<T> reduced = copy.view();
  algorithms::gebrd(stream, reduced, column_tau.view(), row_tau.view());
  algorithms::rescale(stream, reduced, -copy.exponent(), Region{0, 1});
  stream.submit(op::ExtractBidiagonal<T>{reduced, diagonal, off_diagonal});
  if (copy.is_adjoint()) {
    reduced = transaction.output(a);
    stream.submit(op::Transpose<T>{Op::adjoint, copy.view(), reduced});
  }
  transaction.store(reduced, a);
  transaction.store(diagonal, d);
  if (!e.empty()) transaction.store(off_diagonal, e);
  transaction.store(column_tau, copy.is_adjoint() ? taup : tauq);
  transaction.store(row_tau, copy.is_adjoint() ? tauq : taup);
}

constexpr Region reflectors_of(BidiagonalFactor factor) {
  return Region::strictly(factor == BidiagonalFactor::q ? Uplo::lower : Uplo::upper);
}

template <class T>
void ormbr(Transaction& transaction, BidiagonalFactor factor, Side side, Op op, Index k,
           InputOperand<T> a, InputOperand<T> tau, Operand<T> c) {
  const auto reflectors = transaction.load(a, reflectors_of(factor));
  const auto scalars = transaction.load(tau);
  const DeviceView<T> product = transaction.load(c).view();
  algorithms::ormbr(transaction.stream(), factor, side, op == Op::none ? op : Op::adjoint, k,
                    reflectors, scalars, product);
  transaction.store(product, c);
}

template <class T>
void orgbr(Transaction& transaction, BidiagonalFactor factor, Index k, Operand<T> a,
           InputOperand<T> tau) {
  // Only the first lines hold reflectors; the others may hold anything.
  const auto holding_reflectors = [&](auto matrix) {
    return factor == BidiagonalFactor::q ? matrix.col_range(0, tau.size())
                                         : matrix.row_range(0, tau.size());
  };
  const auto reflectors =
      transaction.load(holding_reflectors(InputOperand<T>{a}), reflectors_of(factor));
  const auto scalars = transaction.load(tau);
  const DeviceView<T> result = transaction.output(a);
  transaction.stream().submit(
      op::Copy<T>{reflectors, holding_reflectors(result), reflectors_of(factor)});
  algorithms::orgbr(transaction.stream(), factor, k, result, scalars);
  transaction.store(result, a);
}

// A caller's bidiagonal matrix, decomposed as U S V'. If the vectors are to multiply a dense
// basis, that would mix their tiny entries with their large ones.
template <class T>
struct BidiagonalSvd {
  Scratch<Real<T>> values;
  Scratch<T> u;
  Scratch<T> v;

  BidiagonalSvd(Transaction& transaction, Method method, Uplo uplo, Operand<Real<T>> d,
                Operand<Real<T>> e, bool want_u, bool want_v, bool has_dense_basis = false)
      : values(transaction.stream(), d.rows),
        u(transaction.stream(), d.rows, want_u ? d.rows : 0),
        v(transaction.stream(), d.rows, want_v ? d.rows : 0) {
    Stream& stream = transaction.stream();
    const Loaded<Real<T>> diagonal = transaction.load_copy(d);
    const Loaded<Real<T>> off_diagonal = transaction.load_copy(e);
    algorithms::Grading grading = algorithms::band_grading(
        stream.read(diagonal.view()), stream.read(off_diagonal.view()), algorithms::Shape::general);
    algorithms::hand_over_if_entries_underflow<Real<T>>(grading.depth);
    if (want_u || want_v) algorithms::hand_over_if_graded_or_uneven(grading, method);
    grading.is_narrow = !has_dense_basis;
    const Real<T> largest = max(diagonal.largest, off_diagonal.largest);
    const int exponent = algorithms::normalize(stream, diagonal.view(), largest);
    algorithms::rescale(stream, off_diagonal.view(), exponent);
    algorithms::bidiagonal_values(stream, diagonal, off_diagonal, values.view());
    algorithms::rescale(stream, values.view(), -exponent);
    const DeviceView<T> left = uplo == Uplo::upper ? u.view() : v.view();
    const DeviceView<T> right = uplo == Uplo::upper ? v.view() : u.view();
    algorithms::BidiagonalVectors<T>(stream, diagonal, off_diagonal, !left.empty(), !right.empty(),
                                     algorithms::largest_exact_block(grading, method))
        .move_to(stream, left, right);
  }
};

template <class T>
void bdsqr(Transaction& transaction, Uplo uplo, Operand<Real<T>> d, Operand<Real<T>> e,
           Operand<T> vt, Operand<T> u, Operand<T> c) {
  Stream& stream = transaction.stream();
  const auto old_vt = transaction.load(InputOperand<T>{vt});
  const auto old_u = transaction.load(InputOperand<T>{u});
  const auto old_c = transaction.load(InputOperand<T>{c});
  const auto is_dense = [&](DeviceView<const T> basis) {
    return !algorithms::measure_grading<T>(stream, basis).is_narrow;
  };
  const BidiagonalSvd<T> svd(transaction, Method::iteration, uplo, d, e, !u.empty() || !c.empty(),
                             !vt.empty(), is_dense(old_vt) || is_dense(old_u) || is_dense(old_c));
  const auto product = [&](Operand<T> shape, Op op, DeviceInput<T> x, DeviceInput<T> y) {
    Scratch<T> result(stream, shape.rows, shape.cols);
    if (!shape.empty()) stream.submit(op::Gemm<T>{op, Op::none, T{1}, x, y, T{0}, result});
    return result;
  };
  const Scratch<T> new_vt = product(vt, Op::adjoint, svd.v, old_vt);
  const Scratch<T> new_u = product(u, Op::none, old_u, svd.u);
  const Scratch<T> new_c = product(c, Op::adjoint, svd.u, old_c);
  transaction.store(svd.values, d);
  transaction.store(new_vt, vt);
  transaction.store(new_u, u);
  transaction.store(new_c, c);
}

template <class T>
void bdsdc(Transaction& transaction, Uplo uplo, Operand<T> d, Operand<T> e, Operand<T> u,
           Operand<T> vt) {
  const BidiagonalSvd<T> svd(transaction, Method::divide_and_conquer, uplo, d, e, !u.empty(),
                             !vt.empty());
  if (!u.empty()) {
    const DeviceView<T> adjoint = transaction.output(vt);
    transaction.stream().submit(op::Transpose<T>{Op::adjoint, svd.v, adjoint});
    transaction.store(svd.u, u);
    transaction.store(adjoint, vt);
  }
  transaction.store(svd.values, d);
}

}  // namespace lapwing::drivers
