// Measurements that tell a graded or split matrix from an ordinary one.
#pragma once

#include "core/range.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// The binary exponents of the largest entries in three parts of a row or column.
struct LineScale {
  // That of zero. A few of these can be added without overflow.
  static constexpr int none = -(1 << 20);

  int before = none;
  int diagonal = none;
  int after = none;
  int last_nonzero = 0;

  LAPWING_PORTABLE friend LineScale joined(LineScale x, LineScale y) {
    return {max(x.before, y.before), max(x.diagonal, y.diagonal), max(x.after, y.after),
            max(x.last_nonzero, y.last_nonzero)};
  }
};

// Measures the lines that cross the diagonal. `scales` has a column for each of those columns, and
// then, unless it ends there, one for each of those rows. A line is cut into as many equal parts as
// `scales` has rows. Entries further than `bandwidth` from the diagonal count as zeros, unread.
template <class T>
struct MeasureLineScales {
  DeviceView<const T> a;
  DeviceView<LineScale> scales;
  Index bandwidth;
};

// A vector of a split matrix lies in one block of rows, and blocks[i] is the block of row i.
template <class R>
struct VectorEnds {
  Index block_order;
  R smaller;  // The magnitude of its first or its last entry in that block.
};

// Finds the ends of each of those columns of `vectors`.
template <class R>
struct MeasureVectorEnds {
  DeviceView<const R> vectors;
  DeviceView<const Index> columns;
  DeviceView<const Range> blocks;
  DeviceView<VectorEnds<R>> ends;
};

using LineScaleOperations = device::InAllPrecisions<MeasureLineScales>;
using VectorEndOperations = device::InRealPrecisions<MeasureVectorEnds>;

}  // namespace lapwing::op
