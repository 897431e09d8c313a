// A set of integers, stored as ranges that do not touch.
#pragma once

#include <iterator>
#include <map>
#include <vector>

#include "core/range.hpp"

namespace lapwing {

constexpr Range overlap(Range x, Range y) { return {max(x.first, y.first), min(x.end, y.end)}; }

class SpanSet {
 public:
  void add(Range span) {
    if (span.empty()) return;
    for (auto next = first_reaching(span.first); next != ends_.end() && next->first <= span.end;) {
      span = {min(span.first, next->first), max(span.end, next->second)};
      next = ends_.erase(next);
    }
    ends_.emplace(span.first, span.end);
  }

  // Removes and returns the members within `wanted`.
  std::vector<Range> take(Range wanted) {
    std::vector<Range> met;
    for (auto next = first_reaching(wanted.first + 1);
         next != ends_.end() && next->first < wanted.end; next = ends_.erase(next)) {
      met.push_back({next->first, next->second});
    }
    if (met.empty()) return met;
    add({met.front().first, wanted.first});
    add({wanted.end, met.back().end});
    for (Range& span : met) span = overlap(span, wanted);
    return met;
  }

 private:
  // The first range whose end is not below the position.
  std::map<Index, Index>::iterator first_reaching(Index position) {
    const auto after = ends_.upper_bound(position);
    const bool reaches = after != ends_.begin() && std::prev(after)->second >= position;
    return reaches ? std::prev(after) : after;
  }

  std::map<Index, Index> ends_;  // By the range's first member.
};

}  // namespace lapwing
