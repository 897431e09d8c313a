// Where a run's time went, as data, and the writers that render it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/log.hpp"

namespace lapwing::log {

// Seconds are summed over threads and processes, and none is counted twice.
struct Report {
  struct Tally {
    std::uint64_t calls = 0;
    double seconds = 0;
  };

  // A routine that Lapwing takes.
  struct Routine {
    std::string name;
    std::array<Tally, reason_count> by_reason{};
    std::string typical_size;  // Of a call among those that took the most time.
    double start_up_seconds = 0;
    double transfer_seconds = 0;
    // The CPU's time in calls that lacked only a started GPU, and what that GPU should have taken
    // for those that have an estimate.
    double offloadable_seconds = 0;
    double offloaded_seconds = 0;

    Tally gpu() const { return by_reason[static_cast<int>(Reason::none)]; }
    Tally cpu() const;
    double seconds() const { return gpu().seconds + cpu().seconds; }
  };

  // A LAPACK or BLAS routine that Lapwing does not take.
  struct Other {
    std::string name;
    Tally tally;

    double seconds() const { return tally.seconds; }
  };

  // The whole run. The parts add up to whole().
  struct Parts {
    double gpu = 0;       // In calls on the GPU, less the next two.
    double transfer = 0;  //
    double start_up = 0;  // Only the waits for it.
    double cpu = 0;       // In calls that Lapwing left to the CPU library.
    double others = 0;    //
    double program = 0;   // Outside LAPACK and the BLAS.
  };

  std::vector<std::string> command;
  double wall_seconds = 0;
  bool lacks_gpu = false;         // Known from outside, where no call went as far as to find out.
  std::vector<Routine> routines;  // The most time first.
  std::vector<Other> others;      // Likewise.
  Tally start_ups;                // Those in the background too.
  std::array<std::string, reason_count> causes;  // The first that was given for each reason.

  Routine all_routines() const;
  double seconds_in_calls() const;
  // What shares are of: the wall time, unless calls that ran side by side add up to more.
  double whole() const;
  double share(double seconds) const { return whole() > 0 ? seconds / whole() : 0; }
  Parts parts() const;
};

// One sentence on what limits the program.
std::string verdict(const Report& report);

// For LAPWING_LOG=summary: the routines that Lapwing takes. Empty if there were no calls.
std::string summary_table(const Report& report);
std::string as_text(const Report& report);
std::string as_json(const Report& report);

// These ignore the program's locale.
std::string fixed_point(double value, int decimals);
std::string percentage(double share);

}  // namespace lapwing::log
