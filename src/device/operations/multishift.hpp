// The multishift QR iteration on a Hessenberg matrix, with chains of small bulges (Braman, Byers
// and Mathias, SIAM J. Matrix Anal. Appl. 23, 2002).
#pragma once

#include <array>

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
  Index count;  // Of chains. The last may be short.
  Index round;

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
    return chain >= 0 && chain < count && head(chain) >= first && window(chain).first + 1 < end;
  }
  // The rows and columns that the next round may need.
  LAPWING_PORTABLE Range near() const { return {window(count).first, window(-1).end}; }
  LAPWING_PORTABLE bool finished() const { return window(count - 1).first + 1 >= end; }

  LAPWING_PORTABLE BulgeChains after(Index rounds) const {
    return {first, end, bulges, per_chain, count, round + rounds};
  }
  // Whether this sweep's near part is clear of that one's, whose last round's updates are pending.
  bool may_follow(const BulgeChains& ahead) const {
    return near().end <= ahead.after(-1).near().first;
  }
  // The last one only completes the updates of the one before.
  Index rounds_left() const {
    Index rounds = 1;
    while (!after(rounds - 1).finished()) ++rounds;
    return rounds;
  }
};

template <class T>
struct Sweep {
  BulgeChains chains;
  DeviceView<const Complex<Real<T>>> shifts;
  // The windows' transformations: a column, for a square of the widest order, for each chain in the
  // even rounds and in the odd. Only a pencil has others from the right.
  DeviceView<T> left;
  DeviceView<T> right;
};

// Sweeps that move so many rounds down one block together. Each may follow the one before.
template <class T>
struct SweepsInFlight {
  static constexpr int most = 4;

  std::array<Sweep<T>, most> sweeps = {};
  int count = 0;
  Index rounds = 0;
};

// Those rounds, in one launch. In a round, each chain moves through its window, and records the
// window's transformation. Meanwhile other teams apply the previous round's to the far part of h:
// the rows above, and the columns to the right. The near part and z are updated between this
// round's chase and the next.
template <class T>
struct ChaseBulges {
  static constexpr int thread_limit = 512;  // Fewer teams that spill no registers are faster.

  SweepsInFlight<T> flight;
  DeviceView<T> h;
  DeviceView<T> z;
};

using MultishiftOperations = device::InAllPrecisions<ReadBand, ChaseBulges>;

}  // namespace lapwing::op
