#include "device/operations/bisection.hpp"

#include "kernel.hpp"
#include "ordinal.hpp"

namespace lapwing::op {
namespace {

constexpr int threads = 64;

// Halving takes no more rounds than this from the widest bracket to the narrowest.
template <class R>
constexpr int round_limit = std::numeric_limits<R>::max_exponent -
                            std::numeric_limits<R>::min_exponent + std::numeric_limits<R>::digits;

template <class R>
struct Interval {
  R lower;
  R upper;

  LAPWING_KERNEL R point(Index p, Index points) const {
    return lower + (upper - lower) * static_cast<R>(p + 1) / static_cast<R>(points + 1);
  }
  // Even steps would take a round for each power of two above a tiny eigenvalue, and a thousand
  // for one that is zero. So near zero the steps are even among the floating-point numbers.
  LAPWING_KERNEL R trial(Index p, Index points) const {
    const R far = max(std::fabs(lower), std::fabs(upper));
    if (far * far > epsilon<R> || upper - lower < far / 2) return point(p, points);
    const Index first = kernels::ordinal_of(lower);
    const Index stride = (kernels::ordinal_of(upper) - first) / (points + 1);
    return kernels::number_at<R>(first + (p + 1) * stride);
  }
  LAPWING_KERNEL bool is_wider_than(R tolerance) const {
    return upper - lower > max(tolerance, epsilon<R> * max(std::fabs(lower), std::fabs(upper)));
  }
};

}  // namespace

template <class R>
Teams teams(const Multisect<R>& op) {
  return {.count = ceil_div(op.brackets.size(), threads / op.points),
          .threads = threads,
          .shared_bytes = threads * (sizeof(Interval<R>) + sizeof(R) + sizeof(int))};
}

template <class R>
LAPWING_KERNEL void run_team(const Multisect<R>& op, Team& team) {
  const Index share = threads / op.points;
  const Index first = team.index() * share;
  const Index count = min(share, op.brackets.size() - first);
  Interval<R>* const intervals = team.shared<Interval<R>>(threads);
  R* const trials = team.shared<R>(threads);
  int* const is_above = team.shared<int>(threads);
  const auto is_open = [&](Index k) {
    return intervals[k].is_wider_than(op.brackets[first + k].tolerance);
  };

  team.for_each(count, [&](Index k) {
    intervals[k] = {op.brackets[first + k].lower, op.brackets[first + k].upper};
  });
  for (int round = 0; round < round_limit<R>; ++round) {
    if (team.sum(count, [&](Index k) { return is_open(k) ? 1 : 0; }) == 0) break;
    team.for_each(count * op.points, [&](Index trial) {
      const Index k = trial / op.points;
      if (!is_open(k)) return;
      const Bracket<R> bracket = op.brackets[first + k];
      trials[trial] = intervals[k].trial(trial % op.points, op.points);
      is_above[trial] = sturm_count(op.diagonal, op.squares, bracket.first, bracket.end,
                                    op.smallest_pivot, trials[trial]) > bracket.rank;
    });
    team.for_each(count, [&](Index k) {
      if (!is_open(k)) return;
      for (Index trial = k * op.points; trial < (k + 1) * op.points; ++trial) {
        if (is_above[trial] != 0) {
          intervals[k].upper = trials[trial];
          break;
        }
        intervals[k].lower = trials[trial];
      }
    });
  }
  team.for_each(count, [&](Index k) {
    // The lower end is excluded, and the middle of two adjacent numbers may round to it.
    const R middle = intervals[k].point(0, 1);
    op.values[first + k] = middle > intervals[k].lower ? middle : intervals[k].upper;
  });
}

namespace {
const kernels::Registration registration{BisectionOperations{}};
}  // namespace

}  // namespace lapwing::op
