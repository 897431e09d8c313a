#include "factors.hpp"

namespace lapwing::test {
namespace {

template <class TypeParam>
void expect_compact_wy(Index m, Index n, Index nb) {
  using T = TypeParam;
  LAPWING_TRACE(m, "x", n, "nb", nb);
  const Index k = min(m, n);
  const auto a = random_matrix<T>(m, n);
  const Factors<T> h(qr, a);
  const auto t = poisoned<T>(nb, k);
  ASSERT_EQ(LAPWING_CALL(geqrt, m, n, nb, h.a, a.ld, t, t.ld), 0) << lapwing_last_error();
  for (Index j = 0; j < k; ++j) h.tau[j] = t(j % nb, j);
  EXPECT_LT(difference_ratio(h.product(), a), threshold);
  EXPECT_TRUE(is_poison_outside(t.col_range(0, nb), Region::upper()));

  // The CPU library reads the rest of T.
  const Matrix<T> q = h.q();
  const Matrix<T> theirs = identity<T>(m, m);
  const Matrix<T> work(nb * m);
  int info = 0;
  host::call<T>("gemqrt", 'L', 'N', m, m, k, nb, h.a.data, a.ld, t.data, t.ld, theirs.data,
                theirs.ld, work.data, &info);
  EXPECT_LT(difference_ratio(theirs, q), threshold);

  const Matrix<T> v = h.reflectors(k);
  for (const Side side : both_sides) {
    for (const Op op : {Op::none, adjoint_op<T>}) {
      const auto c = side == Side::left ? random_matrix<T>(m, 5) : random_matrix<T>(5, m);
      const auto expected = side == Side::left ? multiply(q, c, op) : multiply(c, q, Op::none, op);
      ASSERT_EQ(LAPWING_CALL(gemqrt, side, op, c.rows, c.cols, k, nb, v, v.ld, t, t.ld, c, c.ld),
                0);
      EXPECT_LT(difference_ratio(c, expected), threshold);
    }
  }
}

LAPWING_TYPED_SUITE(CompactWy);

TYPED_TEST(CompactWy, FactorsAndMultipliesInEveryShape) {
  for_each_configuration([] {
    for (const auto [m, n] : small_shapes) expect_compact_wy<TypeParam>(m, n, min(min(m, n), 4));
  });
  expect_compact_wy<TypeParam>(large_order() + 9, large_order(), 32);
}

}  // namespace
}  // namespace lapwing::test
