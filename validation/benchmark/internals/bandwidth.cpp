// Times the routines that only move entries about. docs/performance.md has the command.
#include <chrono>
#include <cstdio>

#include "device/operations/elementwise.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

using Bandwidth = OnGpu;

// Prints the best of several whole calls, counting reads and writes.
void report(const char* name, double bytes, FunctionRef<int()> routine) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> best = std::chrono::hours(1);
  for (int run = 0; run < 10; ++run) {
    const auto start = Clock::now();
    ASSERT_EQ(routine(), 0) << lapwing_last_error();
    best = min(best, Clock::now() - start);
  }
  std::printf("%-20s %8.0f us %8.0f GB/s\n", name, 1e6 * best.count(), 1e-9 * bytes / best.count());
}

TEST_F(Bandwidth, OfWholeCallsInDouble) {
  const int n = on_simulator() ? 100 : 8192;
  const Index entries = Index{n} * n;
  const double matrix = 8.0 * static_cast<double>(entries);
  double* a = nullptr;
  {
    Gpu gpu;
    a = static_cast<double*>(gpu.device().backend().allocate(3 * entries * sizeof(double)));
    gpu.stream().submit(op::Fill<double>{{a, n, 3 * Index{n}, n}, 0.3, 0.7});
    gpu.stream().synchronize();
  }
  double* const b = a + entries;
  double* const c = b + entries;
  report("lacpy", 2 * matrix, [&] { return lapwing_device_dlacpy('A', n, n, a, n, c, n); });
  report("transpose", 2 * matrix, [&] { return lapwing_device_dtranspose(n, n, a, n, c, n); });
  report("transpose_in_place", 2 * matrix,
         [&] { return lapwing_device_dtranspose_in_place(n, a, n); });
  for (const char* const ops : {"NN", "TN", "TT"}) {
    report(concat("geam ", ops).c_str(), 3 * matrix,
           [&] { return lapwing_device_dgeam(ops[0], ops[1], n, n, 2, a, n, 3, b, n, c, n); });
  }
  Gpu().device().backend().release(a);
}

}  // namespace
}  // namespace lapwing::test
