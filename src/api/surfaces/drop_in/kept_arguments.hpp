// The kept arrays that a call of the CPU library may write, to an extent that is not known.
#pragma once

#include <array>

#include "binding/stubs.hpp"
#include "host/lapack.hpp"
#include "staging/reuse/kept.hpp"

namespace lapwing::api {

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only `count_` addresses are read.
class KeptArguments {
 public:
  // Any value will do, pointer or not.
  void add(const void* argument) {
    if (kept::holds(argument)) addresses_[count_++] = argument;
  }

  // The writes are noted before, since the call may never return, and after, since another thread
  // may meanwhile have uploaded the array. In between, its inner calls must not use the GPU's
  // image.
  template <class Action>
  void around(const Action& call) const {
    if (count_ == 0) return call();
    note_writes();
    const host::InsideCpuLibrary inside;
    call();
    note_writes();
  }

 private:
  void note_writes() const {
    for (int i = 0; i < count_; ++i) kept::note_write_at(addresses_[i]);
  }

  std::array<const void*, binding::CaughtCall::word_count> addresses_;
  int count_ = 0;
};

}  // namespace lapwing::api
