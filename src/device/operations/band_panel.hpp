// The short steps between a band reduction's large products, fused to save launches.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// v = source and scaled = source t, for an upper triangular t.
template <class T>
struct SpreadReflectors {
  DeviceView<const T> source;
  DeviceView<const T> t;
  DeviceView<T> v;
  DeviceView<T> scaled;
};

// w = w - v overlap / 2, and then swapped = [w v].
template <class T>
struct FinishHermitianPanel {
  DeviceView<const T> v;
  DeviceView<const T> overlap;
  DeviceView<T> w;
  DeviceView<T> swapped;
};

using BandPanelOperations = device::InAllPrecisions<SpreadReflectors, FinishHermitianPanel>;

}  // namespace lapwing::op
