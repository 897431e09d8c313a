#include "runtime/harness.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace lapwing::test {
namespace {

// GoogleTest prints nothing from a death test's process, so its failures are printed here.
int run_and_print_failures(FunctionRef<void()> body) {
  body();
  const testing::TestResult& result =
      *testing::UnitTest::GetInstance()->current_test_info()->result();
  for (int i = 0; i < result.total_part_count(); ++i) {
    const testing::TestPartResult& part = result.GetTestPartResult(i);
    std::fprintf(stderr, "%s:%d: %s\n", part.file_name(), part.line_number(), part.message());
  }
  return result.Failed() ? 1 : 0;
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): the new process has one thread when it starts and exits.
void in_new_process(FunctionRef<void()> body) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto on_automatic_route = [&] {
    settings::set_route(Route::automatic);
    body();
  };
  EXPECT_EXIT(std::exit(run_and_print_failures(on_automatic_route)), testing::ExitedWithCode(0),
              "");
}

void with_devices(const char* description, FunctionRef<void()> body) {
  // Not on_simulator(), which loads the module.
  if (!contains(settings::device_module(), "simulator")) GTEST_SKIP() << "needs simulated devices";
  in_new_process([&] {
    setenv("LAPWING_SIMULATOR_DEVICES", description, 1);
    body();
  });
}
// NOLINTEND(concurrency-mt-unsafe)

void in_forked_child(FunctionRef<void()> body) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(run_and_print_failures(body));
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

drivers::Workload factorization(double n) {
  return {drivers::Kind::factorization, Precision::d, 2 * n * n * n / 3, n, 16 * n * n};
}

log::Call StandIn::run() const {
  bool finished_on_gpu = false;
  const auto shape = [] { return std::string("n=1"); };
  const auto no_arrays = [] { return std::vector<drivers::ArrayUse>(); };
  drivers::execute(
      {routine, workload, has_gpu_route, on_non_finite, memory, 0, shape, no_arrays, rehearse},
      [&](Transaction& transaction) -> Index {
        on_gpu(transaction);
        finished_on_gpu = true;
        return 0;
      },
      [&](Transaction* transaction) -> Index {
        on_cpu(transaction);
        return 0;
      });
  const log::Call call = log::last_call();
  EXPECT_EQ(call.routine, routine);
  EXPECT_EQ(call.device >= 0, finished_on_gpu);
  EXPECT_EQ(call.reason == log::Reason::none, finished_on_gpu);
  return call;
}

DeviceError StandIn::failure() const {
  try {
    run();
  } catch (const DeviceError& error) {
    return error;
  }
  ADD_FAILURE() << "the call succeeded";
  return {DeviceError::Kind::failed, ""};
}

}  // namespace lapwing::test
