// Kressner's blocked reordering (ACM TOMS 32, 2006): the chosen eigenvalues rise in groups, through
// windows that the host reorders. This is the plan, which serves a matrix and a pencil alike.
#pragma once

#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "core/range.hpp"

namespace lapwing::algorithms {

class Reordering {
 public:
  // Moves a window's chosen rows to its top, and returns whether it could.
  using Step = FunctionRef<bool(Range window, std::span<const int> chosen)>;

  // A 2 x 2 block is chosen if either of its rows is selected.
  Reordering(std::vector<bool> continues_block, const std::vector<Index>& selected);

  Index chosen_count() const;
  // Stops at the first step that fails, and returns false.
  bool run(Step step);
  // A step reports this for each row but its first, since an exchange can split a block.
  void set_continues_block(Index row, bool continues) { continues_block_[row] = continues; }

 private:
  std::vector<bool> continues_block_;
  std::vector<int> chosen_;
};

}  // namespace lapwing::algorithms
