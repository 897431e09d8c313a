#include "algorithms/schur/reorder.hpp"

#include <algorithm>
#include <utility>

#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE group_size{"trsen.group.block", 48};

}  // namespace

Reordering::Reordering(std::vector<bool> continues_block, const std::vector<Index>& selected)
    : continues_block_(std::move(continues_block)), chosen_(selected.size()) {
  for (std::size_t i = 0; i < selected.size(); ++i) {
    chosen_[i] = selected[i] != 0 ? 1 : 0;
    if (continues_block_[i]) chosen_[i] = chosen_[i - 1] |= chosen_[i];
  }
}

Index Reordering::chosen_count() const { return std::ranges::count(chosen_, 1); }

bool Reordering::run(Step step) {
  const Index n = std::ssize(chosen_);
  for (Index placed = 0;;) {
    while (placed < n && chosen_[placed] != 0) ++placed;
    Index group = 0;
    Index end = placed;
    for (Index i = placed; i < n && (group < group_size() || continues_block_[i]); ++i) {
      if (chosen_[i] == 0) continue;
      ++group;
      end = i + 1;
    }
    if (group == 0) return true;

    while (end > placed + group) {
      Index first = max(end - group - group_size(), placed);
      if (continues_block_[first]) --first;
      const std::span<int> chosen = std::span(chosen_).subspan(first, end - first);
      if (!step({first, end}, chosen)) return false;
      std::ranges::sort(chosen, std::ranges::greater{});
      end = first + std::ranges::count(chosen, 1);
    }
  }
}

}  // namespace lapwing::algorithms
