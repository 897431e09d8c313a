#include "core/report.hpp"

#include <algorithm>
#include <charconv>

namespace lapwing::log {

Report::Tally Report::Routine::cpu() const {
  Tally sum;
  for (int reason = 1; reason < reason_count; ++reason) {
    sum.calls += by_reason[reason].calls;
    sum.seconds += by_reason[reason].seconds;
  }
  return sum;
}

Report::Routine Report::all_routines() const {
  Routine sum;
  for (const Routine& routine : routines) {
    for (int reason = 0; reason < reason_count; ++reason) {
      sum.by_reason[reason].calls += routine.by_reason[reason].calls;
      sum.by_reason[reason].seconds += routine.by_reason[reason].seconds;
    }
    sum.start_up_seconds += routine.start_up_seconds;
    sum.transfer_seconds += routine.transfer_seconds;
    sum.offloadable_seconds += routine.offloadable_seconds;
    sum.offloaded_seconds += routine.offloaded_seconds;
  }
  return sum;
}

double Report::seconds_in_calls() const {
  double seconds = 0;
  for (const Routine& routine : routines) seconds += routine.seconds();
  for (const Other& other : others) seconds += other.seconds();
  return seconds;
}

double Report::whole() const { return std::max(wall_seconds, seconds_in_calls()); }

Report::Parts Report::parts() const {
  Parts sum;
  for (const Routine& routine : routines) {
    // A call may wait for the GPU and then end on the CPU, whose time holds those waits.
    const double waits = routine.start_up_seconds + routine.transfer_seconds;
    const double gpu_waits = std::min(waits, routine.gpu().seconds);
    sum.gpu += routine.gpu().seconds - gpu_waits;
    sum.cpu += std::max(routine.cpu().seconds - (waits - gpu_waits), 0.0);
    sum.start_up += routine.start_up_seconds;
    sum.transfer += routine.transfer_seconds;
  }
  for (const Other& other : others) sum.others += other.seconds();
  sum.program = whole() - seconds_in_calls();
  return sum;
}

std::string fixed_point(double value, int decimals) {
  std::array<char, 400> text{};  // Room for the largest double.
  char* const end = text.data() + text.size();
  return {text.data(),
          std::to_chars(text.data(), end, value, std::chars_format::fixed, decimals).ptr};
}

std::string percentage(double share) { return fixed_point(100 * share, 0) + '%'; }

}  // namespace lapwing::log
