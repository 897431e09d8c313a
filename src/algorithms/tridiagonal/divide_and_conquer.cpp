#include "algorithms/tridiagonal/divide_and_conquer.hpp"

#include <bit>
#include <cstdint>

#include "algorithms/common/upload.hpp"
#include "algorithms/tridiagonal/deflation.hpp"
#include "algorithms/tridiagonal/merge_level.hpp"
#include "algorithms/tridiagonal/split.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/merge.hpp"

namespace lapwing::algorithms {
namespace {

// Turns the identity into the eigenvectors, starting from leaves of order 1.
template <class R>
class Merger {
 public:
  Merger(Stream& stream, const SplitTridiagonal<R>& t, bool is_sloped, DeviceView<R> q)
      : stream_(stream),
        off_diagonal_(t.off_diagonal),
        is_sloped_(is_sloped),
        values_(t.diagonal),
        q_(q),
        workspace_(stream, q.rows) {
    for (std::size_t k = 0; k < t.blocks.size(); ++k) {
      exponents_.insert(exponents_.end(), t.blocks[k].count(), t.exponents[k]);
    }
    // Tearing out each off-diagonal entry as a term of rank one lowers both its neighbours.
    for (std::size_t i = 0; i < off_diagonal_.size(); ++i) {
      values_[i] -= std::fabs(off_diagonal_[i]);
      values_[i + 1] -= std::fabs(off_diagonal_[i]);
    }
    stream_.submit(op::Fill<R>{q_, 0, 1});
  }

  // Returns the columns of q that hold the selected eigenvectors, in order. No others are formed.
  std::vector<Index> run(Selection selection) {
    const Index n = q_.rows;
    const auto leaves = static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(n)));
    MergeInput<R> input = MergeInput<R>::of_leaves(values_);
    for (op::Partition level{n, leaves / 2}; level.count > 1; level.count /= 2) {
      const Deflation<R> plan = deflate(level, input);
      const MergeLevel<R> merged(stream_, plan, false);
      merged.update(op::SecularVectors::eigen, plan.rotations, workspace_, q_, {0, n});
      input = merged.next_input(q_);
    }

    const Deflation<R> plan = deflate({n, 1}, input);
    const MergeLevel<R> merged(stream_, plan, false);
    values_ = merged.values();
    const std::vector<R> unscaled = values();
    const std::vector<Index> order = ascending_order(unscaled);
    const Ranks wanted = selection.among(gather(unscaled, order));
    // The roots ascend, so the wanted ones among them are adjacent columns.
    const auto roots_before = [&](Index rank) -> Index {
      return std::count_if(order.begin(), order.begin() + rank,
                           [&](Index j) { return j < plan.merges[0].roots; });
    };
    merged.update(op::SecularVectors::eigen, plan.rotations, workspace_, q_,
                  {roots_before(wanted.first), roots_before(wanted.end)});
    return {order.begin() + wanted.first, order.begin() + wanted.end};
  }

  // The eigenvalue of each column of q.
  std::vector<R> values() const {
    std::vector<R> unscaled(values_.size());
    for (Index j = 0; j < q_.cols; ++j) unscaled[j] = quick_ldexp(values_[j], -exponents_[j]);
    return unscaled;
  }

 private:
  Deflation<R> deflate(op::Partition level, const MergeInput<R>& input) {
    Deflation<R> plan(level, input.values, input.cuts, off_diagonal_, is_sloped_);
    // Only columns of the block that is cut have weight, so a merge never mixes two scales.
    exponents_ = gather(exponents_, plan.sources);
    return plan;
  }

  Stream& stream_;
  const std::vector<R>& off_diagonal_;
  bool is_sloped_;
  std::vector<R> values_;
  std::vector<int> exponents_;  // Those of the columns' blocks.
  DeviceView<R> q_;
  MergeWorkspace<R> workspace_;
};

}  // namespace

template <class T>
Eigenpairs<T> divide_and_conquer(Stream& stream, Tridiagonal<Real<T>> t, Selection selection,
                                 VectorSpace<T> space, Care care) {
  const auto stage = stream.stage("divide and conquer");
  using R = Real<T>;
  const SplitTridiagonal<R> split(std::move(t));
  const Scratch<R> q(stream, split.order(), split.order());
  Eigenpairs<T> result;
  std::vector<Index> columns;
  {
    Merger<R> merger(stream, split, care.is_sloped, q);
    columns = merger.run(selection);
    result.values = gather(merger.values(), columns);
  }
  const Scratch<Index> order = upload(stream, columns);
  hand_over_if_ends_are_faint<R>(stream, q, order, split.blocks, care.largest_exact_block);
  result.vectors = space(order.rows);
  stream.submit(op::SelectRealColumns<T>{q, order, result.vectors});
  return result;
}

LAPWING_INSTANTIATE(divide_and_conquer);

}  // namespace lapwing::algorithms
