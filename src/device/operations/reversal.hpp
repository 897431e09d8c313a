// Turning a matrix end for end.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Reverses the order of the rows and of the columns, in place.
template <class T>
struct Reverse {
  DeviceView<T> a;
};

// The same for the rows alone.
template <class T>
struct ReverseRows {
  DeviceView<T> a;
};

using ReversalOperations = device::InAllPrecisions<Reverse, ReverseRows>;

}  // namespace lapwing::op
