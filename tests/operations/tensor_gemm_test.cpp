// Our own matrix product against its twin, around the edges of its tiles, slices and ring.
#include "device/operations/tensor_gemm.hpp"

#include <array>

#include "device/gemm_choice.hpp"
#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

template <class T>
void multiply_like_twin(Op op_a, Op op_b, T alpha, const Matrix<T>& a, const Matrix<T>& b, T beta,
                        const Matrix<T>& c, Region region = Region::all()) {
  const Matrix<T> stored_a = on_boundaries(apply(op_a, a));
  const Matrix<T> stored_b = on_boundaries(apply(op_b, b));
  expect_like_twin([&](Operands& on) {
    on.submit(
        op::TensorGemm<T>{op_a, op_b, alpha, on(stored_a), on(stored_b), beta, on(c), region});
  });
}

template <class>
class TensorGemm : public OnGpu {
  void SetUp() override {
    OnGpu::SetUp();
    if (current_device().properties().compute_capability != 90) GTEST_SKIP();
  }
};
TYPED_TEST_SUITE(TensorGemm, AllPrecisions, PrecisionName);

TYPED_TEST(TensorGemm, TakesEveryTransposition) {
  using T = TypeParam;
  for (const Op op_a : all_ops) {
    for (const Op op_b : all_ops) {
      LAPWING_TRACE(op_a, op_b);
      multiply_like_twin(op_a, op_b, random_scalar<T>(), random_matrix<T>(133, 37),
                         random_matrix<T>(37, 71), random_scalar<T>(),
                         on_boundaries(random_matrix<T>(133, 71)));
    }
  }
}

TYPED_TEST(TensorGemm, TakesEveryShape) {
  using T = TypeParam;
  // Beyond 1024 rows a second band starts, and 300 terms lap the ring twice or more.
  for (const auto [m, n, k] :
       {std::array{1, 1, 1}, {128, 64, 32}, {127, 65, 33}, {5, 130, 300}, {1160, 70, 3}}) {
    for (const T beta : {T(0), T(1)}) {
      LAPWING_TRACE("m", m, "n", n, "k", k);
      const Matrix<T> c = on_boundaries(beta == T(0) ? poisoned<T>(m, n) : random_matrix<T>(m, n));
      multiply_like_twin(Op::none, Op::none, T(-1), random_matrix<T>(m, k), random_matrix<T>(k, n),
                         beta, c);
      EXPECT_LT(max_norm(c), 200);
    }
  }
}

TYPED_TEST(TensorGemm, KeepsToItsRegion) {
  using T = TypeParam;
  for (const Region region : {Region::hermitian(Uplo::lower), Region::hermitian(Uplo::upper),
                              Region::lower(1), Region::upper(1), Region::strictly(Uplo::lower)}) {
    LAPWING_TRACE("below", region.below, "above", region.above);
    const Matrix<T> c = on_boundaries(poisoned_outside(random_matrix<T>(260, 200), region));
    multiply_like_twin(Op::none, Op::adjoint, T(2), random_matrix<T>(260, 9),
                       random_matrix<T>(9, 200), T(3), c, region);
    EXPECT_TRUE(is_poison_outside(c, region));
    if (region.real_diagonal) {
      EXPECT_EQ(imag(c(199, 199)), 0);
    }
  }
}

// A slice that is refilled too early shows only when other kernels on the multiprocessor delay the
// reads of it, as LU's panels do.
TYPED_TEST(TensorGemm, IsRightBesideOtherKernels) {
  using T = TypeParam;
  if (!std::is_same_v<T, double>) GTEST_SKIP() << "the ring is the same in every precision";
  const ScopedTuning wherever_possible("gemm.own=2");
  const int n = on_simulator() ? 100 : 8192;
  const Matrix<T> a = random_matrix<T>(n, n);
  const Matrix<T> b = random_matrix<T>(n, 1);
  const auto solve = [&] {
    Matrix<T> factors = a;
    Matrix<T> x = b;
    const Matrix<int> pivots(n);
    EXPECT_EQ(LAPWING_CALL(gesv, n, 1, factors, factors.ld, pivots, x, x.ld), 0);
    return x;
  };
  for_each_form([&] {
    const Matrix<T> x = solve();
    EXPECT_LT(residual_ratio(a, x, b), n);
    for (int round = 0; round < 2; ++round) EXPECT_EQ(difference_ratio(solve(), x), 0);
  });
}

template <class T>
bool is_ours(Index m, Index n, Index k, int capability = 90, Index padding = 0, T alpha = 1) {
  const op::TensorGemm<T> product{
      Op::none, Op::none,          alpha, {nullptr, m, k, m + padding}, {nullptr, k, n, k},
      T(1),     {nullptr, m, n, m}};
  return device::is_preferred(
      product, {.name = "H100", .compute_capability = capability, .multiprocessors = 132});
}

TEST(GemmChoice, FollowsTheMeasurements) {
  EXPECT_TRUE(is_ours<float>(8192, 8192, 8192));
  EXPECT_TRUE(is_ours<ComplexFloat>(8192, 8192, 8192));
  EXPECT_TRUE(is_ours<double>(12288, 12288, 256));
  EXPECT_FALSE(is_ours<double>(8192, 8192, 8192));
  EXPECT_FALSE(is_ours<ComplexDouble>(12288, 12288, 256));
  EXPECT_FALSE(is_ours<float>(12288, 12288, 128));
  EXPECT_FALSE(is_ours<float>(256, 256, 1000000));  // Too few tiles to fill the GPU.
  EXPECT_FALSE(is_ours<float>(100000, 8, 8192));    // Most of each tile would be empty.
}

TEST(GemmChoice, LeavesWhatTheKernelCannotTake) {
  const ScopedTuning wherever_possible("gemm.own=2");
  EXPECT_TRUE(is_ours<float>(4, 4, 4));
  EXPECT_FALSE(is_ours<float>(4, 4, 0));
  EXPECT_FALSE(is_ours<float>(4, 4, 4, 80));
  EXPECT_FALSE(is_ours<float>(4, 4, 4, 100));
  EXPECT_FALSE(is_ours<float>(4, 4, 4, 90, 2));
  EXPECT_FALSE(is_ours<float>(4, 4, 4, 90, Index{1} << 29));
  EXPECT_FALSE(is_ours<float>(4, 4, 4, 90, 0, 0));  // A and B must then go unread.
}

}  // namespace
}  // namespace lapwing::test
