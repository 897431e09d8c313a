// The device interface on one simulated GPU: checks each request, and turns it into a task.
#include "device/backend.hpp"

#include <cstring>
#include <utility>

#include "core/error.hpp"
#include "simulator/machine.hpp"
#include "simulator/registry.hpp"
#include "simulator/violation.hpp"

namespace lapwing::simulator {
namespace {

using Kind = device::Location::Kind;

// The largest pitch that cudaMemcpy2D takes.
constexpr std::size_t max_pitch = (std::size_t{1} << 31) - 1;

class SimulatedEvent final : public device::Event {
 public:
  SimulatedEvent(Machine& machine, Gpu& gpu) : machine_(machine), gpu_(gpu) {
    ++gpu.queues_and_events;
  }
  ~SimulatedEvent() override { --gpu_.queues_and_events; }

  void synchronize() override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.run_until(clock);
    machine_.take_step(gpu_, Step::wait);
  }

  Schedule::Clock clock;

 private:
  Machine& machine_;
  Gpu& gpu_;
};

class SimulatedQueue final : public device::Queue {
 public:
  SimulatedQueue(Machine& machine, Gpu& gpu)
      : machine_(machine), gpu_(gpu), id_(gpu.schedule.add_queue()) {
    ++gpu.queues_and_events;
  }

  ~SimulatedQueue() override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.remove_queue(id_);
    --gpu_.queues_and_events;
  }

  void submit(std::string_view key, const void* operation, device::Workspace& workspace) override {
    const Implementation& code = implementation_of(key);
    if (code.suits != nullptr && !code.suits(operation, gpu_.opened_as)) {
      violation(code.name, " cannot run on the ", gpu_.opened_as.name);
    }
    const std::size_t workspace_bytes = code.workspace_bytes ? code.workspace_bytes(operation) : 0;
    const void* const scratch =
        workspace_bytes > 0 ? workspace.on_device(workspace_bytes) : nullptr;
    const auto* const first = static_cast<const std::byte*>(operation);
    std::vector<std::byte> translated(first, first + code.operation_bytes);

    const std::scoped_lock lock(machine_.mutex);
    machine_.take_step(gpu_, Step::launch);
    ++gpu_.usage.launches;
    Task task{code.name, {}, {}};
    task.accesses.reserve(4);
    code.translate(translated.data(), [&](const ViewField& view) -> void* {
      check_layout(code, task, view);
      const Rectangle bytes = Rectangle::of(view.data, view.rows * view.entry_bytes,
                                            view.ld * view.entry_bytes, view.cols);
      return add_access(task, {bytes, view.writes}, Kind::device);
    });
    if (scratch != nullptr)
      task.accesses.push_back({Rectangle::of(scratch, workspace_bytes), true});
    task.run = [&code, translated = std::move(translated)] { code.run(translated.data()); };
    gpu_.schedule.submit(id_, std::move(task));
  }

  void copy(const device::Copy& copy) override {
    const bool to_device = copy.direction == device::Copy::Direction::to_device;
    Task task{to_device ? "a copy to the device" : "a copy to the host", {}, {}};
    if (copy.count > 1 && (min(copy.source_pitch, copy.target_pitch) < copy.width ||
                           max(copy.source_pitch, copy.target_pitch) > max_pitch)) {
      violation(task.name, " has a pitch that CUDA refuses");
    }
    const std::scoped_lock lock(machine_.mutex);
    machine_.take_step(gpu_, Step::copy);
    const std::byte* const source = add_access(
        task, {Rectangle::of(copy.source, copy.width, copy.source_pitch, copy.count), false},
        to_device ? Kind::pinned : Kind::device);
    std::byte* const target = add_access(
        task, {Rectangle::of(copy.target, copy.width, copy.target_pitch, copy.count), true},
        to_device ? Kind::device : Kind::pinned);
    if (target == nullptr) return;
    (to_device ? gpu_.usage.bytes_to_device : gpu_.usage.bytes_to_host) +=
        static_cast<std::int64_t>(copy.width * copy.count);
    task.run = [=] {
      for (std::size_t run = 0; run < copy.count; ++run) {
        std::memcpy(target + run * copy.target_pitch, source + run * copy.source_pitch, copy.width);
      }
    };
    gpu_.schedule.submit(id_, std::move(task));
  }

