#include "algorithms/tridiagonal/merge_plan.hpp"

#include <algorithm>

#include "algorithms/tridiagonal/eigenproblem.hpp"

namespace lapwing::algorithms {

template <class R>
MergePlan<R>::MergePlan(op::Partition partition)
    : level(partition),
      merges(level.count),
      shapes(level.count),
      sources(level.n),
      places(level.n),
      poles(level.n),
      weights(level.n) {}

template <class R>
void MergePlan<R>::arrange(Index run, const std::vector<Column>& kept,
                           const std::vector<Column>& deflated, R factor) {
  const op::Merge& merge =
      merges[run] = {level.start(run), level.start(run + 1) - level.start(run), std::ssize(kept),
                     run == 0 ? 0 : merges[run - 1].end_rotation, std::ssize(rotations)};
  Shape& shape = shapes[run];
  const auto count = [&](Support support) -> Index {
    return std::count_if(kept.begin(), kept.end(),
                         [&](const Column& column) { return column.support == support; });
  };
  shape.upper_only = count(Support::upper);
  shape.lower_only = count(Support::lower);
  Index next_place[] = {0, shape.upper_only, merge.roots - shape.lower_only};

  Index j = merge.first;
  for (const Column& column : kept) {
    places[j] = merge.first + next_place[static_cast<int>(column.support)]++;
    sources[places[j]] = column.index;
    poles[j] = column.value;
    weights[j++] = factor * column.z;
  }
  for (const Column& column : deflated) {
    sources[j] = column.index;
    poles[j++] = column.value;
  }
}

template <class R>
std::vector<R> MergePlan<R>::merged_values(const std::vector<R>& roots) const {
  std::vector<R> values(poles.size());
  for (std::size_t run = 0; run < merges.size(); ++run) {
    const op::Merge& merge = merges[run];
    for (Index j = merge.first; j < merge.first + merge.size; ++j) {
      const R scaled = j < merge.first + merge.roots ? roots[j] : poles[j];
      values[j] = quick_ldexp(scaled, -shapes[run].exponent);
    }
  }
  return values;
}

template class MergePlan<float>;
template class MergePlan<double>;

}  // namespace lapwing::algorithms
