#include "algorithms/lu/lu.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/lookahead.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/pivoting.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_lu_panel{"lu.panel.block", 512};
LAPWING_TUNABLE lu_strip_width{"lu.strip.block", op::widest_strip};
LAPWING_TUNABLE lu_strip_height{"lu.strip.rows", 0};
LAPWING_TUNABLE exchanges_at_once{"lu.exchange.block", op::most_exchanges};
// No column can leave until the whole matrix has arrived, which takes at least so many steps.
LAPWING_TUNABLE held_percent{"lu.held.percent", 25};
LAPWING_TUNABLE most_held_columns{"lu.held.columns", 6144};

// How many columns stay until the last of them is factored, and so have all exchanges up to there.
Index held_columns(Index steps, Index width) {
  const Index wanted = min(steps * held_percent() / 100, most_held_columns());
  return min(round_up(max(wanted, 1), width), steps);
}

template <class T>
void factor_strip(Stream& stream, const op::FactorLuStrip<T>& strip) {
  const op::FactorShortLuStrip<T> in_cluster{strip};
  in_cluster.can_run_on(stream.properties()) ? stream.submit(in_cluster) : stream.submit(strip);
}

template <class T>
class LuSteps final : public PanelSteps {
 public:
  LuSteps(Stream& stream, BlockMover& mover, DeviceView<T> a, DeviceView<Index> pivots,
          DeviceView<T> b)
      : mover_(mover),
        a_(a),
        pivots_(pivots),
        b_(b),
        depth_(emulated_update_depth<T>(stream.properties(), a.rows, a.cols)),
        // The first panel's way in and the last one's way home are not hidden.
        width_(panel_width(widest_lu_panel, pivots.rows, is_resident() ? 2 * depth_ : depth_)),
        held_(is_resident() ? pivots.rows : held_columns(pivots.rows, width_)),
        strip_width_(min(lu_strip_width(), op::widest_strip)),
        tallest_strip_(lu_strip_height.or_else(op::tallest_strip<T>(stream.properties()))),
        nominees_(stream, a.rows > tallest_strip_ ? 2 * stream.properties().multiprocessors : 0) {}

  // The host exchanges rows after the downloads, so those must start early, and columns join fast.
  PanelLayout layout() const {
    return {.cols = a_.cols,
            .factored_cols = pivots_.rows,
            .width = width_,
            .overlaps = depth_ == 0,
            .joining_panels = 3};
  }

  BlockMover::Ticket fetch(Range columns) override {
    return mover_.fetch(a_.col_range(columns.first, columns.count()));
  }

  void factor(Stream& stream, Range panel) override { factor_part(stream, panel, panel); }

  void update(Stream& stream, Range panels, Range columns) override {
    panels.for_each_block(width_, [&](Range panel) {
      exchange(stream, panel, columns);
      eliminate(stream, panel, columns);
    });
  }

  void retire(Stream& stream, Range panel) override {
    if (panel.end <= held_) exchange(stream, panel, {0, panel.first});
    if (panel.end >= held_) {
      const Range leaving = panel.end == held_ ? Range{0, held_} : panel;
      mover_.send_home(stream, pivots_of(leaving));
      mover_.send_home(stream, a_.col_range(leaving.first, leaving.count()));
    }
    if (panel.end == pivots_.rows) mover_.send_home(stream, a_.from(0, panel.end));
    if (b_.empty()) return;
    exchange_rows(stream, b_.from(panel.first), pivots_of(panel), panel.first);
    algorithms::eliminate(stream, below(panel.first, panel), b_.from(panel.first));
  }

 private:
  bool is_resident() const { return &mover_ == &BlockMover::resident(); }
  DeviceView<T> below(Index row, Range columns) const {
    return a_.block(row, columns.first, a_.rows - row, columns.count());
  }
  DeviceView<Index> pivots_of(Range steps) const {
    return pivots_.row_range(steps.first, steps.count());
  }

  void exchange(Stream& stream, Range steps, Range columns) const {
    exchange_rows(stream, below(steps.first, columns), pivots_of(steps), steps.first);
  }

  void eliminate(Stream& stream, Range steps, Range columns) const {
    algorithms::eliminate(stream, below(steps.first, steps), below(steps.first, columns));
  }

