// Our own matrix product against its twin, around the edges of its tiles, slices and ring.
#include "device/operations/tensor_gemm.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

using op::Blocks;

// Returns what each kind of block makes of c.
template <class T>
std::vector<Matrix<T>> multiply_like_twin(Op op_a, Op op_b, T alpha, const Matrix<T>& a,
                                          const Matrix<T>& b, T beta, const Matrix<T>& c,
                                          Region region = Region::all()) {
  const Matrix<T> stored_a = on_boundaries(apply(op_a, a));
  const Matrix<T> stored_b = on_boundaries(apply(op_b, b));
  std::vector<Matrix<T>> results;
  for (const Blocks blocks : {Blocks::per_tile, Blocks::persistent}) {
    if (blocks == Blocks::persistent && !region.covers(c.rows, c.cols)) continue;
    LAPWING_TRACE("persistent", blocks == Blocks::persistent);
    const Matrix<T>& result = results.emplace_back(on_boundaries(c));
    expect_like_twin([&](Operands& on) {
      on.submit(op::TensorGemm<T>{
          {op_a, op_b, alpha, on(stored_a), on(stored_b), beta, on(result)}, region, blocks});
    });
  }
  return results;
}

// Sums of their products are exact in any order. The columns are windows on one sequence, which is
// quick to make.
template <class T>
Matrix<T> small_integers(Index rows, Index cols) {
  const auto draw = [] { return static_cast<Real<T>>(random_index(0, 8) - 4); };
  std::vector<T> sequence(rows + cols);
  for (T& entry : sequence) {
    entry = T(draw());
    if constexpr (is_complex<T>) entry.im = draw();
  }
  const Matrix<T> a(rows, cols);
  for (Index j = 0; j < cols; ++j) std::copy_n(&sequence[j], rows, &a(0, j));
  return a;
}

template <class>
class TensorGemm : public OnGpu {
  void SetUp() override {
    OnGpu::SetUp();
    if (!current_device().properties().has_fp64_tensor_kernels) GTEST_SKIP();
  }
};
TYPED_TEST_SUITE(TensorGemm, AllPrecisions, PrecisionName);

TYPED_TEST(TensorGemm, TakesEveryTransposition) {
  using T = TypeParam;
  for (const Op op_a : all_ops) {
    for (const Op op_b : all_ops) {
      LAPWING_TRACE(op_a, op_b);
      multiply_like_twin(op_a, op_b, random_scalar<T>(), random_matrix<T>(133, 37),
                         random_matrix<T>(37, 71), random_scalar<T>(), random_matrix<T>(133, 71));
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
      const Matrix<T> c = beta == T(0) ? poisoned<T>(m, n) : random_matrix<T>(m, n);
      for (const Matrix<T>& result :
           multiply_like_twin(Op::none, Op::none, T(-1), random_matrix<T>(m, k),
                              random_matrix<T>(k, n), beta, c)) {
        EXPECT_LT(max_norm(result), 200);
      }
    }
  }
}

// On 132 multiprocessors: four sharers and a helper for a tile, one and a helper, and paced rounds.
TYPED_TEST(TensorGemm, SharesTheLastTiles) {
  using T = TypeParam;
  using Tile = op::TileShape<T, Blocks::persistent>;
  if (on_simulator()) GTEST_SKIP() << "the twin has no tiles";
  for (const auto [down, across, slices] : {std::array{13, 2, 70}, {11, 9, 70}, {18, 17, 512}}) {
    if (slices > 100 && !std::is_same_v<T, double>) continue;  // Pacing knows no precision.
    LAPWING_TRACE(down, "x", across, "tiles of", slices, "slices");
    const Index m = down * Tile::rows - 3;
    const Index n = across * Tile::cols - 5;
    const Index k = slices * Tile::slice - 1;
    const auto results = multiply_like_twin(Op::none, Op::none, T(2), small_integers<T>(m, k),
                                            small_integers<T>(k, n), T(3), small_integers<T>(m, n));
    EXPECT_EQ(difference_ratio(results[1], results[0]), 0);
  }
}

TYPED_TEST(TensorGemm, KeepsToItsRegion) {
  using T = TypeParam;
  for (const Region region : {Region::hermitian(Uplo::lower), Region::hermitian(Uplo::upper),
                              Region::lower(1), Region::upper(1), Region::strictly(Uplo::lower)}) {
    LAPWING_TRACE("below", region.below, "above", region.above);
    const Matrix<T> c = multiply_like_twin(
        Op::none, Op::adjoint, T(2), random_matrix<T>(260, 9), random_matrix<T>(9, 200), T(3),
        poisoned_outside(random_matrix<T>(260, 200), region), region)[0];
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

}  // namespace
}  // namespace lapwing::test
