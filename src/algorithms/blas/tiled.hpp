// Level-3 BLAS cut into tiles, so that the GPU computes while operands arrive and results leave.
// Each fetches what its operation reads, and sends the result home.
#pragma once

#include "algorithms/blas/triangle_update.hpp"
#include "algorithms/common/block_mover.hpp"
#include "device/operations/blas.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

template <class T>
void tiled_gemm(Stream& stream, BlockMover& mover, const op::Gemm<T>& whole);

template <class T>
void tiled_triangle_update(Stream& stream, BlockMover& mover, const TriangleUpdate<T>& whole);

template <class T>
void tiled_symm(Stream& stream, BlockMover& mover, const op::Symm<T>& whole);

template <class T>
void tiled_trmm(Stream& stream, BlockMover& mover, const op::Trmm<T>& whole);

template <class T>
void tiled_trsm(Stream& stream, BlockMover& mover, const op::Trsm<T>& whole);

}  // namespace lapwing::algorithms
