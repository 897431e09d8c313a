// The bookkeeping of one level of divide and conquer, which is O(n log n) and runs on the host.
#pragma once

#include <vector>

#include "algorithms/tridiagonal/merge_plan.hpp"

namespace lapwing::algorithms {

// Each merge is the eigenproblem of diag(values) + coupling z z' in the basis of its two halves'
// eigenvectors. Deflation removes the columns that are eigenvectors already, to rounding error:
// those with a negligible z, and one of each pair with nearly equal values, after a rotation.
template <class R>
class Deflation : public MergePlan<R> {
 public:
  // `values` and `z` have an entry for each column; `off_diagonal` is the whole matrix's. For a
  // sloped matrix, rounding error is that of each value, and not of the largest.
  Deflation(op::Partition partition, const std::vector<R>& values, const std::vector<R>& z,
            const std::vector<R>& off_diagonal, bool is_sloped);

 private:
  using typename MergePlan<R>::Column;
  using typename MergePlan<R>::Support;

  void deflate(Index run, R coupling);
  bool rotate_together(Column& earlier, Column& later, R tolerance);

  bool is_sloped_;
  std::vector<Column> columns_;
  std::vector<Column> kept_;
  std::vector<Column> deflated_;
};

}  // namespace lapwing::algorithms
