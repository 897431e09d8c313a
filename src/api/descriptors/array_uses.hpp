// What a call reads and writes, by its table entry.
#pragma once

#include <vector>

#include "api/descriptors/call.hpp"
#include "drivers/routing/forecast.hpp"
#include "drivers/workload.hpp"

namespace lapwing::api {

// Its bytes are those that cross the link when nothing is on the GPU already.
drivers::Workload workload_of(const Call& call);

// Every array of a call on host pointers, workspace included.
std::vector<drivers::ArrayUse> array_uses(const Call& call);

// For a call that goes to the CPU library without execute(). It may be illegal.
void note_writes_to_kept(const Call& call);

}  // namespace lapwing::api
