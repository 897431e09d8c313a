// The state of all simulated devices, behind one lock.
#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>

#include "device/backend.hpp"
#include "simulator/address_space.hpp"
#include "simulator/control.hpp"
#include "simulator/schedule.hpp"

namespace lapwing::simulator {

struct Gpu {
  device::Properties properties;
  device::Properties opened_as;  // Less, if it pretends to be another GPU.
  bool has_code = true;
  bool busy = false;
  bool lost = false;
  bool was_reset = false;
  std::atomic<int> queues_and_events = 0;
  std::size_t occupied_bytes = 0;
  Usage usage;
  Schedule schedule;

  std::size_t free_bytes() const {
    return properties.memory_bytes - min(usage.bytes + occupied_bytes, properties.memory_bytes);
  }
  void lose() {
    lost = true;
    schedule.drop_all();
  }
  // Throws DeviceError::Kind::lost.
  void check_alive() const;
};

struct Machine {
  std::mutex mutex;
  std::deque<Gpu> gpus;
  AddressSpace memory;
  std::optional<Fault> fault;

  // Throws DeviceError if the device is lost, or if the armed fault strikes this step.
  void take_step(Gpu& gpu, Step step);
};

// These parse the environment variables that README.md describes.
std::deque<Gpu> parse_devices(std::string_view description);
Fault parse_fault(std::string_view description);

std::unique_ptr<device::Backend> make_backend(Machine& machine, Gpu& gpu);

}  // namespace lapwing::simulator
