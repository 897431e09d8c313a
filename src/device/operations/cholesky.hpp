// Cholesky factorizations in one launch, for small matrices and diagonal blocks.
#pragma once

#include "device/backend.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// The vendor's potrf on a non-empty matrix. If info[0] is positive, only the leading block of order
// info[0] - 1 is defined, and the rest of the triangle may hold NaN. A NaN in the input may go
// unreported.
template <class T>
struct Potrf {
  Uplo uplo;
  DeviceView<T> a;
  DeviceView<int> info;
};

inline constexpr int cholesky_tile_order = 64;

// Ours, for GPUs with Hopper's double-precision tensor cores. The first pivot that is not positive
// leaves NaN on the diagonal. Only the leading block before it is defined, and the rest of that
// pivot's row of L. `a` may also be the first columns of a lower triangle, or the first rows of an
// upper one, in whole tiles.
template <class T>
struct FactorCholeskyTiles {
  Uplo uplo;
  DeviceView<T> a;
  DeviceView<int> info;  // Set to 0, so that either operation may serve for any block.

  static bool suits(const device::Properties& gpu) { return gpu.has_fp64_tensor_kernels; }
  // Entries are read 16 bytes at a time.
  static bool accepts(DeviceView<const T> a) {
    return columns_start_on(16, a) &&
           (a.rows == a.cols || min(a.rows, a.cols) % cholesky_tile_order == 0);
  }
};

using CholeskyOperations = device::InAllPrecisions<Potrf>;
using TiledCholeskyOperations = device::InAllPrecisions<FactorCholeskyTiles>;

}  // namespace lapwing::op
