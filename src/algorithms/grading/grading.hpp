// How far a matrix's small entries can stay clear of the rounding errors of its large ones.
//
// Step k of a Householder reduction errs in proportion to the part of the matrix from (k, k) on. So
// if the entries fall along the diagonal, small eigenvalues and singular values keep their own
// accuracy. They also do in a block that is split from the rest, and in a matrix that needs no
// reduction. Small entries in any other arrangement are mixed with large ones, in LAPACK too.
#pragma once

#include <limits>
#include <vector>

#include "device/stream.hpp"

namespace lapwing::algorithms {

// Sizes are compared in bits: the binary logarithm of their ratio.
struct Grading {
  static constexpr Index no_block = std::numeric_limits<Index>::max();

  // Tridiagonal, or narrower.
  bool is_narrow = true;
  // The most that the entries of one block fall, less the most that they rise again.
  int fall = 0;
  // The most that they rise, where a reduction would mix them.
  int rise = 0;
  // The order of the smallest block that falls by more than ordinary matrices do.
  Index smallest_graded_block = no_block;
  // Whether a block falls by most of the precision's digits, or spans still more in any order.
  bool is_vast = false;
  // Whether whole blocks differ by that much.
  bool has_uneven_blocks = false;
  // From the largest entry to the end of the deepest fall.
  int depth = 0;
  // From the largest entry to the smallest row or column that is not zero, wherever it is.
  int line_spread = 0;

  bool is_graded() const { return smallest_graded_block != no_block; }
  bool falls_steadily() const { return is_graded() && rise <= 6; }
};

enum class Shape : char { general, hermitian };

// One pass over the matrix, of which both sides of the band are stored. Waits for the stream.
template <class T>
Grading measure_grading(Stream& stream, DeviceInput<T> a, Shape shape = Shape::general,
                        Index bandwidth = Region::unbounded);

// The same for a tridiagonal matrix, or if its shape is general, a bidiagonal one.
template <class R>
Grading band_grading(const std::vector<R>& diagonal, const std::vector<R>& off_diagonal,
                     Shape shape);

}  // namespace lapwing::algorithms
