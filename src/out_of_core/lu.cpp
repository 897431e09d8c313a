#include "algorithms/lu/lu.hpp"

#include <utility>
#include <vector>

#include "out_of_core/factorizations.hpp"
#include "out_of_core/level3.hpp"
#include "out_of_core/slabs.hpp"
#include "staging/pivots.hpp"
#include "staging/recovery/lu_homecoming.hpp"

namespace lapwing::out_of_core {
namespace {

// Factors a, and replaces x by inverse(L) P x.
template <class T>
Index factor(Transaction& call, LuHomecoming<T>& home, Operand<T> a, DeviceView<T> x) {
  Stream& stream = call.stream();
  const Index depth = min(a.rows, a.cols);
  // Each slab's pivots count from that slab's first row.
  const Scratch<Index> local_pivots(stream, depth);
  Slabs<T> slabs(call, home, a.rows, a.cols);
  slabs.add_list(local_pivots, home.pivots());
  const auto pivots_of = [&](Range steps) {
    return local_pivots.row_range(steps.first, steps.count());
  };

  Index info = 0;
  Range{0, a.cols}.for_each_block(slabs.width(), [&](Range columns) {
    const DeviceView<T> slab = slabs.load(a.col_range(columns.first, columns.count()));
    const Range steps{min(columns.first, depth), min(columns.end, depth)};
    Range{0, steps.first}.for_each_block(slabs.width(), [&](Range earlier) {
      algorithms::exchange_rows(stream, slab.from(earlier.first), pivots_of(earlier));
      slabs.for_each_panel(
          earlier, [&](Range panel) { return trapezoid<const T>(a, panel); },
          [&](Range panel, DeviceView<T> l) {
            algorithms::eliminate(stream, l, slab.from(panel.first));
          });
    });
    if (steps.empty()) return slabs.send_home(stream, slab);
    home.begin_slab(steps);
    const Index found =
        algorithms::getrf_by_columns(stream, slab.from(steps.first), pivots_of(steps), slabs,
                                     x.empty() ? x : x.from(steps.first));
    if (info == 0 && found != 0) info = steps.first + found;
  });
  slabs.flush();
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
  LuHomecoming<T> home(call, a);
  Index info = 0;
  call.with_recovery([&] { info = factor(call, home, a, x); },
                     [&] { info = home.finish_on_cpu(); });
  const std::vector<Index> pivots = home.lapack_pivots();
  call.store_integers(pivots, ipiv);
  if (info != 0 || b.empty()) return info;
  store_or_solve(call, x, b,
                 [&](Operand<T> rest) { solve_with_l<T>(call, Op::none, a, pivots, rest); });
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
