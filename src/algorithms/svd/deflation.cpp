#include "algorithms/svd/deflation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/tridiagonal/eigenproblem.hpp"

namespace lapwing::algorithms {

template <class R>
BidiagonalDeflation<R>::BidiagonalDeflation(op::Partition partition, const std::vector<R>& values,
                                            const std::vector<R>& z, const std::vector<R>& d,
                                            const std::vector<R>& e)
    : MergePlan<R>(partition) {
  std::vector<Column> columns;
  for (Index run = 0; run < partition.count; ++run) {
    const Index first = partition.start(run);
    const Index middle = partition.middle(run);
    const Index end = partition.start(run + 1);
    const bool has_halves = first < middle && middle < end;
    const R upper = has_halves ? d[middle - 1] : 0;
    const R lower = has_halves ? e[middle - 1] : 0;

    // Each merge has its own scale, so a small block of a graded matrix keeps its accuracy.
    R norm = max(std::fabs(upper), std::fabs(lower));
    const bool is_coupled = norm > 0;
    for (Index j = first; j < end; ++j) norm = max(norm, values[j]);
    const int exponent = this->shapes[run].exponent = is_coupled ? -std::ilogb(norm) : 0;
    columns.clear();
    for (Index j = first; j < end; ++j) {
      columns.push_back({quick_ldexp(values[j], exponent),
                         quick_ldexp(j < middle ? upper : lower, exponent) * z[j], j,
                         j < middle ? Support::upper : Support::lower});
    }
    if (is_coupled) {
      std::swap(columns[0], columns[middle - 1 - first]);
      deflate(run, columns, 2 * epsilon<R>);
    } else {
      this->arrange(run, {}, columns, 1);
    }
  }
}

// The first and the last column are the halves' null vectors.
template <class R>
void BidiagonalDeflation<R>::deflate(Index run, std::vector<Column>& columns, R tolerance) {
  std::sort(columns.begin() + 1, columns.end() - 1, [](const Column& x, const Column& y) {
    return std::pair(x.value, x.index) < std::pair(y.value, y.index);
  });
  std::vector<Column> kept{columns.front()};
  std::vector<Column> deflated;
  absorb_weight(kept[0], columns.back());
  for (auto column = columns.begin() + 1; column + 1 != columns.end(); ++column) {
    if (std::fabs(column->z) <= tolerance) {
      deflated.push_back(*column);
    } else if (kept.size() > 1 && column->value - kept.back().value <= tolerance) {
      absorb_weight(*column, kept.back());
      deflated.push_back(std::exchange(kept.back(), *column));
    } else {
      kept.push_back(*column);
    }
  }
  deflated.push_back(columns.back());

  // The first column cannot be deflated, since its row holds the other weights. Changes within the
  // tolerance keep its weight from zero, and the next pole from its own.
  if (kept.size() > 1) kept[1].value = max(kept[1].value, tolerance / 2);
  kept[0].z = max(kept[0].z, kept.size() > 1 ? tolerance : tolerance * tolerance);
  this->arrange(run, kept, deflated, 1);
}

// Rotates two columns of equal value so that one has all the weight, which is then not negative.
template <class R>
void BidiagonalDeflation<R>::absorb_weight(Column& into, const Column& from) {
  const R length = std::hypot(into.z, from.z);
  const bool is_accurate = length >= safe_minimum<R> / epsilon<R>;
  this->rotations.push_back({into.index, from.index, is_accurate ? into.z / length : 1,
                             is_accurate ? from.z / length : 0});
  into.z = length;
  if (into.support != from.support) into.support = Support::both;
}

template <class R>
std::vector<op::ColumnRotation<R>> BidiagonalDeflation<R>::left_rotations() const {
  std::vector<op::ColumnRotation<R>> left = this->rotations;
  for (const op::Merge& merge : this->merges) {
    if (merge.roots == 0) continue;
    left[merge.first_rotation].c = 1;
    left[merge.first_rotation].s = 0;
  }
  return left;
}

template class BidiagonalDeflation<float>;
template class BidiagonalDeflation<double>;

}  // namespace lapwing::algorithms
