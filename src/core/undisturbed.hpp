// Keeps what the program has set up on the calling thread away from Lapwing's own work.
#pragma once

#include <cfenv>

#include "os/threads.hpp"

namespace lapwing {

// Defers cancellation, and hides Lapwing's and CUDA's own arithmetic from a program that traps on
// floating-point exceptions or, as NumPy does, turns their flags into warnings.
class Undisturbed {
 public:
  Undisturbed() { std::feholdexcept(&callers_); }
  Undisturbed(const Undisturbed&) = delete;
  Undisturbed& operator=(const Undisturbed&) = delete;
  ~Undisturbed() { std::fesetenv(&callers_); }

 private:
  os::Uncancellable uncancellable_;
  std::fenv_t callers_{};
};

// Interval arithmetic has the CPU round up or down, which a GPU's libraries cannot.
inline bool rounds_to_nearest() {
#ifdef __x86_64__
  // fegetround reads only the x87 unit's mode, and a program may have set only the other.
  constexpr unsigned rounding_bits = 0x6000;
  if ((__builtin_ia32_stmxcsr() & rounding_bits) != 0) return false;
#endif
  return std::fegetround() == FE_TONEAREST;
}

}  // namespace lapwing
