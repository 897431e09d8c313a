// Partial pivoting: row exchanges, and the steps for a column too tall to be a strip.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

inline constexpr Index most_exchanges = 512;

// laswp, for at most most_exchanges steps. Step k exchanges rows first_row + k and
// pivots[k] - origin of a.
template <class T>
struct ExchangeRows {
  DeviceView<T> a;
  DeviceView<const Index> pivots;
  Index origin = 0;
  Index first_row = 0;
  bool backward = false;
};

// For each of several shares of a column, the row of its first largest entry.
template <class T>
struct NominatePivots {
  DeviceView<const T> column;
  DeviceView<Index> nominees;
};

// Sets pivot[0] to the row of the first largest nominee, plus origin.
template <class T>
struct ElectPivot {
  DeviceView<const T> column;
  DeviceView<const Index> nominees;
  DeviceView<Index> pivot;
  Index origin;
};

// Divides the entries below the first by the first, unless that is zero.
template <class T>
struct DivideByPivot {
  DeviceView<T> column;
};

using PivotingOperations =
    device::InAllPrecisions<ExchangeRows, NominatePivots, ElectPivot, DivideByPivot>;

}  // namespace lapwing::op
