// The shape of a persistent kernel: a series of phases, each with tasks that are independent.
#pragma once

#include <cstddef>

#include "core/scalar.hpp"

namespace lapwing::op {

struct Phases {
  Index count;
  Index most_tasks;  // In any one phase.
  int threads;
  std::size_t shared_bytes;
};

struct Tasks {
  Index count;
  Index long_ones = 0;  // The first so many. Their teams take no others, if there are enough teams.
};

}  // namespace lapwing::op
