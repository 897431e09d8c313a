// Shares many small calls of the CPU library among threads.
#pragma once

#include "core/function_ref.hpp"
#include "core/scalar.hpp"

namespace lapwing::host {

// body(k) for each k below the count, where each takes about that many flops. It uses no more
// threads than the library would, and one if the library's own can share a call of that size.
void parallel_loop(Index count, double flops, FunctionRef<void(Index)> body);

}  // namespace lapwing::host
