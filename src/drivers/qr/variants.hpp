// QR with a non-negative diagonal and with column pivoting, and solving with QR's factors.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/qr/column_pivoting.hpp"
#include "algorithms/qr/qr.hpp"
#include "device/operations/column_pivoting.hpp"
#include "drivers/qr/least_squares.hpp"

namespace lapwing::drivers {

template <class T>
void geqrfp(Transaction& call, Operand<T> a, Operand<T> tau) {
  const auto factors = call.load(a);
  const auto scalars = call.output(tau);
  // Scaling down no further than the reflectors need spares a graded matrix's smallest columns.
  const Real<T> ceiling = largest_finite<T> * epsilon<T> * epsilon<T>;
  const int exponent =
      factors.largest > ceiling ? std::ilogb(ceiling) - std::ilogb(factors.largest) : 0;
  algorithms::rescale(call.stream(), factors, exponent);
  algorithms::geqrfp(call.stream(), factors, scalars);
  algorithms::rescale(call.stream(), factors, -exponent, Region::upper());
  call.store(factors, a);
  call.store(scalars, tau);
}

// Factors a, with the columns that jpvt marks first. Returns the order of the columns, from 0.
template <class T>
std::vector<Index> factor_with_marks(Transaction& call, DeviceView<T> a, IntegerOperand jpvt,
                                     DeviceView<T> tau) {
  Stream& stream = call.stream();
  // LAPACK moves the marked columns to the front by these exchanges.
  const std::vector<Index> marks = call.load_integers(jpvt);
  std::vector<Index> order(a.cols);
  std::iota(order.begin(), order.end(), 0);
  Index fixed = 0;
  for (Index j = 0; j < a.cols; ++j) {
    if (marks[j] != 0) std::swap(order[j], order[fixed++]);
  }

  if (fixed > 0) {
    const Scratch<T> original(stream, a.rows, a.cols);
    stream.submit(op::Copy<T>{a, original});
    stream.submit(op::GatherColumns<T>{original, algorithms::upload(stream, order), a});
  }
  std::vector<Index> columns = algorithms::geqp3(stream, a, tau, fixed);
  for (Index& column : columns) column = order[column];
  return columns;
}

template <class T>
void geqp3(Transaction& call, Operand<T> a, IntegerOperand jpvt, Operand<T> tau) {
  const DeviceView<T> factors = call.load(a);
  const auto scalars = call.output(tau);
  std::vector<Index> columns = factor_with_marks(call, factors, jpvt, scalars);
  for (Index& column : columns) ++column;
  call.store(factors, a);
  call.store(scalars, tau);
  call.store_integers(columns, jpvt);
}

template <class T>
Index geqrs(Transaction& call, InputOperand<T> a, InputOperand<T> tau, Operand<T> b) {
  Stream& stream = call.stream();
  const auto factors = call.load(a);
  const auto scalars = call.load(tau);
  const auto x = call.load(b);
  if (const Index info = algorithms::first_zero_on_diagonal(stream, factors)) return info;
  algorithms::ormqr(stream, Side::left, Op::adjoint, factors, scalars, x);
  algorithms::guarded_trsm<T>(stream, {Side::left, Uplo::upper, Op::none, Diag::stored, T(1),
                                       factors.row_range(0, a.cols), x.row_range(0, a.cols)});
  call.store(x, b);
  return 0;
}

}  // namespace lapwing::drivers
