// What a profiler is told.
#include "support/support.hpp"

namespace lapwing::test {
namespace {

using Profile = OnGpu;

TEST_F(Profile, ShowsEachCallWithItsStagesAndTransfers) {
  LAPWING_NEEDS_SIMULATOR();
  using TypeParam = double;
  const ScopedTuning tuning("block=4,two_stage=0");
  const Matrix<double> a = random_positive_definite<double>(12), b = a, values(12);
  ASSERT_EQ(LAPWING_CALL(posv, 'L', 12, 12, a, a.ld, b, b.ld), 0);
  ASSERT_EQ(LAPWING_CALL_REAL(syevd, 'V', 'U', 12, a, a.ld, values), 0);
  for (const char* const path :
       {"dposv > upload", "dposv > panel", "dposv > update", "dposv > solve", "dposv > download",
        "dsyevd > reduce to band", "dsyevd > chase bulges", "dsyevd > divide and conquer"}) {
    EXPECT_TRUE(simulator_control()->has_seen_span(path)) << path;
  }
}

}  // namespace
}  // namespace lapwing::test
