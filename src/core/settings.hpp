// The LAPWING_* settings. The environment is read once, on first use; a setter then overrides it.
// Reading takes no lock, so it is safe on any thread, at exit and after fork.
#pragma once

#include <atomic>
#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace lapwing {

// A setting's value is illegal. The message names the setting, the value and what is allowed.
struct SettingError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// LAPWING_DEVICE names a GPU that is not there.
struct NoSuchDevice : SettingError {
  using SettingError::SettingError;
};

enum class Route : char { automatic, gpu, cpu };
enum class LogLevel : char { none, summary, calls };
enum class Emulation : char { automatic, on, off };
enum class PretendedGpu : char { none, t4, rtx4090 };

namespace settings {

constexpr int any_device = -1;

// Throws SettingError while a bad value from the environment has not been replaced by a setter.
// Until then that setting reads as its default.
void check();

// Texts are empty when unset, and live as long as the process.
Route route();
int device();                // The calling thread's choice, else the process's, else any_device.
std::size_t memory_limit();  // 0 for no limit.
int threads();               // 0 to choose from the job's CPUs.
bool reuse();
Emulation emulation();
PretendedGpu pretended_gpu();  // Read once, when the GPUs are listed.
const char* cpu_lapack();
LogLevel log_level();
const char* log_file();
const char* device_module();
const char* report_file();  // The counts that `lapwing run --report` shares with its children.
int local_rank();           // Among the MPI ranks on this machine; 0 outside MPI.
int local_ranks();          // How many those are; 1 outside MPI.

// Each throws SettingError, and changes nothing, if the value is illegal.
void set_route(Route route);
void set_device(int ordinal);
void set_thread_device(int ordinal);  // For the calling thread; any_device follows the process.
void set_memory_limit(std::size_t bytes);
void set_threads(int count);
void set_reuse(int on);
void set_emulation(Emulation use);
void set_cpu_lapack(std::string_view path);
void set_log_level(LogLevel level);
void set_log_file(std::string_view path);
// Any setting by its variable's name and syntax, such as set("LAPWING_MEMORY_LIMIT", "4G"). An
// empty value restores the default.
void set(std::string_view name, std::string_view value);

// Grows with every change, so that what was derived from the settings can be found stale.
unsigned revision();
// For a change to anything else from which the gate below is derived.
void note_change();

// The drop-in's gate: it forwards a call of fewer flops than this at once, without execute(). The
// gate is 0 at first and after every change of a setting, and execute() raises it.
extern std::atomic<double> forward_below_flops;

inline bool forwards_at_once(double flops) {
  return flops < forward_below_flops.load(std::memory_order_relaxed);
}

}  // namespace settings
}  // namespace lapwing
