// Lets a program's callback leave by longjmp, though Lapwing holds locks and memory.
//
// Lapwing's work runs on a stack of its own, in the same thread, and comes back to the caller's
// stack to run the program's code. If that jumps or throws, the side stack is unwound first.
#pragma once

#include "core/function_ref.hpp"

namespace lapwing::host {

// Throws what `work` throws.
void on_side_stack(FunctionRef<void()> work);

// A plain call, unless it is made on a side stack.
void on_callers_stack(FunctionRef<void()> errand);

}  // namespace lapwing::host
