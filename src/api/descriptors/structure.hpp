// The matrix that an array holds, as the tables' `holds` clause describes it.
#pragma once

#include "core/region.hpp"

namespace lapwing::api {

struct Structure {
  enum class Storage : char { full, band, packed };

  Storage storage = Storage::full;
  // The entries that band or packed storage has. In full storage the others are zeros.
  // Here `real_diagonal` speaks of the main diagonal alone.
  Region region = Region::all();
  Index rows = 0;  // Of the matrix, and not of its array.
  Index cols = 0;
  Index diagonal_row = 0;  // Of a band's array.

  // Where the matrix's entry (i, j) lies in an array with that leading dimension.
  constexpr Index offset(Index i, Index j, Index ld) const {
    if (storage == Storage::full) return i + j * ld;
    if (storage == Storage::band) return diagonal_row + i - j + j * ld;
    return region.above > 0 ? i + j * (j + 1) / 2 : i + j * (2 * rows - j - 1) / 2;
  }
};

}  // namespace lapwing::api
