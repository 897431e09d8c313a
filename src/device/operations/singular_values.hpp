// Singular values: of an upper bidiagonal matrix whose largest entry is near 1, and as divisors.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// The singular values in descending order, each to high relative accuracy. Each round of the search
// for a value tries `probes` points at once.
template <class R>
struct BisectSingularValues {
  static constexpr Index most_probes = 32;

  DeviceView<const R> d;
  DeviceView<const R> e;
  DeviceView<R> values;
  Index probes;
};

// Divides row i by divisors[i].
template <class T>
struct DivideRows {
  DeviceView<const Real<T>> divisors;
  DeviceView<T> a;
};

using SingularValueOperations = device::InRealPrecisions<BisectSingularValues>;
using PseudoinverseOperations = device::InAllPrecisions<DivideRows>;

}  // namespace lapwing::op
