// Triangular Sylvester equations, solved in tiles from the bottom left corner to the top right.
#pragma once

#include <limits>

#include "device/operation.hpp"

namespace lapwing::op {

// One equation in one unknown matrix, or a pair in two. Term t on the left is A_t X, and on the
// right sign X B_t. The matrices of each kind stand side by side.
//
//   One:       A X + sign X B = C
//   A pair:    A_0 R + sign L B_0 = C_0,  A_1 R + sign L B_1 = C_1
//   Adjoint:   A_0 R + A_1 L = C_0,       sign (R B_0 + L B_1) = C_1
struct SylvesterForm {
  int count;
  bool is_adjoint;
  int sign;

  LAPWING_PORTABLE int left_equation(int term) const { return is_adjoint ? 0 : term; }
  LAPWING_PORTABLE int left_unknown(int term) const { return is_adjoint ? term : 0; }
  LAPWING_PORTABLE int right_equation(int term) const { return is_adjoint ? count - 1 : term; }
  LAPWING_PORTABLE int right_unknown(int term) const { return is_adjoint ? term : count - 1; }
};

// Rows or columns, cut into diagonal blocks of one or two lines, and those into tiles.
struct SylvesterCuts {
  static constexpr int widest_tile = 32;
  // The table's columns. It has a row for each line, and one for the end.
  enum Column : int { tile_starts, block_starts, blocks_of_lines, tiles_of_lines, columns };

  DeviceView<const int> table;
  Index tiles;

  LAPWING_PORTABLE Index lines() const { return table.rows - 1; }
  LAPWING_PORTABLE int tile_start(Index tile) const { return table(tile, tile_starts); }
  LAPWING_PORTABLE int block_start(Index block) const { return table(block, block_starts); }
  LAPWING_PORTABLE int block_of(Index line) const { return table(line, blocks_of_lines); }
  LAPWING_PORTABLE int tile_of(Index line) const { return table(line, tiles_of_lines); }
};

// A tile of the solution is its stored entries times 2^exponent.
struct SylvesterTile {
  int exponent;
  int top;        // The binary exponent of the largest stored entry.
  int perturbed;  // Whether a pivot was too small, and was replaced.
};

// Stored entries stay below 2 to this power. With coefficients near 1 at most, that leaves room for
// their sums, and for a division by epsilon.
template <class T>
inline constexpr int sylvester_ceiling =
    std::numeric_limits<Real<T>>::max_exponent - std::numeric_limits<Real<T>>::digits - 44;

// Solves the tiles that lie `wave` steps from the corner. Counted from there, tiles form groups of
// `group` each way. A tile subtracts what its own group and the one before contribute; the
// contributions of earlier groups must have been subtracted already.
template <class T>
struct SolveSylvesterTiles {
  SylvesterForm form;
  SylvesterCuts rows;
  SylvesterCuts cols;
  Index wave;
  Index group;
  // As in LAPACK, a system of four unknowns, or of a pair, is judged by its own entries, down to
  // the floor. Any other has the common limit.
  Real<T> common_least_pivot;
  Real<T> pivot_floor;
  DeviceView<const T> a;
  DeviceView<const T> b;
  DeviceView<T> x;
  DeviceView<SylvesterTile> tiles;
};

// Multiplies each tile of x by 2^(its own exponent + exponent).
template <class T>
struct UnifySylvesterScales {
  SylvesterCuts rows;
  SylvesterCuts cols;
  DeviceView<const SylvesterTile> tiles;
  int exponent;
  DeviceView<T> x;
};

using SylvesterOperations = device::InAllPrecisions<SolveSylvesterTiles, UnifySylvesterScales>;

}  // namespace lapwing::op
