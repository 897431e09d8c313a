// The back-transformation of a bulge chase.
#pragma once

#include "device/operations/sweep_reflectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// c = Q c. May need a copy of c as workspace.
template <class T>
void apply_sweep_reflectors(Stream& stream, op::SweepReflectors<T> reflectors, DeviceView<T> c);

}  // namespace lapwing::algorithms
