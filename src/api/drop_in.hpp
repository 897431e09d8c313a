// What lies behind the drop-in. Whatever Lapwing does not take goes unchanged to the program's own
// library, and then no lock or destructor is pending, because the program's xerbla may not return.
#pragma once

#include <atomic>
#include <cstddef>
#include <initializer_list>

#include "api/fortran_call.hpp"
#include "api/routine.hpp"
#include "core/function_ref.hpp"
#include "core/settings.hpp"
#include "drivers/reuse/any_kept.hpp"

namespace lapwing::api {

// One exported name.
struct Export {
  const char* name;
  std::size_t integer_width;
  const char* fortran_name = nullptr;  // Of a CBLAS routine's twin.
  std::atomic<bool> was_sought = false;
  std::atomic<void*> original = nullptr;  // The program's own routine of that name, if it has one.
  std::atomic<bool> always_forwards = false;
};

// The routine to which a call of this size goes at once, or null if it needs a closer look.
inline void* shortcut(const Export& symbol, double flops) {
  return settings::forwards_at_once(flops) ? symbol.original.load() : nullptr;
}

// The program's own routine. Ends the process if there is none.
void* original_of(Export& symbol);

void enter_fortran(Export& symbol, const Routine& routine,
                   std::initializer_list<const void*> addresses);

// `addresses` holds the arguments after `layout` in Fortran's form, and `forward` passes the
// caller's own to the function that it is given.
void enter_cblas(Export& symbol, const Routine& routine, int layout,
                 std::initializer_list<const void*> addresses, FunctionRef<void(void*)> forward);

constexpr Index shortest_shared_copy = 2048;

// shortcut() for the BLAS's copy, which Lapwing takes only if it is long and has a wide stride.
inline void* copy_shortcut(const Export& symbol, Index count) {
  const bool is_plain = count < shortest_shared_copy && !drivers::kept::any();
  return is_plain ? symbol.original.load(std::memory_order_relaxed) : nullptr;
}

void enter_copy(Export& symbol, std::size_t entry_bytes, void* n, void* x, void* incx, void* y,
                void* incy);

// Fortran's letter for a value of a CBLAS enumeration, whose values are consecutive from `first`.
template <std::size_t Size>
const char* cblas_letter(int value, int first, const char (&letters)[Size]) {
  const bool known = value >= first && value < first + static_cast<int>(Size) - 1;
  return known ? &letters[value - first] : "?";
}

}  // namespace lapwing::api
