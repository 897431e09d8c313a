// What a test can do to the simulated device. README.md lists the same for whole processes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lapwing::simulator {

// The kinds of request that can fail. Queues and pinned memory count as allocations.
enum class Step : char { allocation, copy, launch, wait };

struct Fault {
  Step step;
  std::int64_t countdown;  // 1 for the next step of that kind.
  bool loses_device = false;
  bool persists = false;  // Later steps of that kind fail too, until disarm().
};

struct Usage {
  std::size_t allocations = 0;  // Of device memory, not yet released.
  std::size_t bytes = 0;
  std::size_t peak_bytes = 0;  // Since reset_peak().
  std::size_t pinned_bytes = 0;
  std::int64_t launches = 0;
  std::int64_t bytes_to_device = 0;
  std::int64_t bytes_to_host = 0;
};

class Control {
 public:
  // Replaces the devices, in the syntax of LAPWING_SIMULATOR_DEVICES. The library lists the devices
  // once, so call this before its first use of one.
  virtual void set_devices(std::string_view description) = 0;
  // As if another process held this much of the device's memory.
  virtual void occupy(int ordinal, std::size_t bytes) = 0;

  // One fault is armed at a time.
  virtual void arm(const Fault& fault) = 0;
  // Returns whether the fault had struck.
  virtual bool disarm() = 0;
  virtual void lose(int ordinal) = 0;
  // As cudaDeviceReset: any use of what was made before is a violation.
  virtual void reset(int ordinal) = 0;

  // Whether a profiler would have shown spans nested so, as in "dgetrf > panel".
  virtual bool has_seen_span(std::string_view path) = 0;
  virtual Usage usage(int ordinal) = 0;
  virtual void reset_peak(int ordinal) = 0;

 protected:
  ~Control() = default;
};

}  // namespace lapwing::simulator

// Tests reach it through test::simulator_control(), since they do not link to the module.
extern "C" lapwing::simulator::Control* lapwing_simulator_control();
