// Calls of execute() with stand-in work, in processes of their own.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/function_ref.hpp"
#include "core/log.hpp"
#include "core/settings.hpp"
#include "drivers/execute.hpp"

namespace lapwing::test {

// Runs the body in a new process, which has not yet loaded a module
// and in which the route is auto. Call it once in a test, first.
void in_new_process(FunctionRef<void()> body);
// The same with simulated devices, such as "busy,free". Skips the test on real hardware.
void with_devices(const char* description, FunctionRef<void()> body);
// Forks, runs the body in the child and waits for it.
void in_forked_child(FunctionRef<void()> body);

// LU of order n.
drivers::Workload factorization(double n);

struct StandIn {
  std::string_view routine = "dstandin";
  drivers::Workload workload = factorization(1e5);  // Worth any start-up.
  bool has_gpu_route = true;
  drivers::OnNonFinite on_non_finite = drivers::OnNonFinite::use_cpu;
  Memory memory = Memory::host;
  std::function<void(Transaction&)> on_gpu = [](Transaction&) {};
  std::function<void(Transaction*)> on_cpu = [](Transaction*) {};
  std::function<std::optional<drivers::routing::Rehearsal>(double, Index)> rehearse =
      [](double, Index) { return std::nullopt; };

  // Executes the call, checks that the log names the side that finished it, and returns the entry.
  log::Call run() const;
  // The error that the call must end in.
  DeviceError failure() const;
};

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace lapwing::test
