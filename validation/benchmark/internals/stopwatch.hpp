// For the benchmarks that print a solver's time in each stage.
#pragma once

#include <chrono>
#include <cstdio>

#include "core/function_ref.hpp"
#include "device/stream.hpp"

namespace lapwing::test {

// Prints the milliseconds that the stage takes on an idle stream.
inline void print_time(Stream& stream, FunctionRef<void()> stage) {
  stream.synchronize();
  const auto start = std::chrono::steady_clock::now();
  stage();
  stream.synchronize();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf(" %9.1f", taken.count());
}

}  // namespace lapwing::test
