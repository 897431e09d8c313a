// What a call's arrays mean for reuse, before it is known on which side the call will run.
#pragma once

#include <span>

#include "device/transfer/transfer_spec.hpp"
#include "drivers/workload.hpp"

namespace lapwing::drivers {

// An array argument in host memory.
struct ArrayUse {
  device::TransferSpec array;  // Its region is the part that is read.
  bool is_read;
  bool is_written;
  bool is_replaced = false;  // It is an input that a driver overwrites.
};

// Adds the bytes that would not have to be uploaded.
Workload with_reuse(Workload workload, std::span<const ArrayUse> arrays);

// So that a matrix that keeps coming back is known to, even if it has never been on a GPU.
void note_inputs_on_cpu(std::span<const ArrayUse> arrays);

// For a call that writes its arrays on the host.
void note_writes_to_kept(std::span<const ArrayUse> arrays);

}  // namespace lapwing::drivers
