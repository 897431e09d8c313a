#include "algorithms/tridiagonal/merge_level.hpp"

#include "algorithms/common/upload.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Merges up to this order share one kernel; larger ones get two gemm calls each.
LAPWING_TUNABLE largest_batched_merge{"merge.batched.block", 160};

}  // namespace

template <class R>
std::vector<R> read_cuts(Stream& stream, op::Partition level, DeviceView<R> q) {
  const Scratch<R> z(stream, level.n);
  stream.submit(op::ReadCuts<R>{level, q, z});
  return stream.read(z.view());
}

template <class R>
MergeLevel<R>::MergeLevel(Stream& stream, const MergePlan<R>& plan, bool singular)
    : stream_(stream),
      plan_(plan),
      merges_(upload(stream, plan.merges)),
      poles_(upload(stream, plan.poles)),
      weights_(upload(stream, plan.weights)),
      sources_(upload(stream, plan.sources)),
      places_(upload(stream, plan.places)),
      origins_(stream, plan.level.n),
      offsets_(stream, plan.level.n) {
  const Scratch<R> roots(stream, plan.level.n);
  stream.submit(op::SolveSecular<R>{plan.level, singular, merges_, poles_, weights_, origins_,
                                    offsets_, roots});
  stream.submit(
      op::CorrectWeights<R>{plan.level, singular, merges_, poles_, origins_, offsets_, weights_});
  values_ = plan.merged_values(stream.read(roots.view()));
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

template decltype(read_cuts<float>) read_cuts<float>;
template decltype(read_cuts<double>) read_cuts<double>;
template class MergeLevel<float>;
template class MergeLevel<double>;

}  // namespace lapwing::algorithms
