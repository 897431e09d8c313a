// What ran where, why, and for how long. Nothing is printed unless LAPWING_LOG asks for it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/function_ref.hpp"

namespace lapwing::log {

// Why a call ran on the CPU.
enum class Reason : char {
  none,           // It ran on the GPU.
  cpu_faster,     //
  start_up,       // The GPU would be faster, but has not yet earned its start-up cost.
  gpu_occupied,   // Waiting for other threads' calls would take longer.
  trial,          // The GPU is thought faster, and this call checks that.
  route_cpu,      // LAPWING_ROUTE=cpu.
  no_gpu_route,   // Lapwing does this routine, or these options, only on the CPU.
  no_gpu,         //
  forked,         // The process was forked after its parent had used the GPU.
  non_finite,     //
  more_accurate,  // The input needs LAPACK's own method.
  rounding,       // The thread does not round to nearest.
  out_of_memory,  //
  device_failed,  //
};
constexpr int reason_count = static_cast<int>(Reason::device_failed) + 1;

std::string_view describe(Reason reason);

// One finished call.
struct Call {
  std::string_view routine;  // Empty before a thread's first call.
  Reason reason = Reason::none;
  int device = -1;  // The GPU that ran it, or -1 for the CPU.
  double seconds = 0;
  double flops = 0;
  // Two parts of `seconds`: the waits for the GPU to start, and for operands to cross the link.
  double start_up_seconds = 0;
  double transfer_seconds = 0;
  // For a call on the CPU, what a started GPU should have taken; 0 if it has no GPU route.
  double expected_gpu_seconds = 0;
};

// Counts the call, makes it the thread's last, and prints it if asked to. `cause` adds to the
// reason.
void record(const Call& call, FunctionRef<std::string()> shape_text, std::string_view cause = {});

class CallCounts;
// The counts in LAPWING_REPORT_FILE, which other processes add to as well. Null without one.
CallCounts* shared_counts();

// One start of a GPU, whether or not a call waited for it.
void record_start_up(double seconds);

// Times a call of a routine that Lapwing does not take, for the report. It has no
// destructor, since the routine may be left by longjmp; the call is then not counted.
class OtherCall {
 public:
  OtherCall();
  // Counts the time since construction, less that of the calls that this thread counted meanwhile.
  void finish(std::string_view routine) const;

 private:
  std::int64_t start_nanoseconds_;
  std::int64_t counted_nanoseconds_;
};

// The calling thread's latest call that reached execute().
Call last_call();

// Calls that the drop-in forwards at its gate are not counted; the gate is open while logging is
// on.
struct Totals {
  std::uint64_t gpu_calls = 0;
  std::uint64_t cpu_calls = 0;
  double gpu_seconds = 0;
  double cpu_seconds = 0;
};

// This process's counts for one routine, such as "dgesv", or for all of them.
Totals totals(std::string_view routine = {});
void reset_totals();

// Starts or stops a record of every call, however small. Starting forgets all counts so far.
void set_recording(bool on);
// Also under `lapwing run --report`.
bool is_recording();
struct Report;
// This process's calls, over the time for which it has recorded them.
Report own_report();

// Whether every call must be recorded, however small.
bool wants_every_call();

// Prints "lapwing: MESSAGE" on standard error, the first time only. For the drop-in, which has no
// status to return: on a SettingError it warns and forwards the call, since a typing mistake should
// cost a job its speed and not its life.
void warn_once(std::string_view message);

}  // namespace lapwing::log
