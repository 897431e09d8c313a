// One-stage reductions of a matrix that stays in the multiprocessors' shared memory, as far as it
// fits, and otherwise in the L2 cache. Its largest entry is near 1.
#pragma once

#include "device/backend.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// The columns are dealt out to thread blocks in turn. A tall matrix may leave some without any.
struct ColumnDeal {
  static constexpr Index most_rows = 2560;
  static constexpr Index most_share = 32;  // There is a block for every so many rows, at least.
  static constexpr std::size_t other_shared_bytes = 12 << 10;

  Index blocks;
  Index cached;  // Each block's last so many columns are in shared memory.

  bool suits(Index rows, Index cols) const {
    return rows <= min(most_rows, blocks * most_share) && cached >= 0 &&
           cached <= ceil_div(cols, blocks);
  }
};

// The first tau.rows steps of sytd2 on the lower triangle of a matrix that is stored in full. The
// rest of the matrix stays so, and the finished rows are undefined above the diagonal.
template <class T>
struct TridiagonalizeOnChip {
  DeviceView<T> a;
  DeviceView<T> tau;
  ColumnDeal deal;
};

// The first tau_q.rows steps of gebd2, on a matrix with no more columns than rows.
template <class T>
struct BidiagonalizeOnChip {
  DeviceView<T> a;
  DeviceView<T> tau_q;
  DeviceView<T> tau_p;
  ColumnDeal deal;
};

using OnChipTridiagonalOperations = device::InAllPrecisions<TridiagonalizeOnChip>;
using OnChipBidiagonalOperations = device::InAllPrecisions<BidiagonalizeOnChip>;

}  // namespace lapwing::op
