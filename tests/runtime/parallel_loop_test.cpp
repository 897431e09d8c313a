#include "host/parallel_loop.hpp"

#include <atomic>
#include <stdexcept>

#include "core/cpus.hpp"
#include "host/lapack.hpp"
#include "host/library.hpp"
#include "runtime/harness.hpp"

namespace lapwing::test {
namespace {

TEST(ParallelLoop, GivesEachCallOneThreadAndPutsTheSettingBack) {
  auto* const set_threads = reinterpret_cast<void (*)(int)>(
      host::find_beside(host::any_routine("dgetrf").address, "openblas_set_num_threads"));
  if (set_threads == nullptr || job_cpus().usable < 2) GTEST_SKIP() << "needs OpenBLAS and 2 CPUs";
  const auto threads = [] { return host::describe_library().threads; };
  const int before = threads();
  set_threads(2);

  std::atomic<int> serial_calls = 0;
  host::parallel_loop(40, 1e6, [&](Index) { serial_calls += threads() == 1 ? 1 : 0; });
  EXPECT_EQ(serial_calls, 40);
  EXPECT_EQ(threads(), 2);

  EXPECT_THROW(
      host::parallel_loop(40, 1e6, [](Index) { throw std::runtime_error("a call failed"); }),
      std::runtime_error);
  EXPECT_EQ(threads(), 2);

  // The library shares a large call itself.
  host::parallel_loop(2, 1e9, [&](Index) { EXPECT_EQ(threads(), 2); });
  set_threads(before);
}

}  // namespace
}  // namespace lapwing::test