  void record(device::Event& event) override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.check_alive();
    static_cast<SimulatedEvent&>(event).clock = gpu_.schedule.now(id_);
  }

  void wait(device::Event& event) override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.check_alive();
    gpu_.schedule.wait(id_, static_cast<SimulatedEvent&>(event).clock);
  }

  void synchronize() override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.run_until(gpu_.schedule.now(id_));
    machine_.take_step(gpu_, Step::wait);
  }

  void adopt(void* block, std::size_t bytes) noexcept override {
    const std::scoped_lock lock(machine_.mutex);
    const Rectangle in_use = Rectangle::of(block, bytes);
    Allocation* const allocation = machine_.memory.find(in_use.first);
    if (allocation == nullptr || gpu_.lost) return;
    allocation->is_divided |= in_use.first != allocation->first;
    allocation->bytes_in_use = allocation->is_divided ? allocation->bytes : bytes;
    const auto clear = [contents = allocation->translate(in_use.first), bytes] {
      poison(contents, bytes);
    };
    if (gpu_.schedule.touches(in_use)) {
      gpu_.schedule.submit(id_, {"a new owner of reused scratch memory", {{in_use, true}}, clear});
    } else {
      clear();
    }
  }

 private:
  static void check_layout(const Implementation& code, const Task& task, const ViewField& view) {
    const auto refuse = [&](const char* fault) {
      violation(task.name, ": view ", task.accesses.size() + 1, " (", view.rows, " x ", view.cols,
                ", ld ", view.ld, ") ", fault);
    };
    if ((view.rows | view.cols | view.ld) < 0) refuse("has a negative size");
    if (view.rows == 0 || view.cols == 0) return;
    if (code.is_twin && view.ld < view.rows) refuse("has too small a leading dimension");
    const bool is_number = view.entry_bytes <= 2 * view.entry_alignment;
    const std::size_t alignment =
        code.is_twin && is_number ? view.entry_bytes : view.entry_alignment;
    if (reinterpret_cast<std::uintptr_t>(view.data) % alignment != 0) refuse("is misaligned");
  }

  // Returns where the bytes really lie, or null if there are none.
  std::byte* add_access(Task& task, const Access& access, Kind kind) {
    task.accesses.push_back(access);
    if (access.bytes.empty()) return nullptr;
    const Allocation* const allocation = machine_.memory.find(access.bytes.first);
    if (allocation == nullptr || allocation->location.kind != kind ||
        (kind == Kind::device && allocation->location.ordinal != gpu_.properties.ordinal)) {
      violation(task.name, ": view ", task.accesses.size(), " is not in ",
                kind == Kind::device ? "this device's" : "pinned", " memory");
    }
    if (const std::size_t end = access.bytes.end() - allocation->first;
        end > allocation->bytes_in_use) {
      violation(task.name, ": view ", task.accesses.size(), " is out of bounds: it ends at byte ",
                end, " of ", allocation->bytes_in_use);
    }
    return allocation->translate(access.bytes.first);
  }

  Machine& machine_;
  Gpu& gpu_;
  Schedule::QueueId id_;
};

class SimulatedBackend final : public device::Backend {
 public:
  SimulatedBackend(Machine& machine, Gpu& gpu) : machine_(machine), gpu_(gpu) {}

  void* allocate(std::size_t bytes) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.take_step(gpu_, Step::allocation);
    if (bytes > gpu_.free_bytes()) {
      throw DeviceError(DeviceError::Kind::out_of_memory, "the simulated device is out of memory");
    }
    void* const memory = machine_.memory.allocate({Kind::device, gpu_.properties.ordinal}, bytes);
    ++gpu_.usage.allocations;
    gpu_.usage.bytes += bytes;
    gpu_.usage.peak_bytes = max(gpu_.usage.peak_bytes, gpu_.usage.bytes);
    return memory;
  }

  // Like cudaFree and cudaFreeHost, both kinds of release wait for the device.
  void release(void* memory) noexcept override {
    if (memory == nullptr) return;
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.run_all();
    gpu_.usage.bytes -= machine_.memory.release(memory, Kind::device);
    --gpu_.usage.allocations;
  }

  void* allocate_pinned(std::size_t bytes) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.take_step(gpu_, Step::allocation);
    void* const memory = machine_.memory.allocate({Kind::pinned}, bytes);
    gpu_.usage.pinned_bytes += bytes;
    return memory;
  }

  void release_pinned(void* memory) noexcept override {
    if (memory == nullptr) return;
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.run_all();
    gpu_.usage.pinned_bytes -= machine_.memory.release(memory, Kind::pinned);
  }

  std::size_t free_bytes() override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.check_alive();
    return gpu_.free_bytes();
  }

  std::unique_ptr<device::Queue> make_queue(device::Priority /*priority*/) override {
    const std::scoped_lock lock(machine_.mutex);
    machine_.take_step(gpu_, Step::allocation);
    return std::make_unique<SimulatedQueue>(machine_, gpu_);
  }

  std::unique_ptr<device::Event> make_event() override {
    const std::scoped_lock lock(machine_.mutex);
    // An event takes no device memory, so it fails as a launch does.
    machine_.take_step(gpu_, Step::launch);
    return std::make_unique<SimulatedEvent>(machine_, gpu_);
  }

  void synchronize() override {
    const std::scoped_lock lock(machine_.mutex);
    gpu_.schedule.run_all();
    machine_.take_step(gpu_, Step::wait);
  }

  bool was_reset() override {
    const std::scoped_lock lock(machine_.mutex);
    return gpu_.was_reset;
  }

  void resume() override {
    const std::scoped_lock lock(machine_.mutex);
    if (gpu_.queues_and_events > 0 || gpu_.usage.allocations > 0) {
      violation("queues, events or memory from before a reset are still held");
    }
    gpu_.was_reset = false;
  }

 private:
  Machine& machine_;
  Gpu& gpu_;
};

}  // namespace

std::unique_ptr<device::Backend> make_backend(Machine& machine, Gpu& gpu) {
  return std::make_unique<SimulatedBackend>(machine, gpu);
}

}  // namespace lapwing::simulator
