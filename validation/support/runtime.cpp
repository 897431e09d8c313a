#include "support/runtime.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>

#include "core/settings.hpp"
#include "device/device.hpp"
#include "device/process/registry.hpp"

namespace lapwing::validation {
namespace {

double status_bytes(std::string_view field) {
  std::FILE* status = std::fopen("/proc/self/status", "r");
  if (status == nullptr) return 0;
  double kibibytes = 0;
  for (std::array<char, 256> line{}; std::fgets(line.data(), line.size(), status) != nullptr;) {
    if (std::string_view(line.data()).starts_with(field)) {
      kibibytes = std::strtod(&line[field.size()], nullptr);
    }
  }
  std::fclose(status);
  return kibibytes * 1024;
}

}  // namespace

void tune(const std::string& overrides) { settings::set("LAPWING_TUNING", overrides); }

double take_peak_device_bytes() {
  device::Device* gpu = device::registry::chosen_if_open();
  return gpu == nullptr ? 0 : static_cast<double>(gpu->pool().take_peak());
}

double free_device_bytes() {
  return static_cast<double>(device::registry::chosen().backend().free_bytes());
}

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double resident_bytes() { return status_bytes("VmRSS:"); }

double peak_resident_bytes() { return status_bytes("VmHWM:"); }

void reset_peak_resident() {
  if (std::FILE* control = std::fopen("/proc/self/clear_refs", "w")) {
    std::fputs("5", control);
    std::fclose(control);
  }
}

}  // namespace lapwing::validation
