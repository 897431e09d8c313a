// A panel of a factorization with symmetric pivoting, in the lower triangle: L D L' or Cholesky's.
#pragma once

#include "device/operations/blas.hpp"

namespace lapwing::op {

enum class Pivoting : char { bunch_kaufman, rook, cholesky };

template <class T>
struct PivotingRule {
  Symmetry symmetry;
  Pivoting pivoting;
  bool last_of_ties = false;  // Which of equal entries becomes the pivot.
  Real<T> negligible = 0;     // Cholesky's stops at a pivot, after the first, that is no larger.
};

inline constexpr Index widest_symmetric_panel = 128;
inline constexpr Index most_symmetric_panel_blocks = 128;

// A block of order 2 may end one column beyond `width`, and the next panel then skips its first
// column. So the host can queue every panel without knowing any pivot.
template <class T>
struct SymmetricPanel {
  PivotingRule<T> rule;
  Index origin;  // The first row of `a` in the whole matrix.
  Index width;
  DeviceView<T> a;  // Everything that earlier panels have left.
  // The columns eliminated before this panel and after it. The first is not read at the origin 0.
  DeviceView<Index> bounds;
  // These have the rows of `a`, in their order before the panel.
  DeviceView<int> places;  // Where the exchanges take each row.
  DeviceView<T> l;
  DeviceView<T> w;  // l D
  // Each column of the factors, with the exchanges up to its own step.
  DeviceView<T> finished;

  LAPWING_PORTABLE int first_column() const {
    return origin == 0 ? 0 : static_cast<int>(bounds[0] - origin);
  }
};

// Chooses the pivots and computes the panel, in one launch. It leaves `a` as it was.
template <class T>
struct FactorSymmetricPanel {
  SymmetricPanel<T> panel;
  DeviceView<T> candidates;  // Room for two columns.
  DeviceView<Index> pivots;  // As in algorithms::BlockPivots, from the origin on.
  DeviceView<Index> orders;
  Index blocks;  // The most thread blocks to use.
};

// Makes the panel's exchanges in the rest of `a`, and puts its columns there. The rest is then
// brought up to date by subtracting l w'.
template <class T>
struct PlaceSymmetricPanel {
  SymmetricPanel<T> panel;
  DeviceView<T> l;
  DeviceView<T> w;
};

using SymmetricPanelOperations = device::InAllPrecisions<FactorSymmetricPanel>;
using PanelPlacingOperations = device::InAllPrecisions<PlaceSymmetricPanel>;

}  // namespace lapwing::op
