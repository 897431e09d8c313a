#include <algorithm>
#include <vector>

#include "support/support.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(Gesvdx);

struct Choice {
  char range;
  double vl;
  double vu;
  int il;
  int iu;
  Index first;  // What it selects from the values 9, 8, ..., 1.
  Index count;
};

template <class TypeParam>
void check_choice(Index m, Index n, const Choice& choice) {
  using T = TypeParam;
  LAPWING_TRACE(m, n, choice.range, choice.first, choice.count);
  constexpr double scale = 0x1p-40;
  const Matrix<T> a = scaled(with_singular_values<T>(m, n, {9, 8, 7, 6, 5, 4, 3, 2, 1}), T(scale));
  Matrix<T> input = a;
  Matrix<Real<T>> s = poisoned<Real<T>>(9);
  Matrix<T> u = poisoned<T>(m, 9);
  Matrix<T> vt = poisoned<T>(9, n);
  std::vector<int> failures(12 * 9, -1);
  int ns = -1;
  ASSERT_EQ(
      LAPWING_CALL(gesvdx, 'V', 'V', choice.range, m, n, input, input.ld, choice.vl * scale,
                   choice.vu * scale, choice.il, choice.iu, ns, s, u, u.ld, vt, vt.ld, failures),
      0);
  ASSERT_EQ(ns, choice.count);
  EXPECT_EQ(std::ranges::count(failures, 0), ns);
  EXPECT_TRUE(identical(u.from(0, ns), poisoned<T>(m, 9 - ns)));
  EXPECT_TRUE(identical(vt.from(ns), poisoned<T>(9 - ns, n)));
  if (ns == 0) return;
  for (Index k = 0; k < ns; ++k) {
    EXPECT_NEAR(s[k] / scale, 9 - choice.first - k, 9 * threshold * epsilon<T>);
  }
  const Matrix<T> product = multiply(a, vt.row_range(0, ns), Op::none, Op::adjoint);
  EXPECT_LT(difference_ratio(product, scale_columns(u.col_range(0, ns), s), one_norm(a)),
            threshold);
  EXPECT_LT(orthogonality_ratio(u.col_range(0, ns)), threshold);
  EXPECT_LT(orthogonality_ratio(vt.row_range(0, ns)), threshold);
}

TYPED_TEST(Gesvdx, SelectsByValueAndByRankFromTheLargest) {
  constexpr Choice choices[] = {{'A', 0, 0, 0, 0, 0, 9},
                                {'I', 0, 0, 2, 4, 1, 3},
                                {'V', 2.5, 6.5, 0, 0, 3, 4},
                                {'V', 20, 30, 0, 0, 0, 0}};
  for (const char* const blocks : {"", "block=2"}) {
    const ScopedTuning tuning(blocks);
    for (const Choice& choice : choices) {
      for_each_form([&] { check_choice<TypeParam>(10, 9, choice); });
      check_choice<TypeParam>(9, 20, choice);
    }
  }
}

}  // namespace
}  // namespace lapwing::test
