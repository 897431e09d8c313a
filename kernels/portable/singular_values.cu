#include "device/operations/singular_values.hpp"

#include "core/quick_quotient.hpp"
#include "kernel.hpp"
#include "ordinal.hpp"
#include "unroll.hpp"

namespace lapwing::op {
namespace {

// Sylvester's inertia of [0 B; B' 0] - x I, permuted to tridiagonal form. Its rounding errors are
// small relative changes to B (Demmel and Kahan, SIAM J. Sci. Stat. Comput. 11, 1990). A zero pivot
// gives an infinite one next, from which the recurrence recovers.
template <class R>
LAPWING_KERNEL Index count_values_below(const BisectSingularValues<R>& op, R x) {
  constexpr int batch = 8;
  const Index n = op.d.rows;
  R pivot = -x;
  int negative = 1;
  const auto eliminate = [&](R entry) {
    pivot = entry == 0 ? -x : -x - entry / pivot * entry;
    negative += pivot < 0 ? 1 : 0;
  };
  // A shorter chain, for a batch of rows. Any of the special cases ends it in NaN.
  const auto try_quickly = [&](Index first) {
    R entries[2 * batch];
    LAPWING_UNROLL
    for (int q = 0; q < batch; ++q) {
      entries[2 * q] = op.e(first + q - 1, 0);
      entries[2 * q + 1] = op.d(first + q, 0);
    }
    R last = pivot;
    int found = 0;
    LAPWING_UNROLL
    for (const R entry : entries) {
      last = -x - quick_quotient(entry, last) * entry;
      found += last < 0 ? 1 : 0;
    }
    if (std::isnan(last)) return false;
    pivot = last;
    negative += found;
    return true;
  };
  eliminate(op.d(0, 0));
  for (Index first = 1; first < n; first += batch) {
    if (first + batch <= n && try_quickly(first)) continue;
    for (Index i = first; i < min(first + batch, n); ++i) {
      eliminate(op.e(i - 1, 0));
      eliminate(op.d(i, 0));
    }
  }
  return negative - n;
}

// In the order of their bits, the value is at least `low` and below `high`, or else it underflows.
struct OrdinalBracket {
  Index low;
  Index high;

  LAPWING_KERNEL bool is_open() const { return high - low > 1; }
  LAPWING_KERNEL Index point(Index probe, Index probes) const {
    return min(low + (probe + 1) * ceil_div(high - low, probes + 1), high);
  }
};

constexpr int threads = 64;

}  // namespace

template <class R>
Teams teams(const BisectSingularValues<R>& op) {
  return {.count = ceil_div(op.d.rows, threads / op.probes),
          .threads = threads,
          .shared_bytes = threads * (sizeof(OrdinalBracket) + sizeof(int))};
}

// All values try the same points until they part, so they come out in order whatever the rounding.
template <class R>
LAPWING_KERNEL void run_team(const BisectSingularValues<R>& op, Team& team) {
  const Index first = team.index() * (threads / op.probes);
  const Index count = min(threads / op.probes, op.d.rows - first);
  OrdinalBracket* const brackets = team.shared<OrdinalBracket>(threads);
  int* const is_above = team.shared<int>(threads);
  const Index underflow = kernels::ordinal_of(R{safe_minimum<R>}) - 1;
  team.for_each(count, [&](Index k) {
    brackets[k] = {underflow, kernels::ordinal_of(R{largest_finite<R>})};
  });
  while (team.sum(count, [&](Index k) { return brackets[k].is_open() ? 1 : 0; }) > 0) {
    team.for_each(count * op.probes, [&](Index trial) {
      const Index k = trial / op.probes;
      const Index point = brackets[k].point(trial % op.probes, op.probes);
      is_above[trial] =
          point == brackets[k].high ||
          count_values_below(op, kernels::number_at<R>(point)) >= op.d.rows - first - k;
    });
    team.for_each(count, [&](Index k) {
      const OrdinalBracket old = brackets[k];
      Index probe = 0;
      while (probe < op.probes && is_above[k * op.probes + probe] == 0) ++probe;
      brackets[k] = {old.point(probe - 1, op.probes), old.point(probe, op.probes)};
    });
  }
  team.for_each(count, [&](Index k) {
    const Index low = brackets[k].low;
    op.values[first + k] = low == underflow ? 0 : kernels::number_at<R>(low);
  });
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
