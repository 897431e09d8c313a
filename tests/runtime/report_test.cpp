#include "core/report.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "core/call_counts.hpp"

namespace lapwing::test {
namespace {

class RunReport : public testing::Test {
 protected:
  void add(const log::Call& call, const char* shape = "n=1", const char* cause = "") {
    counts->add(call, cause, [&] { return std::string(shape); });
  }

  log::Report after(double wall_seconds) {
    log::Report report = counts->report();
    report.wall_seconds = wall_seconds;
    return report;
  }

  std::unique_ptr<log::CallCounts> counts = std::make_unique<log::CallCounts>();
};

testing::AssertionResult mentions(const std::string& text, const char* words) {
  if (text.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << words << "\" is not in:\n" << text;
}

TEST_F(RunReport, ShowsEveryPartOfTheRun) {
  add({"dgesv", log::Reason::none, 0, 2, 1e12, 0.5, 1}, "n=9000 nrhs=1");
  add({"dgemm", log::Reason::cpu_faster, -1, 1, 16}, "m=2 n=2 k=2");
  counts->add_other("dgges", 6'000'000'000);
  counts->add_start_up(0.75);
  EXPECT_EQ(log::as_text(after(10)), R"(lapwing: report on a run of 10.000 s
routine    GPU calls   seconds  CPU calls   seconds  share  typical size   why on the CPU
dgesv              1     2.000          0     0.000    20%  n=9000 nrhs=1
dgemm              0     0.000          1     1.000    10%  m=2 n=2 k=2    faster there (1)

not taken by Lapwing                calls   seconds  share
dgges                                   1     6.000    60%

the whole run                               seconds  share
computing on the GPU                          0.500     5%
waiting for transfers                         1.000    10%
waiting for the GPU to start                  0.500     5%  of 0.750 s spent starting
calls left to the CPU                         1.000    10%
routines not taken                            6.000    60%
outside LAPACK and the BLAS                   1.000    10%

What limits this program most is that 60% of the run is in routines that Lapwing does not take, chiefly dgges.
)");
}

TEST_F(RunReport, TypicalSizeIsWhereTheTimeGoes) {
  for (int i = 0; i < 100; ++i) add({"dgesv", log::Reason::cpu_faster, -1, 1e-3, 18}, "n=3");
  for (int i = 0; i < 10; ++i) add({"dgesv", log::Reason::none, 0, 0.1, 2e10}, "n=3000");
  add({"dgesv", log::Reason::none, 0, 0.5, 1e30}, "n=huge");
  EXPECT_EQ(after(2).routines.at(0).typical_size, "n=3000");
}

TEST_F(RunReport, VerdictFollowsTheLargestPart) {
  add({"dgemm", log::Reason::none, 0, 1});
  EXPECT_TRUE(mentions(log::verdict(after(4)), "75% of the run is outside LAPACK"));
  EXPECT_TRUE(mentions(log::verdict(after(1)), "100% of the run is the GPU's own work"));
  add({"dgemm", log::Reason::none, 0, 2, 0, 2, 0});
  EXPECT_TRUE(mentions(log::verdict(after(4)), "50% of the run is the wait for the GPU to start"));
  add({"dgemm", log::Reason::none, 0, 3, 0, 0, 3});
  EXPECT_TRUE(mentions(log::verdict(after(6)), "50% of the run is the wait for matrices"));
  add({"dsyevd", log::Reason::out_of_memory, -1, 4});
  EXPECT_TRUE(mentions(log::verdict(after(10)), "dsyevd, that stayed on the CPU (out of GPU"));
}

TEST_F(RunReport, WithNoGpuGoesByTheReasonsAndLeavesOutTinyCalls) {
  add({"dgesv", log::Reason::no_gpu, -1, 4});
  add({"dgesv", log::Reason::start_up, -1, 2});
  add({"dlacpy", log::Reason::no_gpu_route, -1, 1});
  for (int i = 0; i < 10'000; ++i) add({"dgemm", log::Reason::no_gpu, -1, 1e-4});
  EXPECT_EQ(log::verdict(after(10)),
            "No GPU was usable; one could take over 60% of this run and make it up to 2.5 times as "
            "fast.");
}

TEST_F(RunReport, WithNoGpuUsesTheEstimates) {
  add({"dgesv", log::Reason::no_gpu, -1, 6, 0, 0, 0, 1});
  add({"dgetrs", log::Reason::no_gpu, -1, 2, 0, 0, 0, 3});
  EXPECT_TRUE(mentions(log::verdict(after(10)), "60% of this run and make it up to 2.0 times"));
  counts->add_other("dtgsen", 90'000'000'000);
  EXPECT_TRUE(mentions(log::verdict(after(100)), "does not take, chiefly dtgsen."));
}

TEST_F(RunReport, PartsAddUpWhenCallsOverlapOrFallBack) {
  add({"dgesv", log::Reason::none, 0, 3});
  add({"dgemm", log::Reason::out_of_memory, -1, 5, 0, 1});
  const log::Report report = after(5);
  const log::Report::Parts parts = report.parts();
  EXPECT_EQ(parts.gpu, 3);
  EXPECT_EQ(parts.start_up, 1);
  EXPECT_EQ(parts.cpu, 4);
  EXPECT_EQ(parts.program, 0);
  EXPECT_TRUE(mentions(log::as_text(report), "shares are of their sum, 8.000 s"));
}

TEST_F(RunReport, ACauseStaysText) {
  add({"dgesv", log::Reason::no_gpu, -1, 1}, "n=1", "a\ndgemm 1 1.0 0 0.0\x1b \"\\ é \xff\xc3");
  EXPECT_TRUE(mentions(log::as_text(after(1)), "no usable GPU: a dgemm 1 1.0 0 0.0  \""));
  EXPECT_TRUE(
      mentions(log::as_json(after(1)), R"("a\u000adgemm 1 1.0 0 0.0\u001b \"\\ é \ufffd\ufffd")"));
}

}  // namespace
}  // namespace lapwing::test
