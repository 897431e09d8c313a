// The back-transformation of a bulge chase, on Hopper's double-precision tensor cores.
#pragma once

#include "device/backend.hpp"
#include "device/operations/sweep_reflectors.hpp"

namespace lapwing::op {

// c = Q c, in place.
template <class T>
struct ApplySweeps {
  SweepReflectors<const T> reflectors;
  DeviceView<T> c;

  bool can_run_on(const device::Properties& gpu) const {
    return gpu.has_fp64_tensor_kernels && is_well_formed();
  }
  bool is_well_formed() const {
    return reflectors.bandwidth == max_chase_bandwidth && c.rows == reflectors.order && !c.empty();
  }
};

using TensorSweepOperations = device::InAllPrecisions<ApplySweeps>;

}  // namespace lapwing::op
