// Pieces of code at which imports can be pointed, each with its own target and context.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace lapwing::binding {

// A call that a stub has caught, of a function whose signature is not known.
class CaughtCall {
 public:
#ifdef __aarch64__
  static constexpr int register_count = 8;
#else
  static constexpr int register_count = 6;
#endif
  // More than any routine's arguments and hidden lengths.
  static constexpr int word_count = register_count + 40;

  // An integer or pointer argument. Beyond the function's last, it is whatever the caller left.
  [[gnu::no_sanitize_address]] const void* word(int i) const {
    return i < register_count ? integers_[i] : stack_[i - register_count];
  }
  // Makes the call, whose result the stub will hand back. An exception or longjmp may leave it.
  void pass_to(std::uintptr_t function);

 private:
  // The stubs' assembly fills these.
  std::array<const void*, 10> integers_;
  [[maybe_unused]] std::array<std::byte, 128> reals_;
  [[maybe_unused]] std::array<std::byte, 48> results_;
  const void* const* stack_;
};

// The form in which a jumping stub passes its context: a fifth floating-point argument, so that the
// caller's own stay where they are.
using PassedContext = double;

class Stub {
 public:
  static constexpr std::size_t most = 16384;  // SciPy's wheel takes about 2000.
  using Handler = void (*)(const void* context, CaughtCall& call);

  // Null if none is left, or if there are none for this processor.
  static Stub* claim();
  // The stub whose code is there, or null.
  static const Stub* at(std::uintptr_t address);

  // A claimed stub is given one of these two tasks, for good.
  void jump_to(std::uintptr_t entry_point, const void* context);
  void hand_to(Handler handler, const void* context);

  std::uintptr_t address() const;
  bool jumps() const;

 private:
  void (*code_)() = nullptr;
  std::uintptr_t function_ = 0;
  const void* context_ = nullptr;
};

}  // namespace lapwing::binding
