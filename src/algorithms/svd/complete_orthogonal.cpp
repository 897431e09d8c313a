#include "algorithms/svd/complete_orthogonal.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/upload.hpp"
#include "algorithms/qr/orientation.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/eigenvectors.hpp"
#include "device/operations/elementwise.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

// The columns of R that the host holds at a time.
LAPWING_TUNABLE columns_at_once{"gelsy.columns.block", 256};

// Bischof's incremental estimate of one extreme singular value (SIAM J. Matrix Anal. Appl. 11,
// 1990).
template <class T>
struct Estimate {
  enum Extreme : int { largest = 1, smallest = 2 };

  Extreme extreme;
  Real<T> value = 0;
  std::vector<T> vector = {};

  // Takes in the triangle's next column.
  void extend(const T* column) {
    const Index j = std::ssize(vector);
    Real<T> next = magnitude(column[j]);
    T s{0};
    T c{1};
    if (j > 0) {
      host::lapack::laic1<T>({.job = extreme,
                              .j = j,
                              .x = vector,
                              .sest = value,
                              .w = {column, column + j},
                              .gamma = column[j],
                              .sestpr = &next,
                              .s = &s,
                              .c = &c});
    }
    for (T& entry : vector) entry *= s;
    vector.push_back(c);
    value = next;
  }
};

template <class T>
Index estimate_rank(Stream& stream, DeviceView<T> r, Real<T> rcond) {
  Estimate<T> least{Estimate<T>::smallest};
  Estimate<T> most{Estimate<T>::largest};
  const Index order = min(r.rows, r.cols);
  for (Index first = 0; first < order; first += columns_at_once()) {
    const Index end = min(first + columns_at_once(), order);
    const std::vector<T> columns = stream.read(r.block(0, first, end, end - first));
    for (Index j = first; j < end; ++j) {
      least.extend(&columns[(j - first) * end]);
      most.extend(&columns[(j - first) * end]);
      if (j == 0 ? most.value == 0 : most.value * rcond > least.value) return j;
    }
  }
  return order;
}

}  // namespace

template <class T>
Index solve_from_pivoted_qr(Stream& stream, DeviceView<T> factors, DeviceInput<T> tau,
                            const std::vector<Index>& columns, Real<T> rcond, DeviceView<T> b) {
  const Index n = factors.cols;
  const Index rank = estimate_rank(stream, factors, rcond);
  const Index rest = n - rank;
  if (rank == 0) {
    stream.submit(op::Fill<T>{b, T{0}, T{0}});
    return 0;
  }
  ormqr(stream, Side::left, Op::adjoint, factors, tau, b.row_range(0, factors.rows));

  // With the triangle moved to the right, RQ's reflectors keep its zeros, as tzrzf's do.
  const DeviceView<T> triangle = factors.block(0, 0, rank, rank);
  const DeviceView<T> beside = factors.block(0, rank, rank, rest);
  const Scratch<T> moved(stream, rest > 0 ? rank : 0, n);
  const Scratch<T> z_tau(stream, rank);
  if (rest > 0) {
    stream.submit(op::Copy<T>{beside, moved.col_range(0, rest)});
    stream.submit(op::Copy<T>{triangle, moved.from(0, rest), Region::upper(), op::Outside::zero});
    factor_oriented(stream, Orientation::rq(), moved.view(), z_tau.view());
    stream.submit(op::Copy<T>{moved.col_range(0, rest), beside});
    stream.submit(op::Copy<T>{moved.from(0, rest), triangle, Region::upper()});
  }

  const Scratch<T> y(stream, n, b.cols);
  stream.submit(op::Fill<T>{y.row_range(0, rest), T{0}, T{0}});
  stream.submit(op::Copy<T>{b.row_range(0, rank), y.from(rest)});
  guarded_trsm<T>(stream,
                  {Side::left, Uplo::upper, Op::none, Diag::stored, T{1}, triangle, y.from(rest)});
  if (rest > 0) apply_q(stream, Orientation::rq(), Side::left, Op::adjoint, moved, z_tau, y.view());

  std::vector<Index> rows(n);
  for (Index j = 0; j < n; ++j) rows[columns[j]] = (j + rest) % n;
  stream.submit(op::GatherScaledRows<T>{
      y, upload(stream, rows), upload(stream, std::vector<Real<T>>(n, 1)), b.row_range(0, n)});
  return rank;
}

LAPWING_INSTANTIATE(solve_from_pivoted_qr);

}  // namespace lapwing::algorithms
