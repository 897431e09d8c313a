// Least squares for a matrix of any rank.
#pragma once

#include <vector>

#include "algorithms/svd/complete_orthogonal.hpp"
#include "algorithms/svd/svd.hpp"
#include "drivers/qr/variants.hpp"
#include "drivers/svd/tall_copy.hpp"
#include "staging/lists.hpp"

namespace lapwing::drivers {

// A scaled copy of b, in which the solutions replace the right-hand sides.
template <class T>
class RightHandSides {
 public:
  // Below the first rows, a wide system's b has room for the solutions and may hold anything.
  RightHandSides(Transaction& transaction, InputOperand<T> b, Index equations)
      : x_(transaction.stream(), b.rows, b.cols) {
    const Loaded<const T> given = transaction.load(b.row_range(0, equations));
    if (b.cols > 1) algorithms::hand_over_if_lines_underflow<T>(transaction.stream(), given);
    transaction.stream().submit(op::Copy<T>{given, x_.row_range(0, equations)});
    exponent_ =
        algorithms::normalize(transaction.stream(), x_.row_range(0, equations), given.largest);
  }

  DeviceView<T> view() const { return x_; }

  // For a system whose matrix was multiplied by 2^matrix_exponent.
  void store(Transaction& transaction, Operand<T> b, Index unknowns, int matrix_exponent) const {
    algorithms::rescale(transaction.stream(), x_.row_range(0, unknowns),
                        matrix_exponent - exponent_);
    algorithms::rescale(transaction.stream(), x_.from(unknowns), -exponent_);
    transaction.store(x_, b);
  }

 private:
  Scratch<T> x_;
  int exponent_ = 0;
};

// gelsd, or gelss if the right singular vectors are wanted in a. Singular values up to `cutoff`
// times the largest count as zero.
template <class T>
void solve_by_svd(Transaction& transaction, Operand<T> a, Operand<T> b, Operand<Real<T>> s,
                  Real<T> cutoff, IntegerOperand rank, bool return_vectors) {
  Stream& stream = transaction.stream();
  const TallCopy<T> copy(transaction, a);
  const Method method = return_vectors ? Method::iteration : Method::divide_and_conquer;
  algorithms::hand_over_if_graded_or_uneven(copy.grading(), method);
  const RightHandSides<T> sides(transaction, b, a.rows);
  const DeviceView<Real<T>> values = transaction.output(s);
  const Scratch<T> v(stream, a.cols, return_vectors ? s.rows : 0);
  const Scratch<T> vt(stream, v.cols, v.rows);
  const Index found = algorithms::solve_by_svd(stream, copy.is_adjoint() ? Op::adjoint : Op::none,
                                               copy.view(), cutoff, sides.view(), values, v.view());
  stream.submit(op::Transpose<T>{Op::adjoint, v, vt});
  algorithms::rescale(stream, values, -copy.exponent());
  if (copy.is_zero()) stream.submit(op::Fill<T>{sides.view(), T{0}, T{0}});

  sides.store(transaction, b, a.cols, copy.exponent());
  transaction.store(values, s);
  store_count(transaction, found, rank);
  if (return_vectors) transaction.store(vt, a.row_range(0, vt.rows));
}

// The two routines differ in what an rcond out of range means.
template <class T>
void gelsd(Transaction& transaction, Operand<T> a, Operand<T> b, Operand<Real<T>> s, Real<T> rcond,
           IntegerOperand rank) {
  solve_by_svd(transaction, a, b, s, rcond > 0 && rcond < 1 ? rcond : epsilon<T> / 2, rank, false);
}

template <class T>
void gelss(Transaction& transaction, Operand<T> a, Operand<T> b, Operand<Real<T>> s, Real<T> rcond,
           IntegerOperand rank) {
  solve_by_svd(transaction, a, b, s, rcond >= 0 ? rcond : epsilon<T>, rank, true);
}

template <class T>
void gelsy(Transaction& transaction, Operand<T> a, Operand<T> b, IntegerOperand jpvt, Real<T> rcond,
           IntegerOperand rank) {
  Stream& stream = transaction.stream();
  const Loaded<T> factors = transaction.load_copy(a);
  const RightHandSides<T> sides(transaction, b, a.rows);
  algorithms::hand_over_if_lines_underflow<T>(stream, factors);
  const int exponent = algorithms::normalize(stream, factors.view(), factors.largest);
  const Scratch<T> tau(stream, min(a.rows, a.cols));
  std::vector<Index> columns = factor_with_marks(transaction, factors.view(), jpvt, tau.view());
  const Index found =
      algorithms::solve_from_pivoted_qr(stream, factors.view(), tau, columns, rcond, sides.view());
  algorithms::rescale(stream, factors.block(0, 0, found, found), -exponent, Region::upper());
  algorithms::rescale(stream, factors.from(found, found), -exponent, Region::upper());
  for (Index& column : columns) ++column;

  sides.store(transaction, b, a.cols, exponent);
  transaction.store(factors, a);
  transaction.store_integers(columns, jpvt);
  store_count(transaction, found, rank);
}

}  // namespace lapwing::drivers
