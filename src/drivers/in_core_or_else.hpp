// The choice between a driver that holds its operands on the device and one that does not.
#pragma once

#include "core/error.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// A driver reserves its memory before it writes, so running out costs nothing but the attempt.
template <class InCore, class OutOfCore>
Index in_core_or_else(Transaction& call, InCore in_core, OutOfCore out_of_core) {
  try {
    return in_core();
  } catch (const DeviceError& error) {
    const bool can_retry =
        call.memory() == Memory::host && !call.has_written() && !call.holds_images();
    if (error.kind() != DeviceError::Kind::out_of_memory || !can_retry) throw;
  }
  call.unload();
  call.claim_all_memory();
  return out_of_core();
}

}  // namespace lapwing::drivers
