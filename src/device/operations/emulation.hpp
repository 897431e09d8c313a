// The steps around the integer products by which a double-precision product is emulated.
// docs/emulation.md has the method and its error bound.
//
// A line is a row of the left factor or a column of the right one. A plane is a matrix of bytes
// with a column for each line. The first plane holds the entries' magnitudes, and the others
// residues.
#pragma once

#include <cstdint>

#include "device/operation.hpp"

namespace lapwing::op {

// A complex number has two residues for each modulus.
template <class T>
inline constexpr int residue_planes = is_complex<T> ? 2 * 16 : 15;

// The moduli have bits enough for sums of this many terms to pass the guard.
inline constexpr Index deepest_emulated_sum = 16384;

// A factor's lines, which are its columns or its rows.
template <class T>
struct FactorLines {
  DeviceView<const T> matrix;
  bool are_columns;
  bool is_conjugated;

  LAPWING_PORTABLE Index count() const { return are_columns ? matrix.cols : matrix.rows; }
  LAPWING_PORTABLE Index depth() const { return are_columns ? matrix.rows : matrix.cols; }
  LAPWING_PORTABLE T stored(Index line, Index k) const {
    return are_columns ? matrix(k, line) : matrix(line, k);
  }
};

// A line is multiplied by 2^exponent and rounded to integers. The sizes are those after scaling.
struct IntegerScale {
  int exponent;
  float sum;  // Of the magnitudes.
  float largest;
  float unit;  // Of the plane of magnitudes. It is NaN for a line that cannot be emulated.
  int first;   // The entries outside [first, end) are zero.
  int end;
};

template <class T>
struct ChooseIntegerScales {
  FactorLines<T> lines;
  DeviceView<IntegerScale> scales;
};

// The planes lie side by side, and are padded with zeros.
template <class T>
struct SplitIntoResidues {
  FactorLines<T> lines;
  DeviceView<const IntegerScale> scales;
  DeviceView<std::int8_t> planes;
};

// A tile of the result, which is judged in square cells.
struct EmulatedTile {
  DeviceView<const IntegerScale> rows;
  DeviceView<const IntegerScale> cols;
  Region region;
  Index cell;
};

// Counts the entries in each cell that a line cannot be emulated for or, if it `is_guarded`, whose
// error might exceed the bound. `magnitudes` is the product of the first planes.
template <class T>
struct JudgeCells {
  EmulatedTile tile;
  DeviceView<const std::int32_t> magnitudes;
  bool is_guarded;
  DeviceView<int> failures;
};

// c = alpha A B + beta c in the cells without failures, from the products of the residues.
template <class T>
struct Recombine {
  EmulatedTile tile;
  DeviceView<const std::int32_t> products;
  DeviceView<const int> failures;
  T alpha;
  T beta;
  DeviceView<T> c;
};

template <template <class> class... Operations>
using InDoublePrecisions = device::List<Operations<double>..., Operations<ComplexDouble>...>;
using EmulationOperations =
    InDoublePrecisions<ChooseIntegerScales, SplitIntoResidues, JudgeCells, Recombine>;

}  // namespace lapwing::op
