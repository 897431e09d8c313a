// The device's share of one level of divide and conquer.
#pragma once

#include <vector>

#include "algorithms/tridiagonal/merge_plan.hpp"
#include "core/range.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Two matrices of the vectors' order.
template <class R>
struct MergeWorkspace {
  Scratch<R> basis;
  Scratch<R> vectors;

  MergeWorkspace(Stream& stream, Index n) : basis(stream, n, n), vectors(stream, n, n) {}
};

// What the host needs to plan a level.
template <class R>
struct MergeInput {
  std::vector<R> values;  // The eigenvalue or singular value of each column.
  std::vector<R> cuts;    // The entries of the vectors beside each merge's middle.

  // The leaves' vectors are the identity.
  static MergeInput of_leaves(const std::vector<R>& values) {
    return {values, std::vector<R>(values.size(), 1)};
  }
};

template <class R>
class MergeLevel {
 public:
  // Starts on the secular equations. `singular` is for the SVD.
  MergeLevel(Stream& stream, const MergePlan<R>& plan, bool singular);

  // The eigenvalue or singular value of each merged column. Waits for the stream.
  std::vector<R> values() const;
  // Those and the cuts of the updated q, for a single wait.
  MergeInput<R> next_input(DeviceView<R> q) const;

  // Turns q's blocks from the vectors of the halves into those of the merges. Of each merge's roots
  // only the wanted ones need get a vector.
  void update(op::SecularVectors kind, const std::vector<op::ColumnRotation<R>>& rotations,
              const MergeWorkspace<R>& workspace, DeviceView<R> q, Range wanted) const;

 private:
  void multiply(Index run, const MergeWorkspace<R>& workspace, DeviceView<R> q, Range wanted) const;

  Stream& stream_;
  const MergePlan<R>& plan_;
  Scratch<Index> lists_;  // The next five, which one copy brings.
  DeviceView<op::Merge> merges_;
  DeviceView<R> poles_;
  DeviceView<R> weights_;
  DeviceView<Index> sources_;
  DeviceView<Index> places_;
  Scratch<Index> origins_;
  Scratch<R> offsets_;
  Scratch<R> roots_and_cuts_;
};

}  // namespace lapwing::algorithms
