#include "algorithms/schur/balance.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "algorithms/common/upload.hpp"
#include "device/operations/eigenvectors.hpp"
#include "device/operations/elementwise.hpp"
#include "host/array.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
std::vector<op::LineNorms> measure_lines(Stream& stream, DeviceView<T> a) {
  const Scratch<op::LineNorms> norms(stream, a.cols);
  stream.submit(op::MeasureLines<T>{a, norms});
  return stream.read(norms.view());
}

// gebal moves a row or column that is zero off the diagonal, and scales a pair whose norms differ
// by a factor of two. The margin covers rounding.
bool might_change(BalanceJob job, const op::LineNorms& line) {
  const auto [least, most] = std::minmax(line.row_squares, line.column_squares);
  if (job != BalanceJob::scale && least == 0) return true;
  return job != BalanceJob::permute &&
         most + line.diagonal_square >= 3.9 * (least + line.diagonal_square);
}

}  // namespace

template <class T>
Balance<T>::Balance(Stream& stream, BalanceJob job, DeviceView<T> a)
    : stream_(stream), job_(job), span_{0, a.rows}, record_(a.rows, 1) {
  if (job == BalanceJob::none) return;
  const std::vector<op::LineNorms> lines = measure_lines(stream, a);
  if (std::none_of(lines.begin(), lines.end(),
                   [&](auto line) { return might_change(job, line); })) {
    job_ = BalanceJob::none;
    return;
  }
  const Index n = a.rows;
  host::Array<T> entries(n, n);
  stream.download(a, entries.view());
  int ilo = 0;
  int ihi = 0;
  host::lapack::gebal<T>(
      {.job = job, .n = n, .a = entries.view(), .ilo = &ilo, .ihi = &ihi, .scale = record_});
  span_ = {ilo - 1, ihi};
  stream.upload(entries.view(), a);
}

template <class T>
void undo_balancing(Stream& stream, Range span, const std::vector<Real<T>>& record, bool divides,
                    DeviceView<T> vectors) {
  if (vectors.empty()) return;
  const Index n = vectors.rows;
  std::vector<Index> order(n);
  std::iota(order.begin(), order.end(), 0);
  const auto exchange = [&](Index i) {
    std::swap(order[i], order[static_cast<Index>(record[i]) - 1]);
  };
  for (Index i = span.first - 1; i >= 0; --i) exchange(i);
  for (Index i = span.end; i < n; ++i) exchange(i);

  std::vector<Real<T>> factors(n, 1);
  for (Index i = 0; i < n && span.count() > 1; ++i) {
    if (order[i] < span.first || order[i] >= span.end) continue;
    factors[i] = divides ? 1 / record[order[i]] : record[order[i]];
  }
  const Scratch<T> balanced(stream, n, vectors.cols);
  stream.submit(op::Copy<T>{vectors, balanced});
  stream.submit(
      op::GatherScaledRows<T>{balanced, upload(stream, order), upload(stream, factors), vectors});
}

template <class T>
void Balance<T>::undo(Side side, DeviceView<T> vectors) const {
  if (job_ != BalanceJob::none)
    undo_balancing(stream_, span_, record_, side == Side::left, vectors);
}

template <class T>
Real<T> one_norm_of_square(Stream& stream, DeviceView<T> a) {
  double norm = 0;
  for (const op::LineNorms& line : measure_lines(stream, a)) norm = max(norm, line.column_sum);
  return static_cast<Real<T>>(norm);
}

LAPWING_INSTANTIATE_TYPE(class Balance);
LAPWING_INSTANTIATE(undo_balancing);
LAPWING_INSTANTIATE(one_norm_of_square);

}  // namespace lapwing::algorithms
