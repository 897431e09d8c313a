// The multishift QR iteration on a Hessenberg matrix, with chains of small bulges (Braman, Byers
// and Mathias, SIAM J. Matrix Anal. Appl. 23, 2002).
#pragma once

#include "core/range.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// Row i of `band` receives h(i, i - 1), h(i, i) and h(i - 1, i), with zeros for those that lack.
template <class T>
struct ReadBand {
  DeviceView<const T> h;
  DeviceView<T> band;
};

// Two matrices of a window's order must fit in a team's shared memory.
template <class T>
inline constexpr int most_bulges_per_chain = sizeof(T) == 16 ? 6 : 8;

// Where a sweep's bulges are during one round. Each carries two shifts and stands three rows behind
// the one before. A chain of them moves half way down a window on the diagonal, and the windows of
// successive chains adjoin.
struct BulgeChains {
  Index first;  // The rows [first, end) are the unreduced block.
  Index end;
  Index bulges;
  Index per_chain;
  Index round;

  LAPWING_PORTABLE Index count() const { return ceil_div(bulges, per_chain); }
  LAPWING_PORTABLE Index steps() const { return 3 * per_chain; }
  LAPWING_PORTABLE Index widest() const { return 2 * steps(); }
  // The first row of a chain's leading bulge as the round starts, which may be outside the block.
  LAPWING_PORTABLE Index head(Index chain) const { return first + (round - 2 * chain) * steps(); }
  // Also for the places before the first chain and after the last.
  LAPWING_PORTABLE Range window(Index chain) const {
    const Index start = head(chain) - steps() + 3;
    return {min(max(start, first), end), min(max(start + widest(), first), end)};
  }
  LAPWING_PORTABLE bool is_under_way(Index chain) const {
    return chain >= 0 && chain < count() && head(chain) >= first && window(chain).first + 1 < end;
  }
  // The rows and columns that the next round may need.
  LAPWING_PORTABLE Range near() const { return {window(count()).first, window(-1).end}; }
  LAPWING_PORTABLE bool finished() const { return window(count() - 1).first + 1 >= end; }
};

// Moves each chain through its window, and records the window's transformation. Column c of
// `transforms` holds that of chain c, as a square matrix of the widest order.
//
// Meanwhile other teams apply the previous round's transformations to all that is not near: the
// rows of h above, its columns to the right, and z.
template <class T>
struct ChaseBulges {
  BulgeChains chains;
  DeviceView<const Complex<Real<T>>> shifts;
  DeviceView<T> h;
  DeviceView<T> z;
  DeviceView<T> transforms;
  DeviceView<const T> previous;
};

// Applies a round's transformations to the near part of h, outside the windows themselves.
template <class T>
struct UpdateNearWindows {
  BulgeChains chains;
  DeviceView<const T> transforms;
  DeviceView<T> h;
};

using MultishiftOperations = device::InAllPrecisions<ReadBand, ChaseBulges, UpdateNearWindows>;

}  // namespace lapwing::op
