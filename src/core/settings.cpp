#include "core/settings.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>

#include "core/made_once.hpp"
#include "core/text.hpp"
#include "core/tunable.hpp"
#include "os/files.hpp"

namespace lapwing::settings {

std::atomic<double> forward_below_flops{0};

namespace {

constexpr int most_threads = 1024;

enum class Switch : char { on, off };

struct Values {
  std::atomic<Route> route{Route::automatic};
  std::atomic<int> device{any_device};
  std::atomic<std::size_t> memory_limit{0};
  std::atomic<int> threads{0};
  std::atomic<Switch> reuse{Switch::on};
  std::atomic<Emulation> emulation{Emulation::automatic};
  std::atomic<PretendedGpu> pretended_gpu{PretendedGpu::none};
  std::atomic<const char*> cpu_lapack{""};
  std::atomic<LogLevel> log_level{LogLevel::none};
  std::atomic<const char*> log_file{""};
  std::atomic<const char*> device_module{""};
  std::atomic<const char*> report_file{""};
};

constinit Values values;
constinit std::atomic<unsigned> changes{0};
constinit thread_local int thread_device = any_device;

// A copy that is never freed, because readers hold no lock. The list keeps it reachable.
const char* keep(std::string_view text) {
  struct Kept {
    std::string text;
    Kept* next;
  };
  static constinit std::atomic<Kept*> newest{nullptr};
  for (const Kept* kept = newest; kept != nullptr; kept = kept->next) {
    if (kept->text == text) return kept->text.c_str();
  }
  auto* const kept = new Kept{std::string(text), newest};
  while (!newest.compare_exchange_weak(kept->next, kept)) {
  }
  return kept->text.c_str();
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(letter));
  return lower;
}

// The enumerator whose word this is. The first is the default.
template <class Enum>
std::optional<Enum> parse_word(std::string_view text, std::initializer_list<const char*> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (text.empty() || lower_case(text) == words.begin()[i]) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

std::optional<int> parse_integer(std::string_view text, int preset, int lowest, int highest) {
  if (text.empty()) return preset;
  int value = 0;
  const auto result = std::from_chars(text.begin(), text.end(), value);
  if (result.ec != std::errc{} || result.ptr != text.end()) return std::nullopt;
  return value >= lowest && value <= highest ? std::optional(value) : std::nullopt;
}

// "4G", "1.5GiB", "512mb" or "1000000". Every prefix is a power of 1024.
std::optional<std::size_t> parse_bytes(std::string_view text) {
  if (text.empty()) return 0;
  long double bytes = 0;  // Holds every std::size_t exactly.
  const auto result = std::from_chars(text.begin(), text.end(), bytes, std::chars_format::fixed);
  if (result.ec != std::errc{}) return std::nullopt;
  const std::string lower_unit = lower_case({result.ptr, text.end()});
  std::string_view unit = lower_unit;
  const std::size_t prefix = unit.empty() ? unit.npos : std::string_view("kmgt").find(unit[0]);
  if (prefix != unit.npos) {
    bytes *= static_cast<long double>(std::size_t{1024} << (10 * prefix));
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  const bool in_range = bytes == 0 || (bytes >= 1 && bytes < 0x1p64);
  if (!in_range || !(unit.empty() || unit == "b")) return std::nullopt;
  return static_cast<std::size_t>(bytes);
}

template <class T>
bool store(std::atomic<T>& target, std::optional<T> parsed) {
  if (parsed) target = *parsed;
  return parsed.has_value();
}

template <std::atomic<const char*> Values::* member>
bool store_text(std::string_view text) {
  values.*member = keep(text);
  return true;
}

struct Variable {
  const char* name;
  std::string_view allowed;
  bool (*assign)(std::string_view text);
};

constexpr std::array variables{
    Variable{"LAPWING_ROUTE", "auto, gpu or cpu",
             [](std::string_view text) {
               return store(values.route, parse_word<Route>(text, {"auto", "gpu", "cpu"}));
             }},
    Variable{"LAPWING_DEVICE", "a GPU's number, from 0",
             [](std::string_view text) {
               return store(values.device, parse_integer(text, any_device, 0, 1 << 30));
             }},
    Variable{"LAPWING_MEMORY_LIMIT", "a size such as 512M or 4G",
             [](std::string_view text) { return store(values.memory_limit, parse_bytes(text)); }},
    Variable{"LAPWING_THREADS", "a count up to 1024",
             [](std::string_view text) {
               return store(values.threads, parse_integer(text, 0, 0, most_threads));
             }},
    Variable{"LAPWING_REUSE", "on or off",
             [](std::string_view text) {
               return store(values.reuse, parse_word<Switch>(text, {"on", "off"}));
             }},
    Variable{"LAPWING_EMULATION", "auto, on or off",
             [](std::string_view text) {
               return store(values.emulation, parse_word<Emulation>(text, {"auto", "on", "off"}));
             }},
    Variable{"LAPWING_PRETEND", "none, t4 or rtx4090",
             [](std::string_view text) {
               return store(values.pretended_gpu,
                            parse_word<PretendedGpu>(text, {"none", "t4", "rtx4090"}));
             }},
    Variable{"LAPWING_LOG", "none, summary or calls",
             [](std::string_view text) {
               return store(values.log_level,
                            parse_word<LogLevel>(text, {"none", "summary", "calls"}));
             }},
    Variable{"LAPWING_TUNING", "a list of known keys such as block=64,lu.panel.block=256",
             set_tuning},
    Variable{"LAPWING_CPU_LAPACK", "", store_text<&Values::cpu_lapack>},
    Variable{"LAPWING_LOG_FILE", "", store_text<&Values::log_file>},
    Variable{"LAPWING_DEVICE_MODULE", "", store_text<&Values::device_module>},
    Variable{"LAPWING_REPORT_FILE", "", store_text<&Values::report_file>},
};

// For each variable, what is wrong with its value in the environment.
constinit std::array<std::atomic<const char*>, variables.size()> complaints{};

std::string complaint(const Variable& variable, std::string_view text) {
  return concat(variable.name, " is \"", text, "\", but must be ", variable.allowed);
}

void read_environment() {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const char* const text = os::environment(variables[i].name);
    if (text != nullptr && !variables[i].assign(text)) {
      complaints[i] = keep(complaint(variables[i], text));
    }
  }
}

Values& current() {
  made_once([] { return read_environment(), true; });
  return values;
}

// The first of these variables that starts with a number from `lowest` up, which is the default.
int launchers_number(std::initializer_list<const char*> names, int lowest) {
  for (const char* name : names) {
    const char* const value = os::environment(name);
    const std::string_view text = value != nullptr ? value : "";
    int number = -1;
    std::from_chars(text.begin(), text.end(), number);
    if (number >= lowest) return number;
  }
  return lowest;
}

std::string device_text(int ordinal) { return ordinal == any_device ? "" : concat(ordinal); }

// The word for an enumerator, or the number for a value that a C caller made up.
template <class Enum>
std::string word_for(Enum value, std::initializer_list<const char*> words) {
  const auto index = static_cast<std::size_t>(value);
  return index < words.size() ? words.begin()[index] : concat(static_cast<int>(value));
}

}  // namespace

void check() {
  current();
  for (const auto& entry : complaints) {
    if (const char* const message = entry.load(std::memory_order_acquire)) {
      throw SettingError(message);
    }
  }
}

Route route() { return current().route; }
int device() { return thread_device != any_device ? thread_device : current().device.load(); }
std::size_t memory_limit() { return current().memory_limit; }
int threads() { return current().threads; }
bool reuse() { return current().reuse == Switch::on; }
Emulation emulation() { return current().emulation; }
PretendedGpu pretended_gpu() { return current().pretended_gpu; }
const char* cpu_lapack() { return current().cpu_lapack; }
LogLevel log_level() { return current().log_level; }
const char* log_file() { return current().log_file; }
const char* device_module() { return current().device_module; }
const char* report_file() { return current().report_file; }

int local_rank() {
  return launchers_number(
      {"OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK", "MVP_COMM_WORLD_LOCAL_RANK",
       "MPI_LOCALRANKID", "PALS_LOCAL_RANKID", "FLUX_TASK_LOCAL_ID", "SLURM_LOCALID"},
      0);
}

// Slurm's value is a list such as "16(x2),8", whose first number is taken for every machine.
int local_ranks() {
  return launchers_number(
      {"OMPI_COMM_WORLD_LOCAL_SIZE", "MV2_COMM_WORLD_LOCAL_SIZE", "MVP_COMM_WORLD_LOCAL_SIZE",
       "MPI_LOCALNRANKS", "PALS_LOCAL_SIZE", "SLURM_STEP_TASKS_PER_NODE"},
      1);
}

void set(std::string_view name, std::string_view value) {
  current();
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i].name != name) continue;
    if (!variables[i].assign(value)) throw SettingError(complaint(variables[i], value));
    complaints[i] = nullptr;
    note_change();
    return;
  }
  throw SettingError(concat("there is no setting named ", name));
}

