// What the CULA layer's functions share.
#pragma once

#include <initializer_list>

#include "api/descriptors/routine.hpp"
#include "cula/cula_status.h"
#include "staging/operand.hpp"

// A second name for an extern "C" function.
#define LAPWING_CULA_ALIAS(name, function) [[gnu::alias(#function)]] decltype(function) name

namespace lapwing::cula {

// As api::enter_c(), but with CULA's statuses.
culaStatus enter(const char* function, const api::Routine& routine, Memory memory,
                 std::initializer_list<const void*> addresses);

// Fortran 77 passes a device array as an integer that holds its address.
inline const void* held_in(const void* integer) {
  return integer != nullptr ? *static_cast<const void* const*>(integer) : nullptr;
}

// These set the calling thread's last status and error info.
culaStatus conclude(culaStatus status, culaInfo info = 0);
culaStatus conclude_from(int lapwing_status);

}  // namespace lapwing::cula

// CULA's core library exported these without declaring them.
extern "C" {
culaStatus culaSetLastStatus(culaStatus status);
void culaSetErrorInfo(culaInfo info);
}
