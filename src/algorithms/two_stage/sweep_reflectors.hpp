// The back-transformation of a bulge chase.
#pragma once

#include "device/operations/sweep_reflectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// c = Q c. May need a copy of c as workspace.
template <class T>
void apply_sweep_reflectors(Stream& stream, op::SweepReflectors<T> reflectors, DeviceView<T> c);

// The same for two matrices, which together fill a GPU that one would not.
template <class T>
void apply_both_sweep_reflectors(Stream& stream, op::SweepReflectors<T> q, DeviceView<T> u,
                                 op::SweepReflectors<T> p, DeviceView<T> v);

}  // namespace lapwing::algorithms
