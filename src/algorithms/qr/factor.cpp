#include "algorithms/common/lookahead.hpp"
#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/column_reflector.hpp"
#include "algorithms/qr/qr.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reflectors.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

constexpr Tunable widest_qr_panel{"qr.panel.block", 512};
constexpr Tunable qr_strip_width{"qr.strip.block", op::widest_strip};
constexpr Tunable qr_strip_height{"qr.strip.rows", 0};
// Bounds the workspace for a very wide matrix.
constexpr Index most_columns_at_once = 32768;

// Until a panel retires, its triangle of R is set aside and the matrix holds V in full. So every
// product with V is a plain gemm, with no copy of V.
template <class T>
class QrSteps final : public PanelSteps {
 public:
  QrSteps(Stream& stream, Courier& courier, DeviceView<T> a, DeviceView<T> tau, DeviceView<T> b,
          BetaSign sign)
      : stream_(stream),
        courier_(courier),
        a_(a),
        tau_(tau),
        b_(b),
        sign_(sign),
        width_(panel_width(widest_qr_panel, tau.rows)),
        strip_width_(min(qr_strip_width(), op::widest_strip)),
        tallest_strip_(qr_strip_height.or_else(op::tallest_strip<T>(stream.properties()))),
        r_(stream, width_, tau.rows),
        t_(stream, width_, tau.rows),
        update_workspace_(stream, width_, min(max(a.cols, b.cols), most_columns_at_once)),
        panel_workspace_(stream, width_, width_),
        column_reflector_(stream, a.rows) {
    stream.submit(op::Fill<T>{t_, T(0), T(0)});
  }

  PanelLayout layout() const { return {a_.cols, tau_.rows, width_}; }

  Courier::Ticket fetch(Range columns) override { return courier_.fetch(below(0, columns)); }

  void factor(Stream& stream, Range panel) override {
    const BlockReflector<T> h = reflector(panel);
    factor_recursively(stream, h, square_of(r_, panel), h.v.rows <= tallest_strip_);
  }

  void update(Stream& stream, Range panels, Range columns) override {
    const auto& workspace = &stream == &stream_ ? update_workspace_ : panel_workspace_;
    panels.for_each_block(width_, [&](Range panel) {
      reflector(panel).apply(stream, Side::left, Op::adjoint, below(panel.first, columns),
                             workspace);
    });
  }

  void retire(Stream& stream, Range panel) override {
    const BlockReflector<T> h = reflector(panel);
    if (!b_.empty())
      h.apply(stream, Side::left, Op::adjoint, b_.from(panel.first), update_workspace_);
    stream.submit(op::RestorePanel<T>{square_of(r_, panel), h.t, h.v.row_range(0, panel.count()),
                                      tau_.row_range(panel.first, panel.count())});
    courier_.send_home(stream,
                       below(0, {panel.first, panel.end == tau_.rows ? a_.cols : panel.end}));
  }

 private:
  DeviceView<T> below(Index row, Range columns) const {
    return a_.block(row, columns.first, a_.rows - row, columns.count());
  }
  static DeviceView<T> square_of(DeviceView<T> squares, Range panel) {
    return squares.block(0, panel.first, panel.count(), panel.count());
  }
  BlockReflector<T> reflector(Range panel) const {
    return {below(panel.first, panel), square_of(t_, panel)};
  }

  // Elmroth and Gustavson's recursion (IBM J. Res. Dev. 44, 2000). h.v holds the columns to factor.
  void factor_recursively(Stream& stream, BlockReflector<T> h, DeviceView<T> r,
                          bool fits_registers) const {
    const Index leaf = fits_registers ? strip_width_ : 1;
    if (h.v.cols <= leaf) {
      if (fits_registers) return stream.submit(op::FactorQrStrip<T>{h.v, r, h.t, sign_});
      column_reflector_.generate(stream, h.v.row(0), h.v.from(1), h.t, sign_);
      return stream.submit(op::SetAside<T>{h.v.row(0), r, T(1)});
    }
    const Index split = split_point(h.v.cols, leaf);
    const BlockReflector<T> first{h.v.col_range(0, split), h.t.block(0, 0, split, split)};
    const auto right = h.v.from(0, split);
    factor_recursively(stream, first, r.block(0, 0, split, split), fits_registers);
    first.apply(stream, Side::left, Op::adjoint, right, panel_workspace_);
    stream.submit(
        op::SetAside<T>{right.row_range(0, split), r.block(0, split, split, right.cols), T(0)});
    factor_recursively(stream, {right.from(split), h.t.from(split, split)}, r.from(split, split),
                       fits_registers);
    h.join(stream, split, panel_workspace_);
  }

  Stream& stream_;
  Courier& courier_;
  DeviceView<T> a_;
  DeviceView<T> tau_;
  DeviceView<T> b_;
  BetaSign sign_;
  Index width_;
  Index strip_width_;
  Index tallest_strip_;
  Scratch<T> r_;  // Each panel's square of R, side by side.
  Scratch<T> t_;
  ReflectorWorkspace<T> update_workspace_;
  ReflectorWorkspace<T> panel_workspace_;  // The urgent stream's.
  ColumnReflector<T> column_reflector_;
};

}  // namespace

template <class T>
void geqrf(Stream& stream, DeviceView<T> a, DeviceView<T> tau, Courier& courier, DeviceView<T> b) {
  if (a.empty()) return;
  QrSteps<T> steps(stream, courier, a, tau, b, BetaSign::opposite_to_alpha);
  factor_with_lookahead(stream, courier, steps, steps.layout());
}

template <class T>
void geqrfp(Stream& stream, DeviceView<T> a, DeviceView<T> tau) {
  if (a.empty()) return;
  QrSteps<T> steps(stream, Courier::resident(), a, tau, {}, BetaSign::non_negative);
  factor_with_lookahead(stream, Courier::resident(), steps, steps.layout());
}

LAPWING_INSTANTIATE(geqrf);
LAPWING_INSTANTIATE(geqrfp);

}  // namespace lapwing::algorithms
