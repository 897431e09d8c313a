// Prefix sums within a team (Hillis and Steele, Comm. ACM 29, 1986).
#pragma once

#include "kernel.hpp"
#include "solo.hpp"

namespace lapwing::kernels {

inline constexpr Index running_total_lanes = 512;

// The shared memory that one call takes.
template <class Value>
inline constexpr std::size_t running_total_bytes = 2 * running_total_lanes * sizeof(Value);

// Calls visit(i, before, total) for each i below the count, where `before` adds up the earlier
// terms and `total` all of them. Returns the total. A visit must not change any term.
template <class Term, class Visit>
LAPWING_KERNEL auto with_running_totals(Team& team, Index count, Term term, Visit visit) {
  using Value = decltype(term(count));
  const Index share = ceil_div(count, running_total_lanes);
  const Index lanes = ceil_div(count, share);
  const auto for_share = [&](Index lane, auto body) {
    for (Index i = lane * share; i < min((lane + 1) * share, count); ++i) body(i);
  };
  auto* sums = team.shared<Value>(running_total_lanes);
  auto* spare = team.shared<Value>(running_total_lanes);
  team.for_each(lanes, [&](Index lane) {
    Value sum{};
    for_share(lane, [&](Index i) { sum = sum + term(i); });
    sums[lane] = sum;
  });
  for (Index reach = 1; reach < lanes; reach *= 2) {
    team.for_each(lanes, [&](Index lane) {
      spare[lane] = lane < reach ? sums[lane] : sums[lane - reach] + sums[lane];
    });
    Value* const newer = spare;
    spare = sums;
    sums = newer;
  }
  const Value total = sums[lanes - 1];
  team.for_each(lanes, [&](Index lane) {
    Value before = lane == 0 ? Value{} : sums[lane - 1];
    for_share(lane, [&](Index i) {
      visit(i, before, total);
      before = before + term(i);
    });
  });
  return total;
}

template <class Term, class Visit>
LAPWING_KERNEL auto with_running_totals(Solo& solo, Index count, Term term, Visit visit) {
  const auto total = solo.sum(count, term);
  decltype(term(count)) before{};
  solo.for_each(count, [&](Index i) {
    visit(i, before, total);
    before = before + term(i);
  });
  return total;
}

}  // namespace lapwing::kernels
