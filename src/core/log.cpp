#include "core/log.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>

#include "core/call_counts.hpp"
#include "core/made_once.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "os/files.hpp"
#include "os/threads.hpp"

namespace lapwing::log {
namespace {

constinit CallCounts own_counts;
constinit std::atomic<bool> any_calls{false};
constinit std::atomic<bool> records_own{false};
constinit std::atomic<std::int64_t> record_start{0};
constinit std::atomic<std::int64_t> record_end{0};
constinit thread_local Call latest;
// The time of all this thread's calls. It only grows, so a call that never returns spoils nothing.
constinit thread_local std::int64_t counted_nanoseconds = 0;

std::int64_t clock_nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void print(std::string_view text) {
  if (const char* const path = settings::log_file(); *path != '\0') {
    if (os::append_to(path, text)) return;
    warn_once(concat("LAPWING_LOG_FILE is \"", path, "\", which cannot be written"));
  }
  os::write_error(text);
}

std::string line_for(const Call& call, std::string_view shape, std::string_view cause) {
  std::array<char, 32> time{};
  std::snprintf(time.data(), time.size(), "%.3f ms", call.seconds * 1e3);
  const std::string start = concat("lapwing: ", call.routine, ' ', shape, ": ", time.data());
  if (call.reason == Reason::none) {
    return concat(start, " on GPU ", call.device, cause.empty() ? "" : ", ", cause, '\n');
  }
  return concat(start, " on the CPU (", describe(call.reason), cause.empty() ? "" : ": ", cause,
                ")\n");
}

[[gnu::constructor]] void give_children_their_own_counts() {
  os::on_fork(nullptr, nullptr, [] {
    if (any_calls.exchange(false)) own_counts.clear();
  });
}

// A library's destructor runs after the program's atexit handlers, whose calls are thus counted.
[[gnu::destructor]] void print_summary() {
  if (!any_calls || settings::log_level() == LogLevel::none) return;
  print(concat("lapwing: summary of process ", os::process_id(), '\n', own_counts.table()));
}

}  // namespace

CallCounts* shared_counts() {
  return made_once([] {
    return *settings::report_file() != '\0' ? CallCounts::map(settings::report_file()) : nullptr;
  });
}

std::string_view describe(Reason reason) {
  switch (reason) {
    case Reason::none: return "on the GPU";
    case Reason::cpu_faster: return "faster there";
    case Reason::start_up: return "not yet worth the GPU's start-up";
    case Reason::gpu_occupied: return "GPU occupied";
    case Reason::trial: return "timing trial";
    case Reason::route_cpu: return "route is cpu";
    case Reason::no_gpu_route: return "no GPU route";
    case Reason::no_gpu: return "no usable GPU";
    case Reason::forked: return "forked after GPU use";
    case Reason::non_finite: return "NaN or Inf in the input";
    case Reason::more_accurate: return "more accurate there";
    case Reason::rounding: return "directed rounding";
    case Reason::out_of_memory: return "out of GPU memory";
    case Reason::device_failed: return "GPU route failed";
  }
  return {};
}

void record(const Call& call, FunctionRef<std::string()> shape_text, std::string_view cause) {
  latest = call;
  if (!any_calls.load(std::memory_order_relaxed)) any_calls = true;
  counted_nanoseconds += static_cast<std::int64_t>(call.seconds * 1e9);
  own_counts.add(call, cause, shape_text);
  if (CallCounts* const shared = shared_counts()) shared->add(call, cause, shape_text);
  if (settings::log_level() == LogLevel::calls) print(line_for(call, shape_text(), cause));
}

void record_start_up(double seconds) {
  own_counts.add_start_up(seconds);
  if (CallCounts* const shared = shared_counts()) shared->add_start_up(seconds);
}

OtherCall::OtherCall()
    : start_nanoseconds_(clock_nanoseconds()), counted_nanoseconds_(counted_nanoseconds) {}

void OtherCall::finish(std::string_view routine) const {
  const std::int64_t inner = counted_nanoseconds - counted_nanoseconds_;
  const auto own = std::max<std::int64_t>(clock_nanoseconds() - start_nanoseconds_ - inner, 0);
  counted_nanoseconds += own;
  if (records_own) own_counts.add_other(routine, own);
  if (CallCounts* const shared = shared_counts()) shared->add_other(routine, own);
}

Call last_call() { return latest; }
Totals totals(std::string_view routine) { return own_counts.totals(routine); }
void reset_totals() { own_counts.clear(); }

void set_recording(bool on) {
  if (on) {
    own_counts.clear();
    any_calls = true;  // So that a forked child starts afresh.
    record_start = clock_nanoseconds();
  }
  if (records_own.exchange(on)) record_end = clock_nanoseconds();
  settings::note_change();
}

bool is_recording() { return records_own || shared_counts() != nullptr; }

Report own_report() {
  Report report = own_counts.report();
  const std::int64_t end = records_own ? clock_nanoseconds() : record_end.load();
  report.wall_seconds = static_cast<double>(end - record_start) / 1e9;
  return report;
}

bool wants_every_call() { return settings::log_level() != LogLevel::none || is_recording(); }

void warn_once(std::string_view message) {
  static constinit NameTable<std::atomic<bool>> said;
  if (!said[message].exchange(true)) os::write_error(concat("lapwing: ", message, '\n'));
}

}  // namespace lapwing::log
