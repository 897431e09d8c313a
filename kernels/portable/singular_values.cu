#include "device/operations/singular_values.hpp"

#include "kernel.hpp"
#include "ordinal.hpp"

namespace lapwing::op {
namespace {

// Sylvester's inertia of [0 B; B' 0] - x I, permuted to tridiagonal form. Its rounding errors are
// small relative changes to B (Demmel and Kahan, SIAM J. Sci. Stat. Comput. 11, 1990). A zero pivot
// gives an infinite one next, from which the recurrence recovers.
template <class R>
LAPWING_KERNEL Index count_values_below(const BisectSingularValues<R>& op, R x) {
  const Index n = op.d.rows;
  R pivot = -x;
  Index negative = 1;
  const auto eliminate = [&](R entry) {
    pivot = entry == 0 ? -x : -x - entry / pivot * entry;
    negative += pivot < 0 ? 1 : 0;
  };
  eliminate(op.d(0, 0));
  for (Index i = 1; i < n; ++i) {
    eliminate(op.e(i - 1, 0));
    eliminate(op.d(i, 0));
  }
  return negative - n;
}

}  // namespace

template <class R>
Teams teams(const BisectSingularValues<R>& op) {
  return {.count = op.d.rows, .threads = 32};
}

template <class R>
LAPWING_KERNEL void run_team(const BisectSingularValues<R>& op, Team& team) {
  const Index rank = op.d.rows - 1 - team.index();
  // The value is at least `low` and below `high`, or else it underflows.
  const Index underflow = kernels::ordinal_of(R{safe_minimum<R>}) - 1;
  Index low = underflow;
  Index high = kernels::ordinal_of(R{largest_finite<R>});
  while (high - low > 1) {
    const Index stride = ceil_div(high - low, op.probes + 1);
    const auto bound = [&](Index probe) {
      const Index point = min(low + (probe + 1) * stride, high);
      return count_values_below(op, kernels::number_at<R>(point)) > rank ? point : high;
    };
    high = team.reduce(op.probes, high, bound, [](Index a, Index b) { return min(a, b); });
    low += (high - low - 1) / stride * stride;
  }
  team.once([&] { op.values[team.index()] = low == underflow ? 0 : kernels::number_at<R>(low); });
}

template <class T>
Extent extent(const DivideRows<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const DivideRows<T>& op, Index i, Index j) {
  op.a(i, j) = op.a(i, j) / op.divisors[i];
}

namespace {
const kernels::Registration values{SingularValueOperations{}};
const kernels::Registration pseudoinverse{PseudoinverseOperations{}};
}  // namespace

}  // namespace lapwing::op
