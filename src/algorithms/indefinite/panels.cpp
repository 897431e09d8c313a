#include "algorithms/indefinite/panels.hpp"

#include "algorithms/blas/gemmt.hpp"
#include "algorithms/lu/lu.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/exchanges.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE symmetric_panel_width{"indefinite.panel.block", 64};
// More blocks have less to do for each column, and take longer over each exchange.
LAPWING_TUNABLE symmetric_panel_blocks{"indefinite.panel.thread_blocks", 64};
LAPWING_TUNABLE later_exchanges{"indefinite.exchange.block", 128};

Index thread_blocks_for(Index rows) {
  const Index wanted =
      symmetric_panel_blocks.or_else(max(symmetric_panel_blocks.preset, ceil_div(rows, 256)));
  return min(max(wanted, 1), op::most_symmetric_panel_blocks);
}

}  // namespace

template <class T>
Index factor_by_panels(Stream& stream, op::PivotingRule<T> rule, DeviceView<T> a,
                       const BlockPivots& pivots) {
  const Index order = a.rows;
  const bool is_definite = rule.pivoting == op::Pivoting::cholesky;
  const Index widest = min(min(symmetric_panel_width(), op::widest_symmetric_panel), order);
  const Index room = widest + (is_definite ? 0 : 1);
  const Scratch<T> work(stream, order, 5 * room + 2);
  const Scratch<int> places(stream, order);
  const Scratch<Index> bounds(stream, ceil_div(order, widest) + 1);

  for (Index first = 0; first < order; first += widest) {
    const Index rows = order - first;
    const Index width = min(widest, rows);
    const auto columns = [&](Index set) {
      return work.block(0, set * room, rows, min(room, rows));
    };
    const op::SymmetricPanel<T> panel{.rule = rule,
                                      .origin = first,
                                      .width = width,
                                      .a = a.from(first, first),
                                      .bounds = bounds.row_range(first / widest, 2),
                                      .places = places,
                                      .l = columns(0),
                                      .w = columns(1),
                                      .finished = columns(2)};
    const auto l = columns(3);
    const auto w = columns(4);
    stream.submit(op::FactorSymmetricPanel<T>{panel, work.from(0, 5 * room),
                                              pivots.rows.from(first), pivots.orders.from(first),
                                              thread_blocks_for(rows)});
    stream.submit(op::PlaceSymmetricPanel<T>{panel, l, w});
    if (is_definite) {
      const Index steps = stream.read(panel.bounds.row(1))[0];
      if (steps < first + width) return steps;
    }
    if (width == rows) break;
    gemmt<T>(stream, Uplo::lower,
             {Op::none, mirror_of(rule.symmetry), T(-1), l.from(width), w.from(width), T(1),
              panel.a.from(width, width)},
             OtherTriangle::expendable);
  }
  return order;
}

template <class T>
void apply_later_exchanges(Stream& stream, DeviceView<T> l, DeviceInput<Index> pivots) {
  const Index width = later_exchanges();
  stream.submit(op::ApplyLaterExchanges<T>{
      .l = l, .pivots = pivots, .panel_width = width, .counts_from_panel = false});
  Range{width, pivots.rows}.for_each_block(width, [&](Range steps) {
    exchange_rows(stream, l.col_range(0, steps.first).from(steps.first),
                  pivots.row_range(steps.first, steps.count()), steps.first);
  });
}

LAPWING_INSTANTIATE(factor_by_panels);
LAPWING_INSTANTIATE(apply_later_exchanges);

}  // namespace lapwing::algorithms
