#include "algorithms/tridiagonal/merge_level.hpp"

#include <cstring>
#include <utility>

#include "algorithms/common/upload.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Merges up to this order share one kernel; larger ones get two gemm calls each.
LAPWING_TUNABLE largest_batched_merge{"merge.batched.block", 160};

template <class Entry>
Index words_of(const std::vector<Entry>& list) {
  return ceil_div(std::ssize(list) * Index{sizeof(Entry)}, Index{sizeof(Index)});
}

}  // namespace

template <class R>
MergeLevel<R>::MergeLevel(Stream& stream, const MergePlan<R>& plan, bool singular)
    : stream_(stream),
      plan_(plan),
      lists_(stream, words_of(plan.merges) + 2 * words_of(plan.poles) + 2 * plan.level.n),
      origins_(stream, plan.level.n),
      offsets_(stream, plan.level.n),
      roots_and_cuts_(stream, 2 * plan.level.n) {
  std::vector<Index> words(lists_.rows);
  Index used = 0;
  const auto pack = [&]<class Entry>(const std::vector<Entry>& list) {
    const Index first = std::exchange(used, used + words_of(list));
    std::memcpy(&words[first], list.data(), list.size() * sizeof(Entry));
    return DeviceView<Entry>{reinterpret_cast<Entry*>(lists_.data + first), std::ssize(list)};
  };
  merges_ = pack(plan.merges);
  poles_ = pack(plan.poles);
  weights_ = pack(plan.weights);
  sources_ = pack(plan.sources);
  places_ = pack(plan.places);
  stream.upload(HostView<const Index>{words.data(), used}, lists_.view());
  stream.submit(op::SolveSecular<R>{plan.level, singular, merges_, poles_, weights_, origins_,
                                    offsets_, roots_and_cuts_.row_range(0, plan.level.n)});
  stream.submit(
      op::CorrectWeights<R>{plan.level, singular, merges_, poles_, origins_, offsets_, weights_});
}

template <class R>
std::vector<R> MergeLevel<R>::values() const {
  return plan_.merged_values(stream_.read(roots_and_cuts_.row_range(0, plan_.level.n)));
}

template <class R>
MergeInput<R> MergeLevel<R>::next_input(DeviceView<R> q) const {
  const auto [n, count] = plan_.level;
  stream_.submit(op::ReadCuts<R>{{n, count / 2}, q, roots_and_cuts_.from(n)});
  const std::vector<R> both = stream_.read(roots_and_cuts_.view());
  return {plan_.merged_values(both), {both.begin() + n, both.end()}};
}

template <class R>
void MergeLevel<R>::update(op::SecularVectors kind,
                           const std::vector<op::ColumnRotation<R>>& rotations,
                           const MergeWorkspace<R>& workspace, DeviceView<R> q,
                           Range wanted) const {
  const op::Partition level = plan_.level;
  if (!rotations.empty()) {
    stream_.submit(op::RotateMerges<R>{level, merges_, upload(stream_, rotations), q});
  }
  stream_.submit(op::PermuteMerges<R>{level, q, sources_, workspace.basis});
  stream_.submit(op::FormSecularVectors<R>{level, kind, merges_, poles_, weights_, origins_,
                                           offsets_, places_, workspace.vectors});
  if (level.longest() <= largest_batched_merge()) {
    stream_.submit(op::MultiplyMerges<R>{level, merges_, workspace.basis, workspace.vectors, q});
    return;
  }
  for (Index run = 0; run < level.count; ++run) multiply(run, workspace, q, wanted);
}

// Forms one merge's deflated vectors and those of the wanted roots, skipping the blocks of zeros.
template <class R>
void MergeLevel<R>::multiply(Index run, const MergeWorkspace<R>& workspace, DeviceView<R> q,
                             Range wanted) const {
  const op::Merge& merge = plan_.merges[run];
  const auto& shape = plan_.shapes[run];
  const auto own = [&](DeviceView<R> matrix) {
    return matrix.block(merge.first, merge.first, merge.size, merge.size);
  };
  wanted.end = min(wanted.end, merge.roots);
  const auto product = [&](Index row, Index rows, Index inner, Index depth) {
    stream_.submit(
        op::Gemm<R>{Op::none, Op::none, 1, own(workspace.basis).block(row, inner, rows, depth),
                    own(workspace.vectors).block(inner, wanted.first, depth, wanted.count()), 0,
                    own(q).block(row, wanted.first, rows, wanted.count())});
  };
  const Index upper = plan_.level.middle(run) - merge.first;
  product(0, upper, 0, merge.roots - shape.lower_only);
  product(upper, merge.size - upper, shape.upper_only, merge.roots - shape.upper_only);
  stream_.submit(
      op::Copy<R>{own(workspace.basis).from(0, merge.roots), own(q).from(0, merge.roots)});
}

template class MergeLevel<float>;
template class MergeLevel<double>;

}  // namespace lapwing::algorithms
