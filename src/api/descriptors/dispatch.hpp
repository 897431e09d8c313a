// Hands a legal, non-empty call to drivers::execute().
#pragma once

#include "api/descriptors/call.hpp"
#include "drivers/execute.hpp"

namespace lapwing::api {

// Whether the call will run a function of the program's.
bool has_live_callback(const Call& call);

// `gpu` holds the arrays of a device-pointer call. `cpu_routine` finds the Fortran routine to
// rehearse, or null. Throws as execute() does, except that complaints about an operand become
// IllegalArgument.
Index dispatch(const Call& call, Memory memory, int gpu, drivers::OnNonFinite on_non_finite,
               FunctionRef<void*()> cpu_routine, FunctionRef<Index(Transaction&)> on_gpu,
               FunctionRef<Index(Transaction*)> on_cpu);

}  // namespace lapwing::api
