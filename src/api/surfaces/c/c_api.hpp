// What lies behind the C API, and behind the CULA layer, whose argument lists are the same.
// No exception leaves these functions.
#pragma once

#include <initializer_list>

#include "api/descriptors/routine.hpp"
#include "core/function_ref.hpp"
#include "staging/operand.hpp"

namespace lapwing::api {

// `addresses` holds the C function's own arguments: arrays as they are, and values by address.
// `function` is its name, for messages. Returns its status.
int enter_c(const char* function, const Routine& routine, Memory memory,
            std::initializer_list<const void*> addresses);

// Returns 0, or the LAPWING_ERROR_* for what `action` throws.
int status_of(const char* function, FunctionRef<void()> action);

const char* last_error();
void set_last_error(const char* sentence);

}  // namespace lapwing::api
