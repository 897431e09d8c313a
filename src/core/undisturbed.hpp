// Keeps what the program has set up on the calling thread away from Lapwing's own work.
#pragma once

#include <pthread.h>

#include <cfenv>

namespace lapwing {

// pthread_cancel takes effect afterwards. It would unwind the thread from a wait for the GPU, whose
// work cannot be abandoned, and through destructors that must not throw.
class Uncancellable {
 public:
  Uncancellable() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &callers_); }
  Uncancellable(const Uncancellable&) = delete;
  Uncancellable& operator=(const Uncancellable&) = delete;
  ~Uncancellable() { pthread_setcancelstate(callers_, nullptr); }

 private:
  int callers_ = PTHREAD_CANCEL_ENABLE;
};

// Also hides Lapwing's and CUDA's own arithmetic from a program that traps on floating-point
// exceptions or, as NumPy does, turns their flags into warnings.
class Undisturbed {
 public:
  Undisturbed() { std::feholdexcept(&callers_); }
  Undisturbed(const Undisturbed&) = delete;
  Undisturbed& operator=(const Undisturbed&) = delete;
  ~Undisturbed() { std::fesetenv(&callers_); }

 private:
  Uncancellable uncancellable_;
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
