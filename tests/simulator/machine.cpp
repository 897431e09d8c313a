#include "simulator/machine.hpp"

#include <charconv>

#include "core/error.hpp"
#include "simulator/violation.hpp"

namespace lapwing::simulator {
namespace {

constexpr std::string_view step_names[] = {"allocation", "copy", "launch", "wait"};

// Removes and returns what comes before the separator.
std::string_view take_item(std::string_view& list, char separator) {
  const std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(min(item.size() + 1, list.size()));
  return item;
}

std::size_t parse_count(std::string_view text) {
  std::size_t count = 0;
  const char* const digits_end = std::from_chars(text.begin(), text.end(), count).ptr;
  const std::string_view unit(digits_end, text.end());
  if (unit.empty() && !text.empty()) return count;
  const std::size_t power = std::string_view("KMG").find(unit);
  if (unit.size() != 1 || power > 2) violation("not a number: '", text, "'");
  return count << 10 * (power + 1);
}

void apply_trait(Gpu& gpu, std::string_view trait) {
  const std::string_view name = take_item(trait, '=');
  if (name == "busy") {
    gpu.busy = gpu.properties.exclusive = true;
  } else if (name == "exclusive") {
    gpu.properties.exclusive = true;
  } else if (name == "weak-fp64") {
    gpu.properties.fp64_flops = gpu.properties.fp32_flops / 64;
  } else if (name == "no-code") {
    gpu.has_code = false;
  } else if (name == "memory") {
    gpu.properties.memory_bytes = parse_count(trait);
  } else if (name != "free") {
    violation("not a trait of a device: '", name, "'");
  }
}

}  // namespace

void Gpu::check_alive() const {
  if (was_reset) violation("the device was used as if the program had not reset it");
  if (lost) throw DeviceError(DeviceError::Kind::lost, "the simulated device was lost");
}

void Machine::take_step(Gpu& gpu, Step step) {
  gpu.check_alive();
  if (!fault || fault->step != step || --fault->countdown > 0) return;
  if (fault->countdown < 0 && !fault->persists) return;
  if (fault->loses_device) gpu.lose();
  gpu.check_alive();
  throw DeviceError(
      step == Step::allocation ? DeviceError::Kind::out_of_memory : DeviceError::Kind::failed,
      concat("a simulated ", step_names[static_cast<int>(step)], " failed"));
}

std::deque<Gpu> parse_devices(std::string_view description) {
  std::deque<Gpu> gpus;
  while (!description.empty() && description != "none") {
    Gpu& gpu = gpus.emplace_back();
    gpu.properties = {.ordinal = static_cast<int>(gpus.size()) - 1,
                      .name = "Simulated device",
                      .compute_capability = 90,
                      .memory_bytes = std::size_t{4} << 30,
                      .multiprocessors = 4,
                      .shared_bytes_per_block = 227 << 10,
                      .memory_bandwidth = 3e12,
                      .fp32_flops = 60e12,
                      .fp64_flops = 60e12,
                      .int8_operations = 1800e12,
                      .has_clusters = true,
                      .has_fp64_tensor_kernels = true};
    std::string_view traits = take_item(description, ',');
    while (!traits.empty()) apply_trait(gpu, take_item(traits, '+'));
  }
  return gpus;
}

Fault parse_fault(std::string_view description) {
  const std::string_view name = take_item(description, '=');
  const auto countdown = static_cast<std::int64_t>(parse_count(take_item(description, '+')));
  for (const Step step : {Step::allocation, Step::copy, Step::launch, Step::wait}) {
    if (name == step_names[static_cast<int>(step)] &&
        (description.empty() || description == "lose")) {
      return {step, countdown, description == "lose"};
    }
  }
  violation("LAPWING_SIMULATOR_FAULT must be like copy=3 or launch=1+lose");
}

}  // namespace lapwing::simulator
