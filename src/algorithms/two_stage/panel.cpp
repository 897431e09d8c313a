#include "algorithms/two_stage/panel.hpp"

#include "algorithms/qr/qr.hpp"
#include "device/operations/band_panel.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/reflectors.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {

template <class T>
void factor_panel(Stream& stream, DeviceView<T> panel, DeviceView<T> tau, BlockReflector<T> h,
                  DeviceView<T> scaled) {
  if (panel.cols > min(op::widest_strip, panel.rows) ||
      panel.rows > op::tallest_strip<T>(stream.properties())) {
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

LAPWING_INSTANTIATE(factor_panel);

}  // namespace lapwing::algorithms
