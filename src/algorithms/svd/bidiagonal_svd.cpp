#include "algorithms/svd/bidiagonal_svd.hpp"

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "algorithms/common/upload.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/svd/deflation.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "algorithms/tridiagonal/merge_level.hpp"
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

// Gu and Eisenstat's method (SIAM J. Matrix Anal. Appl. 16, 1995), from leaves of one column and no
// rows. The matrix gains a zero column, so that the whole has the shape of every other merge, and u
// and v gain the last row and column of the identity. Returns the values of their other columns.
template <class R>
std::vector<R> by_divide_and_conquer(Stream& stream, const std::vector<R>& d, std::vector<R> e,
                                     DeviceView<R> u, DeviceView<R> v) {
  const Index n = v.rows;
  const MergeWorkspace<R> workspace(stream, n);
  MergeInput<R> input = MergeInput<R>::of_leaves(std::vector<R>(n));
  e.push_back(0);
  stream.submit(op::Fill<R>{u, 0, 1});
  stream.submit(op::Fill<R>{v, 0, 1});
  const auto leaves = static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(n)));
  for (op::Partition level{n, leaves / 2}; level.count > 0; level.count /= 2) {
    const BidiagonalDeflation<R> plan(level, input.values, input.cuts, d, e);
    const MergeLevel<R> merged(stream, plan, true);
    merged.update(op::SecularVectors::right, plan.rotations, workspace, v, {0, n});
    // The host plans the next level while the GPU makes the left vectors.
    input = level.count > 1 ? merged.next_input(v) : MergeInput<R>{merged.values(), {}};
    if (!u.empty()) {
      merged.update(op::SecularVectors::left, plan.left_rotations(), workspace, u, {0, n});
    }
  }
  input.values.pop_back();
  return input.values;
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
  std::vector<Real<T>> values =
      by_divide_and_conquer(stream, stream.read(d), off_diagonal, left_.view(), right_.view());
  for (Real<T>& value : values) value = -value;  // To descend, with ties in their given order.
  order_ = upload(stream, ascending_order(values));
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
