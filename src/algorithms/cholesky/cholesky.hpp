// Cholesky factorization, and solves with its factor. Only the named triangle is touched.
#pragma once

#include <utility>

#include "algorithms/common/block_mover.hpp"
#include "core/options.hpp"
#include "core/range.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// What makes the stored factor L.
constexpr Op as_lower(Uplo uplo) { return uplo == Uplo::lower ? Op::none : Op::adjoint; }

// Where a block of L is stored: for the upper triangle, its mirror image.
template <class Matrix>
Matrix block_of_l(Uplo uplo, Matrix a, Range rows, Range cols) {
  if (uplo == Uplo::upper) std::swap(rows, cols);
  return a.block(rows.first, cols.first, rows.count(), cols.count());
}

// Waits for the stream, and returns LAPACK's info. If that is positive, only the leading block of
// order info - 1 is defined, and row info of L up to the diagonal. `a` may also be just the first
// columns of a lower triangle, or the first rows of an upper one.
template <class T>
Index potrf(Stream& stream, Uplo uplo, DeviceView<T> a, BlockMover& mover = BlockMover::resident());

// b = inverse(A) b
template <class T>
void potrs(Stream& stream, Uplo uplo, DeviceInput<T> factor, DeviceView<T> b);

}  // namespace lapwing::algorithms
