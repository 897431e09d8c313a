#include "algorithms/reduction/tridiagonal.hpp"

#include "algorithms/blas/gemmt.hpp"
#include "algorithms/reduction/on_chip.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/tridiagonal_panel.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE tridiagonal_panel{"sytrd.panel.block", 64};

// In double complex, the panels stay ahead until the rest has half the size that the chip can take.
template <class T>
bool is_faster_on_chip(const device::Properties& gpu, DeviceView<T> a) {
  return fits_on_chip(gpu, a, sizeof(T) == 16 ? 47 : 100);
}

// Returns the number of steps after which the rest fits on chip, or is done.
template <class T>
Index reduce_by_panels(Stream& stream, DeviceView<T> a, DeviceView<T> tau) {
  using Panel = op::ReduceTridiagonalPanel<T>;
  const Index n = a.rows;
  const Index width = min(tridiagonal_panel(), tau.rows);
  const Scratch<T> vectors(stream, n, 3 * width);
  const Scratch<T> columns(stream, n, 3);
  const Scratch<T> shares(stream, n, ceil_div(n, Panel::tile));
  const Scratch<T> projections(stream, 2 * width);
  const Scratch<T> parts(stream, ceil_div(n, Panel::rows_per_team));
  Index k = 0;
  while (k < tau.rows && !is_faster_on_chip(stream.properties(), a.from(k, k))) {
    const Index count = min(width, tau.rows - k);
    const DeviceView<T> rest = a.from(k, k);
    const DeviceView<T> vwv = vectors.block(0, 0, rest.rows, 3 * count);
    const DeviceView<T> column = columns.block(0, 0, rest.rows, 1);
    stream.submit(op::Copy<T>{rest.col(0), column});
    stream.submit(Panel{rest, tau.row_range(k, count), vwv, column, columns.from(0, 1), shares,
                        projections, parts});
    gemmt<T>(stream, Uplo::lower,
             {Op::none, Op::adjoint, T{-1}, vwv.from(count).col_range(0, 2 * count),
              vwv.from(count, count), T{1}, rest.from(count, count)},
             OtherTriangle::expendable);
    k += count;
  }
  return k;
}

}  // namespace

template <class T>
void tridiagonalize(Stream& stream, DeviceView<T> a, DeviceView<T> tau) {
  if (!is_faster_on_chip(stream.properties(), a)) {
    const Index done = reduce_by_panels(stream, a, tau);
    a = a.from(done, done);
    tau = tau.from(done);
    stream.submit(op::Transpose<T>{Op::adjoint, a, a, Region::strictly(Uplo::upper)});
  }
  tridiagonalize_on_chip(stream, a, tau);
}

LAPWING_INSTANTIATE(tridiagonalize);

}  // namespace lapwing::algorithms
