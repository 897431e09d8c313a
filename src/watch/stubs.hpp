// Stand-ins that time a routine without knowing its signature.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

namespace lapwing::watch {

// Passes its arguments to `target` and hands back the result. An exception or a longjmp may cross
// it.
class Stub {
 public:
  // Null if none is left, or if there are none for this processor.
  static Stub* make(std::string_view routine, std::uintptr_t target);
  // The same, but reuses one that will do, so that pointers to one function stay equal.
  static Stub* shared(std::string_view routine, std::uintptr_t target);
  static bool is_at(std::uintptr_t address);

  std::uintptr_t address() const;
  std::string_view routine() const { return routine_.data(); }
  const std::atomic<std::uintptr_t>& target() const { return target_; }

 private:
  std::atomic<std::uintptr_t> target_;
  std::array<char, 24> routine_{};
};

}  // namespace lapwing::watch
