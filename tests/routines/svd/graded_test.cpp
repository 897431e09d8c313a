// A matrix whose small singular values LAPACK finds to their own accuracy, with a known answer.
#include <cmath>
#include <vector>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(GradedSvd);

// K D, with K(i, j) = 2^-|i - j| and D falling from 1. Returns the least singular value.
template <class TypeParam>
double check_graded_columns(double range) {
  using T = TypeParam;
  constexpr Index n = 64;
  const std::vector<double> d = geometric_spectrum(n, range);
  Matrix<T> a(n, n);
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < n; ++i) {
      a(i, j) = static_cast<Real<T>>(std::ldexp(d[j], -static_cast<int>(std::abs(i - j))));
    }
  }
  Matrix<Real<T>> s(n);
  EXPECT_EQ(LAPWING_CALL(gesvd, 'N', 'N', n, n, a, a.ld, s, nullptr, 1, nullptr, 1), 0);
  double logarithm = 0;
  for (Index k = 0; k < n; ++k) logarithm += std::log(double{s[k]});
  EXPECT_NEAR(logarithm, (n - 1) * std::log(0.75) - n * std::log(range) / 2, 2000 * epsilon<T>);
  return s[n - 1];
}

TYPED_TEST(GradedSvd, ModerateGradingStaysOnTheGpu) {
  for (const char* const tuning : {"", "gesvd.two_stage.block=1,grading.part.entries=10"}) {
    const ScopedTuning scope(tuning);
    for_each_form(
        [] { check_graded_columns<TypeParam>(sizeof(Real<TypeParam>) == 4 ? 1e5 : 1e10); });
  }
}

TYPED_TEST(GradedSvd, AVastRangeIsHandedOver) {
  this->allow_cpu_calls();
  for_each_form([] {
    EXPECT_NEAR(check_graded_columns<TypeParam>(1e20) / 6.04657e-21, 1, 1e-4);
    EXPECT_STREQ(lapwing_last_cpu_reason(), "more accurate there");
  });
}

}  // namespace
}  // namespace lapwing::test
