#include "algorithms/two_stage/panel.hpp"

#include "algorithms/common/side_stream.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/tunable.hpp"
#include "device/operations/band_panel.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reflectors.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

// The rows from which each of these steps gains more on a second stream than its events cost.
LAPWING_TUNABLE panel_overlap_rows{"band.panel.overlap.block", 1024};
LAPWING_TUNABLE projection_overlap_rows{"band.projection.overlap.block", 1024};

template <class T>
bool is_single_strip(const device::Properties& gpu, DeviceView<T> panel) {
  return panel.cols <= min(op::widest_strip, panel.rows) && panel.rows <= op::tallest_strip<T>(gpu);
}

}  // namespace

template <class T>
void factor_panel(Stream& stream, DeviceView<T> panel, DeviceView<T> tau, BlockReflector<T> h,
                  DeviceView<T> scaled) {
  if (!is_single_strip(stream.properties(), panel)) {
    geqrf(stream, panel, tau);
    h.form(stream, panel.col_range(0, tau.rows), tau);
    return stream.submit(op::Gemm<T>{Op::none, Op::none, 1, h.v, h.t, 0, scaled});
  }
  // A single strip yields V and T as it goes.
  const Scratch<T> r(stream, panel.cols, panel.cols);
  stream.submit(op::FactorQrStrip<T>{panel, r, h.t});
  stream.submit(op::SpreadReflectors<T>{panel, h.t, h.v, scaled});
  stream.submit(op::RestorePanel<T>{r, h.t, panel.row_range(0, panel.cols), tau});
}

template <class T>
void factor_panel_beside(Stream& stream, DeviceView<T> panel, DeviceView<T> tau,
                         BlockReflector<T> h, DeviceView<T> scaled, DeviceView<T> spare,
                         FunctionRef<void()> update) {
  // geqrf would want the second stream for itself.
  if (panel.rows < panel_overlap_rows() || !is_single_strip(stream.properties(), panel)) {
    update();
    return factor_panel(stream, panel, tau, h, scaled);
  }
  const DeviceView<T> v = spare.block(0, 0, h.v.rows, h.v.cols);
  SideStream side(stream);
  side.fork([&](Stream& beside) { factor_panel<T>(beside, panel, tau, {v, h.t}, scaled); });
  update();
  side.join();
  stream.submit(op::Copy<T>{v, h.v});
}

template <class T>
void multiply_as_updated(Stream& stream, const op::Gemm<T>& product, DeviceInput<T> left,
                         DeviceInput<T> right, DeviceView<T> projections) {
  if (left.cols == 0) return stream.submit(product);
  projections = projections.block(0, 0, left.cols, product.c.cols);
  SideStream side(stream);
  const op::Gemm<T> projection{Op::adjoint, Op::none, 1, right, product.b, 0, projections};
  side.fork([&](Stream& beside) { beside.submit(projection); },
            product.c.rows >= projection_overlap_rows());
  stream.submit(product);
  side.join();
  stream.submit(op::Gemm<T>{Op::none, Op::none, -1, left, projections, 1, product.c});
}

LAPWING_INSTANTIATE(factor_panel);
LAPWING_INSTANTIATE(factor_panel_beside);
LAPWING_INSTANTIATE(multiply_as_updated);

}  // namespace lapwing::algorithms
