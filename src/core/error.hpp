// Why a call can leave the GPU. Numerical outcomes are return values, and are not listed here.
#pragma once

#include <stdexcept>
#include <string>

namespace lapwing {

class DeviceError : public std::runtime_error {
 public:
  enum class Kind : char {
    unavailable,    // No driver, no module, no GPU, or a process forked after first use.
    busy,           // Another process holds a compute-exclusive GPU.
    out_of_memory,  // The device is full, or the memory limit is reached.
    failed,         // This call failed; the next may work.
    lost,           // Every later call on this device will fail.
  };

  DeviceError(Kind kind, const std::string& cause) : std::runtime_error(cause), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

// A referenced input entry is NaN or infinite. Thrown before any of the caller's data is written.
struct NonFiniteInput {
  const void* operand;  // The argument's address, by which a surface finds its name and position.
};

// The GPU's method would lose accuracy that the routine has in LAPACK, so the CPU library takes the
// call, on every route. Thrown before any of the caller's data is written.
struct CpuIsMoreAccurate {
  const char* cause;  // A literal, for the log.
};

// An argument's contents or address are illegal, such as a pivot out of range. Thrown before any
// of the caller's data is written.
struct IllegalOperand {
  const void* operand;
  std::string cause;
};

}  // namespace lapwing
