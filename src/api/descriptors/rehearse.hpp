// Times the CPU library on a call like another, at smaller sizes and on made-up arrays.
#pragma once

#include <optional>

#include "api/descriptors/call.hpp"
#include "drivers/routing/rehearsal.hpp"

namespace lapwing::api {

// As routing::Rehearse describes. `cpu_routine` finds the library's routine with the integer width
// of `model`, or null. The model's arrays are not touched.
std::optional<drivers::routing::Rehearsal> rehearse(const Call& model,
                                                    FunctionRef<void*()> cpu_routine, double factor,
                                                    Index order);

}  // namespace lapwing::api
