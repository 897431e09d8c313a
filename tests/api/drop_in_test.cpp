// What the drop-in leaves to the CPU library, and what it sets besides the results.
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "api/surfaces/c/public.hpp"
#include "exports.hpp"
#include "host/lapack.hpp"

namespace lapwing::test {
namespace {

template <class... Pointers>
void call_drop_in(const char* name, Pointers... pointers) {
  using Length = std::size_t;
  reinterpret_cast<void (*)(Pointers..., Length, Length)>(drop_in_symbol(name))(pointers..., 77,
                                                                                77);
}

class DropIn : public testing::Test {
 protected:
  long long gpu_calls() const { return lapwing_gpu_calls(nullptr) - calls_before_; }

  int geqrf(int lwork) {
    int info = 1;
    call_drop_in("dgeqrf_", &n_, &n_, a_.data(), &n_, tau_.data(), work_.data(), &lwork, &info);
    return info;
  }

  int n_ = 2;
  std::vector<double> a_ = {3, 4, 1, 2};
  std::vector<double> tau_ = {0, 0};
  std::vector<double> work_ = {0, 0};

 private:
  ScopedRoute route_{LAPWING_ROUTE_GPU};
  long long calls_before_ = lapwing_gpu_calls(nullptr);
};

TEST_F(DropIn, ForwardsQueriesAndReportsTheSameSizeAfterAGpuCall) {
  double best = 0;
  int info = 0;
  host::call<double>("geqrf", n_, n_, a_.data(), n_, tau_.data(), &best, -1, &info);

  EXPECT_EQ(geqrf(-1), 0);
  EXPECT_EQ(work_[0], best);
  EXPECT_EQ(a_[0], 3);
  EXPECT_EQ(gpu_calls(), 0);

  work_[0] = 0;
  EXPECT_EQ(geqrf(2), 0);
  EXPECT_EQ(work_[0], best);
  EXPECT_NEAR(a_[0], -5, 1e-14);
  EXPECT_EQ(gpu_calls(), 1);
}

TEST_F(DropIn, LeavesInGeconsWorkspaceTheVectorThatLatdfReads) {
  const double anorm = 6;
  double rcond = 0;
  int info = 1;
  std::vector<int> iwork(2);
  std::vector<double> expected(8);
  std::vector<double> work(8);
  host::call<double>("gecon", 'I', n_, a_.data(), n_, anorm, &rcond, expected.data(), iwork.data(),
                     &info);
  call_drop_in("dgecon_", "I", &n_, a_.data(), &n_, &anorm, &rcond, work.data(), iwork.data(),
               &info);
  EXPECT_EQ(gpu_calls(), 1);
  EXPECT_NE(expected[2], 0);
  for (const int i : {2, 3}) EXPECT_NEAR(work[i], expected[i], 1e-14);
}

TEST_F(DropIn, KeepsAMatrixThatNetlibDestroysAsTheCApiDoes) {
  std::vector<double> s(2);
  EXPECT_EQ(lapwing_dgesvd('N', 'N', n_, n_, a_.data(), n_, s.data(), nullptr, 1, nullptr, 1), 0);
  EXPECT_EQ(a_, (std::vector<double>{3, 4, 1, 2}));

  const int lwork = 100;
  work_.resize(lwork);
  int info = 1;
  call_drop_in("dgesvd_", "N", "N", &n_, &n_, a_.data(), &n_, tau_.data(), s.data(), &n_, s.data(),
               &n_, work_.data(), &lwork, &info);
  EXPECT_EQ(gpu_calls(), 2);
  EXPECT_EQ(tau_, s);
  EXPECT_EQ(a_, (std::vector<double>{3, 4, 1, 2}));
}

TEST_F(DropIn, ForwardsACallWithTooLittleWorkspace) {
  EXPECT_EQ(geqrf(1), -7);
  EXPECT_EQ(gpu_calls(), 0);
}

TEST_F(DropIn, ForwardsNonFiniteInput) {
  a_[1] = NAN;
  EXPECT_EQ(geqrf(2), 0);
  EXPECT_TRUE(std::isnan(a_[0]));
  EXPECT_EQ(gpu_calls(), 0);
}

TEST_F(DropIn, ForwardsEmptyCallsWhichStillScale) {
  const int k = 0;
  const double alpha = 1;
  const double beta = 2;
  call_drop_in("dgemm_", "N", "N", &n_, &n_, &k, &alpha, tau_.data(), &n_, tau_.data(), &n_, &beta,
               a_.data(), &n_);
  EXPECT_EQ(a_, (std::vector<double>{6, 8, 2, 4}));
  EXPECT_EQ(gpu_calls(), 0);
}

TEST_F(DropIn, ForwardsTheCpuLibrarysOwnInnerCalls) {
  const host::InsideCpuLibrary inside;
  EXPECT_EQ(geqrf(2), 0);
  EXPECT_EQ(gpu_calls(), 0);
}

TEST_F(DropIn, RoundsUpASinglePrecisionAnswerThatIsTooSmall) {
  const int n = 3000;
  const int query = -1;
  float unused = 0;
  float work = 0;
  int iwork = 0;
  int info = 1;
  call_drop_in("ssyevd_", "V", "L", &n, &unused, &n, &unused, &work, &query, &iwork, &query, &info);
  EXPECT_EQ(info, 0);
  EXPECT_GE(static_cast<int>(work), 1 + 6 * n + 2 * n * n);
}

}  // namespace
}  // namespace lapwing::test
