// The one-launch Cholesky kernel against its twin, around the edges of its tiles and fragments.
#include <cmath>

#include "device/operations/cholesky.hpp"
#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

using CholeskyTiles = OnGpu;

Matrix<double> factor(Uplo uplo, const Matrix<double>& a) {
  const Index even_padding = 2 + a.rows % 2;
  Matrix<double> l(poisoned_outside(a, Region::triangle(uplo)).view(), even_padding);
  const Matrix<int> info = poisoned<int>(1);
  expect_like_twin(
      [&](Operands& on) { on.submit(op::FactorCholeskyTiles{uplo, on(l), on(info)}); });
  return l;
}

TEST_F(CholeskyTiles, FactorsEveryOrder) {
  if (!op::FactorCholeskyTiles::suits(current_device().properties())) GTEST_SKIP();
  for (const Uplo uplo : both_triangles) {
    for (const Index n : {1, 2, 7, 9, 17, 63, 64, 65, 128, 201, on_simulator() ? 202 : 1999}) {
      LAPWING_TRACE(uplo, "n", n);
      const Matrix<double> a =
          combine(1, random_hermitian<double>(n), 2 * std::sqrt(n) + 2, identity<double>(n, n));
      EXPECT_TRUE(is_poison_outside(factor(uplo, a), Region::triangle(uplo)));
    }
  }
}

TEST_F(CholeskyTiles, FactorsTheFirstColumnsOfALargerMatrix) {
  if (!op::FactorCholeskyTiles::suits(current_device().properties())) GTEST_SKIP();
  for (const Index n : {129, 334}) {
    const Matrix<double> a = random_positive_definite<double>(n, 2);
    factor(Uplo::lower, Matrix<double>(a.col_range(0, 128)));
    factor(Uplo::upper, Matrix<double>(a.row_range(0, 128)));
  }
}

TEST_F(CholeskyTiles, FindsExactRootsAndTheFirstBadPivot) {
  if (!op::FactorCholeskyTiles::suits(current_device().properties())) GTEST_SKIP();
  constexpr Index n = 150;
  for (const Uplo uplo : both_triangles) {
    for (const Index failing : {0, 5, 63, 64, 149}) {
      LAPWING_TRACE(uplo, "failing", failing);
      const Matrix<double> a(n, n);
      for (Index i = 0; i < n; ++i) a(i, i) = static_cast<double>((i + 1) * (i + 1));
      a(failing, failing) = failing % 2 == 0 ? 0 : -1;
      const Matrix<double> l = factor(uplo, a);
      for (Index i = 0; i < failing; ++i) EXPECT_EQ(l(i, i), i + 1);
      EXPECT_TRUE(std::isnan(l(failing, failing)));
    }
  }
}

}  // namespace
}  // namespace lapwing::test
