#include "device/operations/exchanges.hpp"

#include "kernel.hpp"

namespace lapwing::op {

template <class T>
LAPWING_KERNEL void exchange(T& x, T& y) {
  if (&x == &y) return;
  const T saved = x;
  x = y;
  y = saved;
}

template <class T>
Extent extent(const UndoColumnExchanges<T>& op) {
  return {op.a.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const UndoColumnExchanges<T>& op, Index i, Index /*j*/) {
  for (Index k = op.pivots.rows - 1; k >= 0; --k) exchange(op.a(i, k), op.a(i, op.pivots[k]));
}

template <class T>
Extent extent(const ApplyLaterExchanges<T>& op) {
  return {op.pivots.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const ApplyLaterExchanges<T>& op, Index column, Index /*j*/) {
  const Index first = column / op.panel_width * op.panel_width;
  const Index end = min(first + op.panel_width, op.pivots.rows);
  const Index origin = op.counts_from_panel ? first : 0;
  for (Index count = 1; column + count < end; ++count) {
    const Index step = op.undo ? end - count : column + count;
    exchange(op.l(step, column), op.l(origin + op.pivots[step], column));
  }
}

const kernels::Registration registration{ExchangeOperations{}};

}  // namespace lapwing::op
