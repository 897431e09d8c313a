// Finds out how long the CPU library will take over a large call, by timing it on a small one.
//
// No model can know that one library solves on a single thread, that another has kernels for an
// older processor, and that a third has none at all.
#pragma once

#include <optional>

#include "core/function_ref.hpp"
#include "drivers/workload.hpp"

namespace lapwing::drivers::routing {

// Who else worked during a call.
enum class OtherThreads : char {
  none,
  helpers,  // Threads woke for it.
  unknown,  // Others were running already, as a library's threads do for a while after each call.
};

struct Rehearsal {
  double flops;
  double seconds;
  OtherThreads other_threads;
};

// Times a call of that many flops.
Rehearsal time_rehearsal(double flops, FunctionRef<void()> call);

// Makes the same call on made-up arrays, with its sizes scaled by that factor. A thin operand keeps
// its number of entries, up to `order` lines, because libraries choose their threads by that
// number. Empty if the routine cannot be rehearsed.
using Rehearse = FunctionRef<std::optional<Rehearsal>(double factor, Index order)>;

// The seconds that the whole call should take at least, or 0 if it is too small to rehearse. More
// care is taken if the answer is near or over `decisive` seconds.
double rehearsed_seconds(const Workload& workload, Rehearse rehearse, double decisive);

}  // namespace lapwing::drivers::routing
