#include "device/operations/indefinite.hpp"

#include "device/operations/symmetric_panel.hpp"
#include "kernel.hpp"
#include "pivot_block.hpp"

namespace lapwing::op {

template <class T>
Extent extent(const PlaceSymmetricPanel<T>& op) {
  return {op.l.rows, op.l.cols};
}

// A row stays in the rest of the matrix with a new place only if a pivot displaced it from the
// panel. So all that moves is read from the panel's columns, and written beyond them.
template <class T>
LAPWING_KERNEL void run_entry(const PlaceSymmetricPanel<T>& op, Index i, Index j) {
  const SymmetricPanel<T>& panel = op.panel;
  const Index end = panel.bounds[1] - panel.origin;
  const bool is_eliminated = j >= panel.first_column() && j < end;
  const Index row = panel.places[i];
  const bool updates = is_eliminated && row >= end;
  op.l(row, j) = updates ? panel.l(i, j) : T(0);
  op.w(row, j) = updates ? panel.w(i, j) : T(0);
  if (!is_eliminated || i < j) return;

  const Index col = panel.places[j];
  if (row >= end && col >= end) {
    const T entry = panel.a(i, j);
    panel.a(max(row, col), min(row, col)) =
        row >= col ? entry : mirrored(panel.rule.symmetry, entry);
  }
  panel.a(i, j) = panel.finished(i, j);
}

template <class T>
Extent extent(const ExtractSubdiagonal<T>& op) {
  return {op.orders.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const ExtractSubdiagonal<T>& op, Index k, Index /*j*/) {
  op.subdiagonal[k] = T(0);
  if (op.orders[k] != 2) return;
  op.subdiagonal[k] = op.factors(k + 1, k);
  // The block's own exchange is in this column already, and is about to be applied again.
  op.factors(k + 1, k) = op.factors(op.pivots[k + 1], k);
  op.factors(op.pivots[k + 1], k) = T(0);
}

template <class T>
Extent extent(const SolveBlockDiagonal<T>& op) {
  return {op.b.rows, op.b.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const SolveBlockDiagonal<T>& op, Index k, Index j) {
  const T first = on_diagonal(op.symmetry, op.factors(k, k));
  if (op.orders[k] == 1) {
    op.b(k, j) = op.b(k, j) / first;
  } else if (op.orders[k] == 2) {
    const T second = on_diagonal(op.symmetry, op.factors(k + 1, k + 1));
    PivotBlock<T>{op.symmetry, first, op.subdiagonal[k], second}.solve(op.b(k, j), op.b(k + 1, j));
  }
}

template <class T>
Teams teams(const FindSingularBlock<T>& /*op*/) {
  return {.count = 1, .threads = 1024};
}

template <class T>
LAPWING_KERNEL void run_team(const FindSingularBlock<T>& op, Team& team) {
  const Index order = op.factors.rows;
  const Index first = team.reduce(
      order, order,
      [&](Index k) { return op.orders[k] == 1 && !(abs1(op.factors(k, k)) > 0) ? k : order; },
      [](Index x, Index y) { return min(x, y); });
  team.once([&] { op.position[0] = first == order ? 0 : first + 1; });
}

const kernels::Registration registration{IndefiniteOperations{}};
const kernels::Registration placing{PanelPlacingOperations{}};

}  // namespace lapwing::op
