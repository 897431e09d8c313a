// The module's two entry points.
#include <array>
#include <cstdlib>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "simulator/machine.hpp"
#include "simulator/registry.hpp"
#include "simulator/violation.hpp"

namespace lapwing::simulator {
namespace {

// With no destructor, since calls may come from exit handlers.
thread_local std::array<const std::string*, 16> open_spans{};
thread_local std::size_t span_depth = 0;

class Simulator final : public device::Platform, public Control {
 public:
  Simulator() {
    const char* const devices = std::getenv("LAPWING_SIMULATOR_DEVICES");
    machine_.gpus = parse_devices(devices != nullptr ? devices : "free");
    if (const char* const fault = std::getenv("LAPWING_SIMULATOR_FAULT")) {
      machine_.fault = parse_fault(fault);
    }
  }

  device::Versions versions() override { return {}; }

  std::vector<device::Properties> devices() override {
    const std::scoped_lock lock(machine_.mutex);
    std::vector<device::Properties> all;
    all.reserve(machine_.gpus.size());
    for (const Gpu& gpu : machine_.gpus) all.push_back(gpu.properties);
    return all;
  }

  std::unique_ptr<device::Backend> open(const device::Properties& properties,
                                        device::DoubleProducts /*products*/) override {
    const int ordinal = properties.ordinal;
    const std::scoped_lock lock(machine_.mutex);
    Gpu& gpu = machine_.gpus.at(ordinal);
    if (gpu.busy) {
      throw DeviceError(DeviceError::Kind::busy,
                        concat("GPU ", ordinal, " is busy in compute-exclusive mode"));
    }
    if (!gpu.has_code)
      throw DeviceError(DeviceError::Kind::unavailable, "this build has no code for it");
    gpu.check_alive();
    gpu.opened_as = properties;
    return make_backend(machine_, gpu);
  }

  device::Location locate(const void* first, std::size_t bytes) override {
    const std::scoped_lock lock(machine_.mutex);
    const auto address = reinterpret_cast<std::uintptr_t>(first);
    const Allocation* const allocation = machine_.memory.find(address);
    const bool inside =
        allocation != nullptr && bytes <= allocation->bytes - (address - allocation->first);
    return inside ? allocation->location : device::Location{};
  }

  void begin_span(const char* name) override {
    const std::string path =
        span_depth == 0 ? name : concat(*open_spans[span_depth - 1], " > ", name);
    const std::scoped_lock lock(machine_.mutex);
    open_spans.at(span_depth++) = &*spans_.insert(path).first;
  }

  void end_span() override {
    if (span_depth-- == 0) violation("a profiled span ended that had not begun");
  }

  bool has_seen_span(std::string_view path) override {
    const std::scoped_lock lock(machine_.mutex);
    return spans_.contains(path);
  }

  std::vector<std::string_view> operations() override { return registered_keys(); }

  void set_devices(std::string_view description) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.gpus = parse_devices(description);
  }

  void occupy(int ordinal, std::size_t bytes) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.gpus.at(ordinal).occupied_bytes = bytes;
  }

  void arm(const Fault& fault) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.fault = fault;
  }

  bool disarm() override {
    const std::scoped_lock lock(machine_.mutex);
    const bool struck = machine_.fault && machine_.fault->countdown <= 0;
    machine_.fault.reset();
    return struck;
  }

  void lose(int ordinal) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.gpus.at(ordinal).lose();
  }

  void reset(int ordinal) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.gpus.at(ordinal).was_reset = true;
  }

  Usage usage(int ordinal) override {
    const std::scoped_lock lock(machine_.mutex);
    return machine_.gpus.at(ordinal).usage;
  }

  void reset_peak(int ordinal) override {
    const std::scoped_lock lock(machine_.mutex);
    Usage& usage = machine_.gpus.at(ordinal).usage;
    usage.peak_bytes = usage.bytes;
  }

 private:
  Machine machine_;
  std::set<std::string, std::less<>> spans_;
};

Simulator* instance() {
  static auto* const simulator = new Simulator;
  return simulator;
}

}  // namespace
}  // namespace lapwing::simulator

lapwing::device::Platform* lapwing_module_platform() { return lapwing::simulator::instance(); }
lapwing::simulator::Control* lapwing_simulator_control() { return lapwing::simulator::instance(); }
