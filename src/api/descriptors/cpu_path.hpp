// The C API's way to the CPU library.
#pragma once

#include "api/descriptors/call.hpp"

namespace lapwing::api {

// Checks what the arrays hold, supplies the workspace, and returns info. The arrays are in host
// memory, or else `transaction` is there to fetch and return them.
Index run_on_cpu(const Call& call, Transaction* transaction);

}  // namespace lapwing::api
