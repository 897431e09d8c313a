// One report for a job whose ranks each run under their own `lapwing run --report`: as MPI ends,
// they hand their counts to the first rank.
#pragma once

#include <cstdint>
#include <string_view>

#include "api/surfaces/scalapack/communicator.hpp"

namespace lapwing::cluster {

// Arranges that, the first time.
void report_as_one_job(const Communicator& any);

// A rank that a program leaves out of its grids calls none of our routines, but does help to make
// the grids. The stand-in for such a routine of the BLACS arranges the report there too.
bool makes_grid(std::string_view symbol);
std::uintptr_t grid_makers_stand_in(std::uintptr_t routine);

// Collective, on ranks that all have Lapwing. What they learn may spare a roll call at the end.
void compare_reports(const Communicator& ranks);

}  // namespace lapwing::cluster
