// One report for a job whose ranks each run under their own `lapwing run --report`: as MPI ends,
// they hand their counts to the first rank.
#pragma once

#include "api/surfaces/scalapack/communicator.hpp"

namespace lapwing::cluster {

// Arranges that, the first time.
void report_as_one_job(const Communicator& any);

// Collective, on ranks that all have Lapwing. What they learn may spare a roll call at the end.
void compare_reports(const Communicator& ranks);

}  // namespace lapwing::cluster
