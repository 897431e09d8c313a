// Legal calls of any routine, made up from its descriptor. Tests that need to know nothing of the
// mathematics use them to cover every routine in the tables, present and future.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "api/descriptors/call.hpp"
#include "core/function_ref.hpp"
#include "support/matrix.hpp"

namespace lapwing::test {

// Every routine that has a driver, in any of the precisions named, such as "dz".
std::vector<const api::Routine*> routines_with_drivers(std::string_view precisions);
// Those of them that carry on when their matrices do not fit on the device.
std::vector<const api::Routine*> routines_that_go_out_of_core(std::string_view precisions);

// Copies are deep. Matrices have a dominant positive diagonal, and pivots exchange nothing.
class Sample {
 public:
  // A random call that the GPU can run, with sizes in that range. Throws if none is found.
  static Sample draw(const api::Routine& routine, Index smallest, Index largest);

  Sample(const Sample& other);
  Sample& operator=(const Sample&) = delete;

  // Calls the C API in the current form, and returns its status. `around` is given the bare call,
  // without the copies to and from the device that the device form needs.
  int run(FunctionRef<int(FunctionRef<int()>)> around);
  int run() {
    return run([](FunctionRef<int()> bare_call) { return bare_call(); });
  }
  int run_on_cpu();

  api::Call call() const;
  // Such as "dgesv n=5 nrhs=2".
  std::string text() const;
  const GuardedMemory& array(int i) const { return arrays_[i]; }
  void set_integer(int i, Index value);
  // Whether every array, or that one, has the same bits.
  bool same_as(const Sample& other) const;
  bool same_as(const Sample& other, int i) const;

 private:
  struct alignas(16) Value {
    std::byte bytes[16];
  };

  explicit Sample(const api::Routine& routine) : routine_(&routine) {}
  void draw_arrays();
  std::array<const void*, api::max_arguments> addresses() const;

  const api::Routine* routine_;
  std::array<Value, api::max_arguments> values_{};
  std::array<GuardedMemory, api::max_arguments> arrays_;
};

}  // namespace lapwing::test
