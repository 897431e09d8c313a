// Submits the levels of divide and conquer, for a tridiagonal eigenproblem or a bidiagonal SVD.
#pragma once

#include <span>
#include <vector>

#include "core/range.hpp"
#include "device/operations/merge.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// The device never waits for the host between levels. The host learns only the shapes of the large
// merges' products, while the device is still solving for their factors.
template <class R>
class Merges {
 public:
  // Does all but the last level's products. `left` is empty unless an SVD's left vectors are
  // wanted.
  Merges(Stream& stream, op::MergedMatrix<R> matrix, DeviceView<R> left, DeviceView<R> right);

  // Those of the columns. The device goes on with what `meanwhile` submits.
  std::vector<op::ColumnValue<R>> values(FunctionRef<void()> meanwhile) const;

  // Completes the vectors, or at least those in the given columns.
  void finish() const { multiply({0, level_.runs.n}); }
  void finish(std::span<const Index> columns) const;

 private:
  void solve_level();
  void form_factors(const op::MergedVectors<R>& vectors) const;
  void multiply(Range wanted) const;
  void multiply(const op::MergedVectors<R>& vectors, Range wanted) const;

  Stream& stream_;
  Scratch<R> basis_;
  Scratch<R> secular_;
  op::MergedVectors<R> left_;
  op::MergedVectors<R> right_;
  std::vector<device::Buffer> lists_;
  op::MergeLevel<R> level_{};
  bool has_merged_ = false;        // Not if the whole matrix is one leaf.
  std::vector<op::Merge> shapes_;  // Empty while the merges are small.
};

}  // namespace lapwing::algorithms
