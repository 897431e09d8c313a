// The part of a matrix that a routine references.
#pragma once

#include "core/options.hpp"
#include "core/scalar.hpp"

namespace lapwing {

// The entries (i, j) with -above <= i - j <= below: everything, a triangle, a trapezoid or a band.
struct Region {
  static constexpr Index unbounded = Index{1} << 60;

  Index below = unbounded;
  Index above = unbounded;
  // Marks a triangle of a Hermitian matrix, whose diagonal's imaginary parts are taken as zero.
  bool real_diagonal = false;

  static constexpr Region all() { return {}; }
  static constexpr Region lower(Index superdiagonals = 0) { return {unbounded, superdiagonals}; }
  static constexpr Region upper(Index subdiagonals = 0) { return {subdiagonals, unbounded}; }
  static constexpr Region strictly(Uplo uplo) { return triangle(uplo, Diag::unit); }
  static constexpr Region triangle(Uplo uplo, Diag diag = Diag::stored) {
    const Index extra = diag == Diag::unit ? -1 : 0;
    return uplo == Uplo::lower ? lower(extra) : upper(extra);
  }
  static constexpr Region hermitian(Uplo uplo) {
    return {triangle(uplo).below, triangle(uplo).above, true};
  }

  LAPWING_PORTABLE constexpr bool contains(Index i, Index j) const {
    return i - j <= below && j - i <= above;
  }
  constexpr bool covers(Index rows, Index cols) const {
    return contains(rows - 1, 0) && contains(0, cols - 1);
  }
  LAPWING_PORTABLE constexpr bool is_real_at(Index i, Index j) const {
    return real_diagonal && (i - j == below || j - i == above);
  }
  // Column j of a matrix with `rows` rows holds the rows [first_row, end_row) of the region.
  LAPWING_PORTABLE constexpr Index first_row(Index j, Index rows) const {
    return min(max(j - above, 0), rows);
  }
  LAPWING_PORTABLE constexpr Index end_row(Index j, Index rows) const {
    return min(max(j + below + 1, 0), rows);
  }
  // The same entries, seen from a block whose first entry is (row, col).
  LAPWING_PORTABLE constexpr Region from(Index row, Index col) const {
    return {below - (row - col), above + (row - col), real_diagonal};
  }
};

}  // namespace lapwing