  // Toledo's recursion (SIAM J. Matrix Anal. Appl. 18, 1997). Each leaf exchanges rows across the
  // whole panel, which takes one launch where exchanging at every level would take several.
  void factor_part(Stream& stream, Range panel, Range part) const {
    const bool fits_registers = a_.rows - panel.first <= tallest_strip_;
    const Index leaf = fits_registers ? strip_width_ : 1;
    if (part.count() > leaf) {
      const Index middle = part.first + split_point(part.count(), leaf);
      factor_part(stream, panel, {part.first, middle});
      eliminate(stream, {part.first, middle}, {middle, part.end});
      factor_part(stream, panel, {middle, part.end});
      return;
    }

    const auto strip = below(part.first, part);
    if (fits_registers) {
      factor_strip<T>(stream, {strip, pivots_of(part), part.first});
    } else {
      stream.submit(op::NominatePivots<T>{strip, nominees_});
      stream.submit(op::ElectPivot<T>{strip, nominees_, pivots_of(part), part.first});
    }
    exchange(stream, part, panel);
    if (!fits_registers) stream.submit(op::DivideByPivot<T>{strip});
  }

  BlockMover& mover_;
  DeviceView<T> a_;
  DeviceView<Index> pivots_;
  DeviceView<T> b_;
  Index depth_;
  Index width_;
  Index held_;
  Index strip_width_;
  Index tallest_strip_;
  Scratch<Index> nominees_;
};

}  // namespace

template <class T>
Index getrf(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots) {
  return getrf_by_columns<T>(stream, a, pivots, BlockMover::resident(), {});
}

template <class T>
Index getrf_by_columns(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots, BlockMover& mover,
                       DeviceView<T> b) {
  const Scratch<Index> info(stream, 1);
  LuSteps<T> steps(stream, mover, a, pivots, b);
  factor_with_lookahead(stream, mover, steps, steps.layout());
  stream.submit(op::FindZeroOnDiagonal<T>{a, info});
  return stream.read(info)[0];
}

template <class T>
void complete_exchanges(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots) {
  const Index width = panel_width(widest_lu_panel, pivots.rows,
                                  emulated_update_depth<T>(stream.properties(), a.rows, a.cols));
  Range{held_columns(pivots.rows, width), pivots.rows}.for_each_block(width, [&](Range panel) {
    exchange_rows(stream, a.col_range(0, panel.first).from(panel.first),
                  pivots.row_range(panel.first, panel.count()), panel.first);
  });
}

template <class T>
void getrs(Stream& stream, Op op, DeviceInput<T> factors, DeviceInput<Index> pivots,
           DeviceView<T> b) {
  const auto stage = stream.stage("solve");
  const op::Trsm<T> with_l{Side::left, Uplo::lower, op, Diag::unit, T(1), factors, b};
  const op::Trsm<T> with_u{Side::left, Uplo::upper, op, Diag::stored, T(1), factors, b};
  if (op == Op::none) {
    exchange_rows(stream, b, pivots);
    trsm(stream, with_l);
    guarded_trsm(stream, with_u);
  } else {
    guarded_trsm(stream, with_u);
    trsm(stream, with_l);
    exchange_rows(stream, b, pivots, 0, true);
  }
}

template <class T>
void eliminate(Stream& stream, DeviceInput<T> panel, DeviceView<T> columns) {
  const auto u = columns.row_range(0, panel.cols);
  substitute(stream, Side::left, Diag::unit, panel.row_range(0, u.rows), u);
  stream.submit(
      op::Gemm<T>{Op::none, Op::none, T(-1), panel.from(u.rows), u, T(1), columns.from(u.rows)});
}

template <class T>
void exchange_rows(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots, Index origin,
                   bool backward) {
  if (a.empty()) return;
  const auto exchange = [&](Range steps) {
    stream.submit(op::ExchangeRows<T>{a, pivots.row_range(steps.first, steps.count()), origin,
                                      steps.first, backward});
  };
  const Index at_once = min(exchanges_at_once(), op::most_exchanges);
  if (backward) {
    Range{0, pivots.rows}.for_each_block_backward(at_once, exchange);
  } else {
    Range{0, pivots.rows}.for_each_block(at_once, exchange);
  }
}

LAPWING_INSTANTIATE(getrf);
LAPWING_INSTANTIATE(getrf_by_columns);
LAPWING_INSTANTIATE(complete_exchanges);
LAPWING_INSTANTIATE(getrs);
LAPWING_INSTANTIATE(eliminate);
LAPWING_INSTANTIATE(exchange_rows);

}  // namespace lapwing::algorithms
