// The one-launch Cholesky kernel against its twin, around the edges of its tiles and fragments.
#include <cmath>

#include "device/operations/cholesky.hpp"
#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

template <class T>
class CholeskyTiles : public OnGpu {
  void SetUp() override {
    OnGpu::SetUp();
    if (!op::FactorCholeskyTiles<T>::suits(current_device().properties())) GTEST_SKIP();
  }
};
TYPED_TEST_SUITE(CholeskyTiles, AllPrecisions, PrecisionName);

template <class T>
Matrix<T> factor(Uplo uplo, const Matrix<T>& a) {
  Matrix<T> l = on_boundaries(poisoned_outside(a, Region::triangle(uplo)));
  const Matrix<int> info = poisoned<int>(1);
  expect_like_twin(
      [&](Operands& on) { on.submit(op::FactorCholeskyTiles<T>{uplo, on(l), on(info)}); });
  return l;
}

TYPED_TEST(CholeskyTiles, FactorsEveryOrder) {
  using T = TypeParam;
  for (const Uplo uplo : both_triangles) {
    for (const Index n : {1, 2, 7, 9, 17, 63, 64, 65, 128, 201, on_simulator() ? 202 : 1999}) {
      LAPWING_TRACE(uplo, "n", n);
      const Matrix<T> a =
          combine(1, random_hermitian<T>(n), 3 * std::sqrt(n) + 2, identity<T>(n, n));
      EXPECT_TRUE(is_poison_outside(factor(uplo, a), Region::triangle(uplo)));
    }
  }
}

TYPED_TEST(CholeskyTiles, FactorsTheFirstColumnsOfALargerMatrix) {
  using T = TypeParam;
  for (const Index n : {129, 334}) {
    const Matrix<T> a = random_positive_definite<T>(n, 2);
    factor(Uplo::lower, Matrix<T>(a.col_range(0, 128)));
    factor(Uplo::upper, Matrix<T>(a.row_range(0, 128)));
  }
}

TYPED_TEST(CholeskyTiles, FindsExactRootsAndTheFirstBadPivot) {
  using T = TypeParam;
  constexpr Index n = 150;
  for (const Uplo uplo : both_triangles) {
    for (const Index failing : {0, 5, 63, 64, 149}) {
      LAPWING_TRACE(uplo, "failing", failing);
      const Matrix<T> a(n, n);
      for (Index i = 0; i < n; ++i) a(i, i) = static_cast<Real<T>>((i + 1) * (i + 1));
      a(failing, failing) = failing % 2 == 0 ? 0 : -1;
      const Matrix<T> l = factor(uplo, a);
      for (Index i = 0; i < failing; ++i) EXPECT_EQ(real(l(i, i)), i + 1);
      EXPECT_TRUE(std::isnan(real(l(failing, failing))));
    }
  }
}

}  // namespace
}  // namespace lapwing::test
