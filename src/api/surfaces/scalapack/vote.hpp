// The ranks' one decision on a call. Each says what it finds and wants, any of them can refuse, and
// then the rank that would run the call weighs it for all.
#pragma once

#include "api/surfaces/scalapack/grid.hpp"
#include "api/surfaces/scalapack/problem.hpp"
#include "core/log.hpp"
#include "drivers/routing/model.hpp"

namespace lapwing::cluster {

struct Decision {
  bool is_ordinary = false;  // Or else it is illegal, empty or a query on some rank.
  log::Reason reason = log::Reason::none;
  int root = 0;
  // The grid's place among those on the root's machine, by which they spread over its GPUs.
  int turn = 0;
  drivers::routing::Estimate modelled{};  // Zeros if the call was not weighed.
};

// Collective.
Decision vote(Grid& grid, const Problem& problem);

}  // namespace lapwing::cluster
