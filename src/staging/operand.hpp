// A routine's array arguments, as a driver receives them.
#pragma once

#include <cstddef>
#include <type_traits>

#include "core/view.hpp"

namespace lapwing {

// Where all of a call's floating-point arrays lie.
enum class Memory : char { host, device };

// An argument that the call does not reference is empty.
template <class T>
using Operand = View<T, Space::caller>;
// A read-only argument. It takes no part in deduction, so a mutable operand converts to it.
template <class T>
using InputOperand = std::type_identity_t<Operand<const T>>;

// The operand as a view of the space in which the call says it lies.
template <Space S, class T>
View<T, S> in_space(Operand<T> operand) {
  return {operand.data, operand.rows, operand.cols, operand.ld};
}

// Pivots and other integers. A device-pointer call may keep them in host or in device memory.
struct IntegerOperand {
  void* data = nullptr;
  Index size = 0;
  std::size_t width = sizeof(int);  // 4 or 8 bytes each.
};

}  // namespace lapwing
