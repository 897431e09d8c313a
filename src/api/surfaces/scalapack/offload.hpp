// Runs a call on the root's GPU: gathers its inputs, computes, and returns the results in
// ScaLAPACK's layout.
#pragma once

#include <string>

#include "api/surfaces/scalapack/conveyor.hpp"
#include "api/surfaces/scalapack/vote.hpp"

namespace lapwing::cluster {

struct Outcome {
  // The same on all ranks. Unless it is none, the inputs are as they were.
  log::Reason failure = log::Reason::none;
  // The rest is the root's alone.
  std::string cause;
  int device = -1;
  double start_up_seconds = 0;
  double transfer_seconds = 0;
  Traffic traffic;
};

// Collective.
Outcome offload(const Communicator& ranks, const Problem& problem, const Decision& decision);

}  // namespace lapwing::cluster
