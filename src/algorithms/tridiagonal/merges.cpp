#include "algorithms/tridiagonal/merges.hpp"

#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE leaf_order{"merge.leaf.block", op::largest_leaf};
// Merges up to this order share one kernel; larger ones get two gemm calls each.
LAPWING_TUNABLE largest_batched_merge{"merge.batched.block", 260};

}  // namespace

template <class R>
Merges<R>::Merges(Stream& stream, op::MergedMatrix<R> matrix, DeviceView<R> left,
                  DeviceView<R> right)
    : stream_(stream),
      basis_(stream, right.rows, right.rows),
      secular_(stream, right.rows, right.rows),
      left_{Side::left, left, basis_, secular_},
      right_{Side::right, right, basis_, secular_} {
  level_.runs = op::Partition::into_runs(right.rows, min(leaf_order(), op::largest_leaf));
  level_.matrix = matrix;
  level_.lay_out([&]<class Entry>(DeviceView<Entry> /*list*/) {
    Scratch<Entry> list(stream, right.rows);
    const DeviceView<Entry> view = list;
    lists_.push_back(std::move(list).release());
    return view;
  });
  stream.submit(op::Fill<R>{left, 0, 0});
  stream.submit(op::Fill<R>{right, 0, 0});
  stream.submit(op::SolveLeaves<R>{level_.runs, matrix, level_.values, left, right});
  while (level_.runs.count > 1) {
    finish();
    level_.runs.count /= 2;
    solve_level();
    has_merged_ = true;
  }
}

template <class R>
std::vector<op::ColumnValue<R>> Merges<R>::values(FunctionRef<void()> meanwhile) const {
  return stream_.read(level_.values, meanwhile);
}

// The roots ascend, so those of a range of values are adjacent columns.
template <class R>
void Merges<R>::finish(std::span<const Index> columns) const {
  if (shapes_.empty()) return finish();
  Range wanted{shapes_[0].roots, 0};
  for (const Index j : columns) {
    if (j < shapes_[0].roots) wanted = {min(wanted.first, j), max(wanted.end, j + 1)};
  }
  multiply({min(wanted.first, wanted.end), wanted.end});
}

template <class R>
void Merges<R>::solve_level() {
  stream_.submit(op::SortMerges<R>{level_, right_.q});
  stream_.submit(op::DeflateMerges<R>{level_});
  const auto solve = [&] {
    stream_.submit(op::SolveSecular<R>{level_});
    stream_.submit(op::CorrectWeights<R>{level_});
    form_factors(right_);
  };
  if (level_.runs.longest() <= largest_batched_merge()) return solve();
  shapes_ = stream_.read(level_.merges.row_range(0, level_.runs.count), solve);
}

template <class R>
void Merges<R>::form_factors(const op::MergedVectors<R>& vectors) const {
  stream_.submit(op::RotateMerges<R>{level_, vectors});
  stream_.submit(op::FormMergeFactors<R>{level_, vectors});
}

template <class R>
void Merges<R>::multiply(Range wanted) const {
  if (!has_merged_) return;
  multiply(right_, wanted);
  if (left_.q.empty()) return;
  form_factors(left_);
  multiply(left_, wanted);
}

// Forms the deflated vectors and those of the wanted roots, skipping the blocks of zeros.
template <class R>
void Merges<R>::multiply(const op::MergedVectors<R>& vectors, Range wanted) const {
  if (shapes_.empty()) return stream_.submit(op::MultiplyMerges<R>{level_, vectors});
  for (Index run = 0; run < level_.runs.count; ++run) {
    const op::Merge& merge = shapes_[run];
    const auto own = [&](DeviceView<R> matrix) {
      return matrix.block(merge.first, merge.first, merge.size, merge.size);
    };
    const Index count = min(wanted.end, merge.roots) - wanted.first;
    const auto product = [&](Index row, Index rows, Index inner, Index depth) {
      stream_.submit(op::Gemm<R>{Op::none, Op::none, 1,
                                 own(vectors.basis).block(row, inner, rows, depth),
                                 own(vectors.secular).block(inner, wanted.first, depth, count), 0,
                                 own(vectors.q).block(row, wanted.first, rows, count)});
    };
    const Index upper = level_.runs.middle(run) - merge.first;
    product(0, upper, 0, merge.roots - merge.lower_only);
    product(upper, merge.size - upper, merge.upper_only, merge.roots - merge.upper_only);
    stream_.submit(
        op::Copy<R>{own(vectors.basis).from(0, merge.roots), own(vectors.q).from(0, merge.roots)});
  }
}

template class Merges<float>;
template class Merges<double>;

}  // namespace lapwing::algorithms
