// The functions of lapwing.h that are not routines.
#include "api/descriptors/survey.hpp"
#include "api/surfaces/c/c_api.hpp"
#include "api/surfaces/c/public.hpp"
#include "api/surfaces/drop_in/rebinding.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/report.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/process/module.hpp"
#include "device/process/registry.hpp"
#include "staging/reuse/kept.hpp"
#include "staging/reuse/recent.hpp"

namespace {

namespace registry = lapwing::device::registry;
namespace kept = lapwing::kept;
namespace settings = lapwing::settings;
using lapwing::Emulation;
using lapwing::LogLevel;
using lapwing::Route;
using lapwing::api::status_of;

static_assert(LAPWING_ROUTE_GPU == static_cast<int>(Route::gpu) &&
              LAPWING_ROUTE_CPU == static_cast<int>(Route::cpu));
static_assert(LAPWING_LOG_SUMMARY == static_cast<int>(LogLevel::summary) &&
              LAPWING_LOG_CALLS == static_cast<int>(LogLevel::calls));
static_assert(LAPWING_EMULATION_ON == static_cast<int>(Emulation::on) &&
              LAPWING_EMULATION_OFF == static_cast<int>(Emulation::off));
static_assert(LAPWING_ANY_DEVICE == settings::any_device);

// Narrowing must not turn an illegal value, such as 256, into a legal one.
template <class Enumeration>
Enumeration narrowed(int value) {
  constexpr int illegal = 127;
  return static_cast<Enumeration>(value >= 0 && value < illegal ? value : illegal);
}

const char* or_empty(const char* text) { return text != nullptr ? text : ""; }

// Null if `write` fails or gives nothing.
const char* lent_text(const char* function, lapwing::FunctionRef<std::string()> write) {
  thread_local std::string text;
  return status_of(function, [&] { text = write(); }) == 0 && !text.empty() ? text.c_str()
                                                                            : nullptr;
}

}  // namespace

const char* lapwing_last_error() { return lapwing::api::last_error(); }
void lapwing_set_last_error(const char* sentence) {
  lapwing::api::set_last_error(or_empty(sentence));
}
const char* lapwing_version() { return LAPWING_VERSION_TEXT; }

int lapwing_set_route(int route) {
  return status_of(__func__, [&] { settings::set_route(narrowed<Route>(route)); });
}
int lapwing_get_route() { return static_cast<int>(settings::route()); }

int lapwing_set_device(int device) {
  return status_of(__func__, [&] { settings::set_device(device); });
}
int lapwing_set_thread_device(int device) {
  return status_of(__func__, [&] { settings::set_thread_device(device); });
}
int lapwing_get_device() { return settings::device(); }

int lapwing_set_memory_limit(size_t bytes) {
  return status_of(__func__, [&] { settings::set_memory_limit(bytes); });
}
size_t lapwing_get_memory_limit() { return settings::memory_limit(); }

int lapwing_set_threads(int count) {
  return status_of(__func__, [&] { settings::set_threads(count); });
}
int lapwing_get_threads() { return settings::threads(); }

int lapwing_set_reuse(int on) {
  return status_of(__func__, [&] { settings::set_reuse(on); });
}
int lapwing_get_reuse() { return settings::reuse() ? 1 : 0; }

int lapwing_set_emulation(int use) {
  return status_of(__func__, [&] { settings::set_emulation(narrowed<Emulation>(use)); });
}
int lapwing_get_emulation() { return static_cast<int>(settings::emulation()); }

int lapwing_set_cpu_lapack(const char* path) {
  return status_of(__func__, [&] { settings::set_cpu_lapack(or_empty(path)); });
}
const char* lapwing_get_cpu_lapack() { return settings::cpu_lapack(); }

int lapwing_set_log(int level) {
  return status_of(__func__, [&] { settings::set_log_level(narrowed<LogLevel>(level)); });
}
int lapwing_get_log() { return static_cast<int>(settings::log_level()); }

int lapwing_set_log_file(const char* path) {
  return status_of(__func__, [&] { settings::set_log_file(or_empty(path)); });
}
const char* lapwing_get_log_file() { return settings::log_file(); }

int lapwing_device_count() {
  int count = 0;
  status_of(__func__, [&] { count = static_cast<int>(registry::gpus().size()); });
  return count;
}

int lapwing_last_device() { return lapwing::log::last_call().device; }

const char* lapwing_last_cpu_reason() {
  const lapwing::log::Reason reason = lapwing::log::last_call().reason;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each description is a literal.
  return reason == lapwing::log::Reason::none ? "" : lapwing::log::describe(reason).data();
}

long long lapwing_gpu_calls(const char* routine) {
  return static_cast<long long>(lapwing::log::totals(or_empty(routine)).gpu_calls);
}
long long lapwing_cpu_calls(const char* routine) {
  return static_cast<long long>(lapwing::log::totals(or_empty(routine)).cpu_calls);
}

int lapwing_enable() {
  return status_of(__func__, [] { lapwing::api::enable(); });
}
int lapwing_disable() {
  return status_of(__func__, [] { lapwing::api::disable(); });
}

int lapwing_set_recording(int on) {
  return status_of(__func__, [&] {
    if (on != 0 && on != 1) {
      throw lapwing::SettingError(
          lapwing::concat("argument 1 (on) is ", on, ", but must be 0 or 1"));
    }
    if (on == 1) lapwing::api::time_other_routines();
    lapwing::log::set_recording(on == 1);
  });
}

const char* lapwing_report_json() {
  return lent_text(__func__, [] {
    lapwing::log::Report report = lapwing::log::own_report();
    report.lacks_gpu = registry::hopeless() || !lapwing::device::may_find_gpu();
    return as_json(report);
  });
}

const char* lapwing_info_json() {
  return lent_text(__func__, [] { return as_json(lapwing::api::survey()); });
}

const char* lapwing_why_no_gpu() {
  return lent_text(__func__, []() -> std::string {
    if (!registry::hopeless() && lapwing::device::may_find_gpu()) return "";
    try {
      registry::gpus();
      return registry::forked_after_use() ? "the process was forked after its parent had used a GPU"
                                          : "";
    } catch (const lapwing::DeviceError& error) {
      return error.what();
    }
  });
}

int lapwing_keep(const void* first, size_t bytes) {
  return status_of(__func__, [&] {
    kept::keep(first, bytes);
    lapwing::api::follow_writes();
  });
}
int lapwing_changed(const void* first) {
  return status_of(__func__, [&] { kept::changed(first); });
}
int lapwing_release(const void* first) {
  return status_of(__func__, [&] { kept::release(first); });
}

void lapwing_free_buffers() {
  status_of(__func__, [] {
    registry::free_buffers();
    lapwing::recent::forget_all();
  });
}

void* lapwing_host_alloc(size_t bytes) {
  void* memory = nullptr;
  status_of(__func__, [&] { memory = registry::allocate_host(bytes); });
  return memory;
}
void lapwing_host_free(void* memory) { registry::release_host(memory); }
