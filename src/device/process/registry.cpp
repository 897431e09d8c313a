#include "device/process/registry.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <optional>

#include "core/error.hpp"
#include "core/function_ref.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/device.hpp"
#include "device/gpu_rates.hpp"
#include "device/pretence.hpp"
#include "device/process/first_choice.hpp"
#include "device/process/module.hpp"
#include "device/process/start_up.hpp"

namespace lapwing::device::registry {
namespace {

// The outcome of loading the module, which is tried once.
struct Survey {
  Platform* platform = nullptr;  // Null after a failure.
  std::vector<Properties> gpus;
  std::string failure;
};

// Nothing here is ever destroyed: calls may come from atexit handlers, and CUDA handles that are
// destroyed at exit crash. The mutex is held only within a StartUp, so no child finds it locked.
constinit std::mutex mutex;
constinit std::atomic<const Survey*> finished_survey{nullptr};
constinit std::array<std::atomic<Device*>, most_gpus> devices{};
// Why a GPU will never open.
constinit std::array<std::atomic<const std::string*>, most_gpus> refusals{};
constinit std::atomic<Device*> first_usable{nullptr};
constinit std::atomic<bool> background_start_failed{false};
constinit std::atomic<bool> cuda_has_shut_down{false};
constinit std::atomic<int> preferred{-1};

int first_choice() { return preferred >= 0 ? preferred.load() : settings::local_rank(); }

Survey take_survey(std::optional<int> wanted) {
  try {
    Platform& loaded = load_module(wanted);
    std::vector<Properties> found = loaded.devices();
    if (found.empty()) return {nullptr, {}, "no GPU is visible; check CUDA_VISIBLE_DEVICES"};
    if (found.size() > most_gpus) found.resize(most_gpus);
    for (Properties& gpu : found) {
      derive_rates(gpu);
      pretend(gpu, settings::pretended_gpu());
    }
    return {&loaded, found, {}};
  } catch (const DeviceError& error) {
    return {nullptr, {}, error.what()};
  }
}

bool survey_failed() {
  const Survey* const known = finished_survey;
  return known != nullptr && known->platform == nullptr;
}

// `wanted` is the GPU that is about to be opened, if one is.
const Survey& survey(std::optional<int> wanted = std::nullopt) {
  if (forked_after_use()) {
    throw DeviceError(DeviceError::Kind::unavailable,
                      "CUDA cannot be used in a process forked after its parent had used it");
  }
  if (finished_survey == nullptr) {
    const StartUp start_up;
    const std::scoped_lock lock(mutex);
    if (finished_survey == nullptr) finished_survey = new Survey(take_survey(wanted));
  }
  const Survey& known = *finished_survey;
  if (survey_failed()) throw DeviceError(DeviceError::Kind::unavailable, known.failure);
  return known;
}

bool usable(const Device* device) { return device != nullptr && !device->lost(); }

Device& open_first_usable() {
  const auto count = static_cast<int>(gpus().size());
  if (Device* const known = first_usable; usable(known)) return *known;
  const int first = first_choice();
  std::optional<DeviceError> refusal;
  for (int step = 0; step < count; ++step) {
    try {
      Device& device = open((first + step) % count);
      first_usable = &device;
      return device;
    } catch (const DeviceError& error) {
      // One that may open later is the better explanation.
      if (!refusal || refusal->kind() == DeviceError::Kind::unavailable) refusal = error;
    }
  }
  throw DeviceError(refusal->kind(),
                    concat(refusal->what(), count > 1 ? ", and no other GPU can be used" : ""));
}

Device& open_named(int ordinal) {
  if (const auto count = static_cast<int>(gpus().size()); ordinal >= count) {
    throw NoSuchDevice(
        concat("LAPWING_DEVICE is ", ordinal, ", but the last visible GPU is number ", count - 1));
  }
  return open(ordinal);
}

Device& open_choice(int ordinal) {
  survey(ordinal == settings::any_device ? first_choice() : ordinal);
  return ordinal == settings::any_device ? open_first_usable() : open_named(ordinal);
}

// A program that ends waits for a start in the background, which can be given up halfway.
bool is_overtaken_by_exit() {
  try {
    start_driver();
  } catch (const DeviceError&) {
    return false;  // The survey keeps the cause.
  }
  return StartUp::is_awaited_by_exit();
}

// Runs a step that only saves time later. What fails in it is left for a call to meet, which knows
// what to do about it.
void try_ahead(FunctionRef<void()> step) {
  try {
    if (!StartUp::is_awaited_by_exit()) step();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace

Platform& platform() { return *survey().platform; }
const std::vector<Properties>& gpus() { return survey().gpus; }

Device& open(int ordinal) {
  if (ordinal < 0 || ordinal >= static_cast<int>(gpus().size())) {
    throw DeviceError(DeviceError::Kind::unavailable, concat("there is no GPU ", ordinal));
  }
  if (const std::string* const cause = refusals[ordinal]) {
    throw DeviceError(DeviceError::Kind::unavailable, *cause);
  }
  std::atomic<Device*>& slot = devices[ordinal];
  if (slot == nullptr) {
    const StartUp start_up;
    const std::scoped_lock lock(mutex);
    try {
      if (slot == nullptr) slot = new Device(platform(), gpus()[ordinal]);
    } catch (const DeviceError& error) {
      const std::string cause =
          error.kind() == DeviceError::Kind::busy
              ? concat("GPU ", ordinal, " is busy: another process has sole use of it")
              : concat("GPU ", ordinal, " did not open: ", error.what());
      if (error.kind() == DeviceError::Kind::unavailable && refusals[ordinal] == nullptr) {
        refusals[ordinal] = new std::string(cause);
      }
      throw DeviceError(error.kind(), cause);
    }
    // Exit handlers run newest first, so this one runs just before those of CUDA's libraries.
    std::atexit([] { cuda_has_shut_down = true; });
  }
  if (!usable(slot)) {
    throw DeviceError(DeviceError::Kind::lost, concat("GPU ", ordinal, " has failed for good"));
  }
  return *slot;
}

void prefer(int turn) { preferred = turn; }

Device& chosen() { return open_choice(settings::device()); }

Device* chosen_if_open() {
  const int ordinal = settings::device();
  if (StartUp::inherited() || ordinal >= most_gpus) return nullptr;
  Device* const device = ordinal == settings::any_device ? first_usable : devices[ordinal];
  return usable(device) ? device : nullptr;
}

bool hopeless() {
  if (StartUp::inherited() || cuda_has_shut_down) return true;
  const Survey* const known = finished_survey;
  if (known == nullptr) return false;
  for (std::size_t ordinal = 0; ordinal < known->gpus.size(); ++ordinal) {
    if (refusals[ordinal] != nullptr) continue;
    if (devices[ordinal] == nullptr || usable(devices[ordinal])) return false;
  }
  return true;
}

std::string_view why_hopeless() {
  if (survey_failed()) return finished_survey.load()->failure;
  if (StartUp::inherited()) return {};
  if (cuda_has_shut_down) return "the process is exiting";
  const std::string* const refusal = refusals[0];
  return refusal != nullptr ? std::string_view(*refusal) : "every GPU has failed for good";
}

bool forked_after_use() { return StartUp::inherited() && !survey_failed(); }

Device& start(std::optional<Precision> precision) {
  Device& device = chosen();
  if (precision && device.link_rate() == 0) {
    StartUp::in_background(
        [&device, precision] { try_ahead([&] { device.backend().load_products(*precision); }); });
  }
  try_ahead([&] { device.prepare_link(); });
  return device;
}

void start_in_background(Precision precision) {
  if (hopeless() || chosen_if_open() != nullptr) return;
  StartUp::in_background([ordinal = settings::device(), precision] {
    try {
      if (is_overtaken_by_exit()) return;
      Device& device = open_choice(ordinal);
      background_start_failed = false;
      try_ahead([&] { device.prepare_link(); });
      try_ahead([&] { device.backend().load_products(precision); });
    } catch (const std::exception&) {
      background_start_failed = true;
    }
  });
}

bool refused_in_background() { return background_start_failed; }

void free_buffers() {
  if (StartUp::inherited()) return;
  for (Device* const device : devices) {
    if (device != nullptr) device->free_buffers();
  }
}

}  // namespace lapwing::device::registry
