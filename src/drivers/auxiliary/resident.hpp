// The drivers in this folder serve device pointers only: a routine that passes once over memory
// runs on the CPU for host pointers. None scans its input, which would be a second pass, so NaN and
// infinity go through the arithmetic as they do in LAPACK.
#pragma once

#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
DeviceView<T> resident(Operand<T> operand) {
  return in_space<Space::device>(operand);
}

}  // namespace lapwing::drivers
