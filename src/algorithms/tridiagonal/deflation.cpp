#include "algorithms/tridiagonal/deflation.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/tridiagonal/eigenproblem.hpp"

namespace lapwing::algorithms {

template <class R>
Deflation<R>::Deflation(op::Partition partition, const std::vector<R>& values,
                        const std::vector<R>& z, const std::vector<R>& off_diagonal, bool is_sloped)
    : MergePlan<R>(partition), is_sloped_(is_sloped) {
  for (Index run = 0; run < partition.count; ++run) {
    const Index first = partition.start(run);
    const Index middle = partition.middle(run);
    const Index end = partition.start(run + 1);
    const R entry = first < middle && middle < end ? off_diagonal[middle - 1] : 0;
    columns_.clear();
    for (Index j = first; j < middle; ++j) columns_.push_back({values[j], z[j], j, Support::upper});
    for (Index j = middle; j < end; ++j) {
      columns_.push_back({values[j], entry < 0 ? -z[j] : z[j], j, Support::lower});
    }
    deflate(run, std::fabs(entry));
  }
}

template <class R>
void Deflation<R>::deflate(Index run, R coupling) {
  // Each merge has its own scale, so a small block of a graded matrix keeps its accuracy.
  R norm = coupling;
  for (const Column& column : columns_) norm = max(norm, std::fabs(column.value));
  const bool is_coupled = coupling > 0;
  const int exponent = this->shapes[run].exponent = is_coupled ? -std::ilogb(norm) : 0;
  for (Column& column : columns_) column.value = quick_ldexp(column.value, exponent);
  coupling = quick_ldexp(coupling, exponent);
  norm = quick_ldexp(norm, exponent);
  // The bound keeps the squares of the gaps between poles clear of underflow.
  const R least_size = is_sloped_ ? max(coupling, epsilon<R> * norm) : norm;

  // The values come in a few ascending runs, which suit a merge sort.
  std::stable_sort(columns_.begin(), columns_.end(),
                   [](const Column& x, const Column& y) { return x.value < y.value; });
  kept_.clear();
  deflated_.clear();
  for (Column& column : columns_) {
    const R tolerance = 2 * epsilon<R> * max(std::fabs(column.value), least_size);
    if (coupling * std::fabs(column.z) <= tolerance) {
      deflated_.push_back(column);
    } else if (!kept_.empty() && rotate_together(kept_.back(), column, tolerance)) {
      deflated_.push_back(kept_.back());
      kept_.back() = column;
    } else {
      kept_.push_back(column);
    }
  }
  this->arrange(run, kept_, deflated_, std::sqrt(coupling));
}

// Moves all the weight to the later column, if the off-diagonal entry this creates is negligible.
template <class R>
bool Deflation<R>::rotate_together(Column& earlier, Column& later, R tolerance) {
  const R gap = later.value - earlier.value;
  const R squares = earlier.z * earlier.z + later.z * later.z;
  if (gap * std::fabs(earlier.z * later.z) > tolerance * squares) return false;

  const R length = std::sqrt(squares);
  const R c = later.z / length;
  const R s = -earlier.z / length;
  this->rotations.push_back({earlier.index, later.index, c, s});
  // Moving the later value from the earlier one keeps the poles in order despite rounding.
  later.value = earlier.value + c * c * gap;
  earlier.value += s * s * gap;
  later.z = length;
  if (later.support != earlier.support) later.support = Support::both;
  return true;
}

template class Deflation<float>;
template class Deflation<double>;

}  // namespace lapwing::algorithms
