#include <optional>

#include "algorithms/common/lookahead.hpp"
#include "algorithms/qr/block_reflector.hpp"
#include "algorithms/qr/column_reflector.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/error.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reflectors.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_qr_panel{"qr.panel.block", 512};
LAPWING_TUNABLE qr_strip_width{"qr.strip.block", op::widest_strip};
LAPWING_TUNABLE qr_strip_height{"qr.strip.rows", 0};
// Bounds the workspace for a very wide matrix.
constexpr Index most_columns_at_once = 32768;

// Until a panel retires, its triangle of R is set aside and the matrix holds V in full. So every
// product with V is a plain gemm, with no copy of V.
template <class T>
class QrSteps final : public PanelSteps {
 public:
  QrSteps(Stream& stream, BlockMover& mover, DeviceView<T> a, DeviceView<T> tau, DeviceView<T> b,
          BetaSign sign, Index depth)
      : stream_(stream),
        mover_(mover),
        a_(a),
        tau_(tau),
        b_(b),
        sign_(sign),
        depth_(depth),
        width_(panel_width(widest_qr_panel, tau.rows, depth)),
        strip_width_(min(qr_strip_width(), op::widest_strip)),
        tallest_strip_(qr_strip_height.or_else(op::tallest_strip<T>(stream.properties()))),
        r_(stream, width_, tau.rows),
        t_(stream, width_, tau.rows),
        update_workspace_(stream, width_,
                          min(max(a.cols, b.cols), depth > 0 ? 2 * depth : most_columns_at_once)),
        panel_workspace_(stream, width_, width_),
        column_reflector_(stream, a.rows) {
    stream.submit(op::Fill<T>{t_, T(0), T(0)});
  }

  PanelLayout layout() const { return {a_.cols, tau_.rows, width_, depth_ == 0}; }

  BlockMover::Ticket fetch(Range columns) override { return mover_.fetch(below(0, columns)); }

  void factor(Stream& stream, Range panel) override {
    const BlockReflector<T> h = reflector(panel);
    if (h.v.rows <= tallest_strip_) return factor_by_strips(stream, h, square_of(r_, panel));
    const auto tau = tau_.row_range(panel.first, panel.count());
    factor_by_columns(stream, h, square_of(r_, panel), tau);
    h.form_t_and_update(stream, tau, h.v, panel_workspace_);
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
    mover_.send_home(stream, tau_.row_range(panel.first, panel.count()));
    mover_.send_home(stream, below(0, {panel.first, panel.end == tau_.rows ? a_.cols : panel.end}));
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

  // A part of a panel, in two. h.v holds the columns to factor.
  struct Halves {
    Halves(BlockReflector<T> h, DeviceView<T> r, Index leaf)
        : split(split_point(h.v.cols, leaf)),
          first{h.v.col_range(0, split), h.t.block(0, 0, split, split)},
          second{h.v.from(split, split), h.t.from(split, split)},
          first_r(r.block(0, 0, split, split)),
          second_r(r.from(split, split)),
          set_coupling_aside{h.v.row_range(0, split).from(0, split),
                             r.row_range(0, split).from(0, split), T(0)} {}

    Index split;
    BlockReflector<T> first;
    BlockReflector<T> second;
    DeviceView<T> first_r;
    DeviceView<T> second_r;
    op::SetAside<T> set_coupling_aside;
  };

  // Elmroth and Gustavson's recursion (IBM J. Res. Dev. 44, 2000).
  void factor_by_strips(Stream& stream, BlockReflector<T> h, DeviceView<T> r) const {
    if (h.v.cols <= strip_width_) return stream.submit(op::FactorQrStrip<T>{h.v, r, h.t, sign_});
    const Halves halves(h, r, strip_width_);
    factor_by_strips(stream, halves.first, halves.first_r);
    halves.first.apply(stream, Side::left, Op::adjoint, h.v.from(0, halves.split),
                       panel_workspace_);
    stream.submit(halves.set_coupling_aside);
    factor_by_strips(stream, halves.second, halves.second_r);
    h.join(stream, halves.split, panel_workspace_);
  }

  // The same for a panel too tall for the registers, where passes over memory are what count. So a
  // half's T is formed only when it is applied, and h.t is left incomplete.
  void factor_by_columns(Stream& stream, BlockReflector<T> h, DeviceView<T> r,
                         DeviceView<T> tau) const {
    if (h.v.cols == 1) {
      column_reflector_.generate(stream, h.v.row(0), h.v.from(1), tau, sign_);
      return stream.submit(op::SetAside<T>{h.v.row(0), r, T(1)});
    }
    const Halves halves(h, r, 1);
    const auto first_tau = tau.row_range(0, halves.split);
    factor_by_columns(stream, halves.first, halves.first_r, first_tau);
    halves.first.form_t_and_update(stream, first_tau, h.v, panel_workspace_);
    stream.submit(halves.set_coupling_aside);
    factor_by_columns(stream, halves.second, halves.second_r, tau.from(halves.split));
  }

  Stream& stream_;
  BlockMover& mover_;
  DeviceView<T> a_;
  DeviceView<T> tau_;
  DeviceView<T> b_;
  BetaSign sign_;
  Index depth_;
  Index width_;
  Index strip_width_;
  Index tallest_strip_;
  Scratch<T> r_;  // Each panel's square of R, side by side.
  Scratch<T> t_;
  ReflectorWorkspace<T> update_workspace_;
  ReflectorWorkspace<T> panel_workspace_;  // The urgent stream's.
  ColumnReflector<T> column_reflector_;
};

template <class T>
void factor_qr(Stream& stream, BlockMover& mover, DeviceView<T> a, DeviceView<T> tau,
               DeviceView<T> b, BetaSign sign) {
  if (a.empty()) return;
  std::optional<QrSteps<T>> steps;
  if (const Index depth = emulated_update_depth<T>(stream.properties(), a.rows, a.cols)) {
    // Deep panels take up to a third as much memory as the matrix, which may not be there.
    try {
      steps.emplace(stream, mover, a, tau, b, sign, depth);
    } catch (const DeviceError& error) {
      if (error.kind() != DeviceError::Kind::out_of_memory) throw;
    }
  }
  if (!steps) steps.emplace(stream, mover, a, tau, b, sign, 0);
  factor_with_lookahead(stream, mover, *steps, steps->layout());
}

}  // namespace

template <class T>
void geqrf(Stream& stream, DeviceView<T> a, DeviceView<T> tau, BlockMover& mover, DeviceView<T> b) {
  factor_qr(stream, mover, a, tau, b, BetaSign::opposite_to_alpha);
}

template <class T>
void geqrfp(Stream& stream, DeviceView<T> a, DeviceView<T> tau) {
  factor_qr<T>(stream, BlockMover::resident(), a, tau, {}, BetaSign::non_negative);
}

LAPWING_INSTANTIATE(geqrf);
LAPWING_INSTANTIATE(geqrfp);

}  // namespace lapwing::algorithms
