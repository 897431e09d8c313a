#include "algorithms/svd/bidiagonal_svd.hpp"

#include <utility>
#include <vector>

#include "algorithms/common/upload.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "algorithms/tridiagonal/merges.hpp"
#include "algorithms/tridiagonal/split.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/singular_values.hpp"

namespace lapwing::algorithms {
namespace {

// More probes mean more work in all, but fewer rounds. So they are added until about this many
// threads are busy.
LAPWING_TUNABLE bdsqr_threads{"bdsqr.threads", 65536};
LAPWING_TUNABLE probes{"bdsqr.probes.block", 1};

// Gu and Eisenstat's method (SIAM J. Matrix Anal. Appl. 16, 1995). The matrix gains a zero column,
// so that the whole has the shape of every other merge, and u and v gain the last row and column of
// the identity. Returns their other columns by descending value, with ties in their given order.
template <class R>
std::vector<Index> by_divide_and_conquer(Stream& stream, DeviceInput<R> d, DeviceInput<R> e,
                                         DeviceView<R> u, DeviceView<R> v) {
  const Merges<R> merges(stream, {op::Spectrum::singular, d, e}, u, v);
  std::vector<R> negated;
  for (const auto column : merges.values([&] { merges.finish(); }))
    negated.push_back(-column.value);
  negated.pop_back();
  return ascending_order(negated);
}

}  // namespace

template <class R>
void bidiagonal_values(Stream& stream, DeviceInput<R> d, DeviceInput<R> e, DeviceView<R> values) {
  const auto stage = stream.stage("bisection");
  const Index worthwhile = min(bdsqr_threads() / d.rows, ceil_div(d.rows, 16));
  const Index count =
      min(max(probes.or_else(worthwhile), 1), op::BisectSingularValues<R>::most_probes);
  stream.submit(op::BisectSingularValues<R>{d, e, values, count});
}

template <class T>
BidiagonalVectors<T>::BidiagonalVectors(Stream& stream, DeviceInput<Real<T>> d,
                                        DeviceInput<Real<T>> e, bool want_u, bool want_v,
                                        Index largest_exact_block) {
  if (!want_u && !want_v) return;
  left_ = {stream, d.rows + 1, want_u ? d.rows + 1 : 0};
  right_ = {stream, d.rows + 1, d.rows + 1};
  const std::vector<Real<T>> off_diagonal = stream.read(e);
  order_ = upload(stream, by_divide_and_conquer(stream, d, e, left_.view(), right_.view()));
  hand_over_if_ends_are_faint<Real<T>>(stream, right_, order_,
                                       unreduced_blocks(d.rows, off_diagonal), largest_exact_block);
}

template <class T>
void BidiagonalVectors<T>::move_to(Stream& stream, DeviceView<T> u, DeviceView<T> v, Index first) {
  const Index n = order_.rows;
  const auto embed = [&](Scratch<Real<T>> source, DeviceView<T> target) {
    if (target.empty()) return;
    if (target.rows > n) stream.submit(op::Fill<T>{target, T{0}, T{1}});
    const Index count = min(target.cols, n);
    stream.submit(op::SelectRealColumns<T>{source, order_.row_range(first, count),
                                           target.block(0, 0, n, count)});
  };
  embed(std::move(left_), u);
  embed(std::move(right_), v);
}

template decltype(bidiagonal_values<float>) bidiagonal_values<float>;
template decltype(bidiagonal_values<double>) bidiagonal_values<double>;
LAPWING_INSTANTIATE_TYPE(class BidiagonalVectors);

}  // namespace lapwing::algorithms