void set_route(Route route) { set("LAPWING_ROUTE", word_for(route, {"auto", "gpu", "cpu"})); }
void set_device(int ordinal) { set("LAPWING_DEVICE", device_text(ordinal)); }
void set_memory_limit(std::size_t bytes) { set("LAPWING_MEMORY_LIMIT", concat(bytes)); }
void set_threads(int count) { set("LAPWING_THREADS", concat(count)); }
void set_reuse(int on) { set("LAPWING_REUSE", word_for(on, {"off", "on"})); }
void set_emulation(Emulation use) {
  set("LAPWING_EMULATION", word_for(use, {"auto", "on", "off"}));
}
void set_cpu_lapack(std::string_view path) { set("LAPWING_CPU_LAPACK", path); }
void set_log_file(std::string_view path) { set("LAPWING_LOG_FILE", path); }

void set_log_level(LogLevel level) {
  set("LAPWING_LOG", word_for(level, {"none", "summary", "calls"}));
}

void set_thread_device(int ordinal) {
  if (ordinal < any_device) {
    throw SettingError(concat("the thread's device is ", ordinal, ", but must be -1 or more"));
  }
  thread_device = ordinal;
  note_change();
}

unsigned revision() { return changes; }

void note_change() {
  ++changes;
  forward_below_flops = 0;
}

}  // namespace lapwing::settings
