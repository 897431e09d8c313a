#include "algorithms/auxiliary/norms.hpp"

#include "core/tunable.hpp"
#include "device/operations/fold.hpp"

namespace lapwing::algorithms {
namespace {

using op::Folding;

LAPWING_TUNABLE entries_per_thread{"fold.block", 64};

// Folds a into a row, a column or one entry, in stages that each keep a thread's share small.
template <class T>
void fold(Stream& stream, Folding rule, DeviceView<const T> a, Region region,
          DeviceView<Real<T>> target) {
  const Index share = max(entries_per_thread(), 2);
  const Index cols = max(target.cols, ceil_div(a.cols, share));
  const Index rows = max(target.rows, ceil_div(a.rows, share / ceil_div(a.cols, cols)));
  if (rows * cols == target.size()) return stream.submit(op::Fold<T>{rule, a, region, target});
  const Scratch<Real<T>> partial(stream, rows, cols);
  stream.submit(op::Fold<T>{rule, a, region, partial});
  fold<Real<T>>(stream, rule, partial, Region::all(), target);
}

}  // namespace

template <class T>
void lange(Stream& stream, Norm norm, DeviceView<const T> a, DeviceView<Real<T>> result,
           Region region) {
  if (norm == Norm::largest_entry) return fold(stream, Folding::largest, a, region, result);
  if (norm == Norm::frobenius) return fold(stream, Folding::hypotenuse, a, region, result);
  const Scratch<Real<T>> sums(stream, norm == Norm::one ? 1 : a.rows,
                              norm == Norm::one ? a.cols : 1);
  fold(stream, Folding::sum, a, region, sums);
  fold<Real<T>>(stream, Folding::largest, sums, Region::all(), result);
}

template <class T>
void largest_in_columns(Stream& stream, DeviceView<const T> a, DeviceView<Real<T>> result) {
  fold(stream, Folding::largest, a, Region::all(), result);
}

template <class T>
void lansy(Stream& stream, Norm norm, DeviceView<const T> a, Region triangle,
           DeviceView<Real<T>> result) {
  using R = Real<T>;
  if (norm == Norm::largest_entry) return fold(stream, Folding::largest, a, triangle, result);
  // The stored triangle's share is in the first column, and its mirror image's in the second.
  const Region mirrored = Region::strictly(triangle.above == 0 ? Uplo::lower : Uplo::upper);
  const Folding rule = norm == Norm::frobenius ? Folding::hypotenuse : Folding::sum;
  const Index lines = norm == Norm::frobenius ? 1 : a.rows;
  const Scratch<R> halves(stream, lines, 2);
  const Scratch<R> wholes(stream, lines);
  fold(stream, rule, a, triangle, halves.col(0));
  fold(stream, rule, a, mirrored, {halves.col(1).data, 1, lines, 1});
  fold<R>(stream, rule, halves, Region::all(), wholes);
  fold<R>(stream, Folding::largest, wholes, Region::all(), result);
}

LAPWING_INSTANTIATE(lange);
LAPWING_INSTANTIATE(largest_in_columns);
LAPWING_INSTANTIATE(lansy);

}  // namespace lapwing::algorithms
