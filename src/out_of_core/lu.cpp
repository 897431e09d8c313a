#include "algorithms/lu/lu.hpp"

#include <utility>
#include <vector>

#include "out_of_core/factorizations.hpp"
#include "out_of_core/level3.hpp"
#include "out_of_core/slabs.hpp"
#include "staging/pivots.hpp"

namespace lapwing::out_of_core {
namespace {

// Factors a, and replaces x by inverse(L) P x.
template <class T>
Index factor(Transaction& call, Operand<T> a, std::vector<Index>& pivots, DeviceView<T> x) {
  Stream& stream = call.stream();
  const Index depth = std::ssize(pivots);
  // Each slab's pivots count from that slab's first row.
  const Scratch<Index> local_pivots(stream, depth);
  Slabs<T> slabs(call, a.rows, a.cols);
  // Applies the exchanges of one slab's steps to a block whose first row is `top`.
  const auto exchange = [&](Range steps, DeviceView<T> block, Index top) {
    algorithms::exchange_rows(stream, block.from(steps.first - top),
                              local_pivots.row_range(steps.first, steps.count()));
  };

  Index info = 0;
  Range{0, a.cols}.for_each_block(slabs.width(), [&](Range columns) {
    const DeviceView<T> slab = slabs.load(a.col_range(columns.first, columns.count()));
    const Range steps{min(columns.first, depth), min(columns.end, depth)};
    Range{0, steps.first}.for_each_block(slabs.width(), [&](Range earlier) {
      exchange(earlier, slab, 0);
      slabs.for_each_panel(
          earlier, [&](Range panel) { return trapezoid<const T>(a, panel); },
          [&](Range panel, DeviceView<T> l) {
            algorithms::eliminate(stream, l, slab.from(panel.first));
          });
    });
    slabs.send_home(stream, slab.row_range(0, steps.first));
    if (steps.empty()) return;
    const Index found = algorithms::getrf(
        stream, slab.from(steps.first), local_pivots.row_range(steps.first, steps.count()), slabs);
    if (info == 0 && found != 0) info = steps.first + found;
    if (x.empty()) return;
    exchange(steps, x, 0);
    algorithms::eliminate(stream, slab.from(steps.first), x.from(steps.first));
  });

  // Each slab of L has yet to see the later slabs' exchanges.
  Range{0, depth}.for_each_block(slabs.width(), [&](Range columns) {
    if (columns.end == depth) return;
    const auto l = slabs.load(trapezoid(a, columns).from(columns.count()));
    Range{columns.end, depth}.for_each_block(slabs.width(),
                                             [&](Range later) { exchange(later, l, columns.end); });
    slabs.send_home(stream, l);
  });
  slabs.flush();

  pivots = stream.read(local_pivots);
  for (Index i = 0; i < depth; ++i) pivots[i] += i / slabs.width() * slabs.width() + 1;
  return info;
}

// b = inverse(L) P b, or its transpose's counterpart P' inverse(op(L)) b. The pivots count from 1.
template <class T>
void solve_with_l(Transaction& call, Op op, Operand<const T> a, const std::vector<Index>& pivots,
                  Operand<T> b) {
  const auto exchange = [&](bool backward) {
    call.begin_writing();
    for (Index j = 0; j < b.cols; ++j) {
      for (Index step = 0; step < b.rows; ++step) {
        const Index i = backward ? b.rows - 1 - step : step;
        std::swap(b(i, j), b(pivots[i] - 1, j));
      }
    }
  };
  const Tiles<T> tiles(call, a.rows);
  if (op == Op::none) exchange(false);
  tiles.trsm({Side::left, Uplo::lower, op, Diag::unit}, T(1), a, b);
  if (op != Op::none) exchange(true);
}

template <class T>
void solve_with_u(Transaction& call, Op op, Operand<const T> a, Operand<T> b) {
  Tiles<T>(call, a.rows).trsm({Side::left, Uplo::upper, op, Diag::stored}, T(1), a, b);
}

}  // namespace

template <class T>
Index gesv(Transaction& call, Operand<T> a, IntegerOperand ipiv, Operand<T> b) {
  call.screen<T>(a);
  const DeviceView<T> x = load_if_few(call, b);
  std::vector<Index> pivots(min(a.rows, a.cols));
  const Index info = factor(call, a, pivots, x);
  call.store_integers(pivots, ipiv);
  if (info != 0 || b.empty()) return info;
  if (x.empty()) {
    solve_with_l<T>(call, Op::none, a, pivots, b);
  } else {
    call.store(x, b);
  }
  solve_with_u<T>(call, Op::none, a, b);
  return 0;
}

template <class T>
Index getrs(Transaction& call, Op op, InputOperand<T> a, IntegerOperand ipiv, Operand<T> b) {
  const std::vector<Index> pivots = checked_pivots(call, ipiv, a.rows);
  call.screen(a);
  call.screen<T>(b);
  if (op == Op::none) solve_with_l(call, op, a, pivots, b);
  solve_with_u(call, op, a, b);
  if (op != Op::none) solve_with_l(call, op, a, pivots, b);
  return 0;
}

LAPWING_INSTANTIATE(gesv);
LAPWING_INSTANTIATE(getrs);

}  // namespace lapwing::out_of_core
