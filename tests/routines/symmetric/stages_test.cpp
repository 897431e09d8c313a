// Each stage of the two-stage reduction by itself.
#include "algorithms/qr/prepared_reflectors.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/bulge_chase.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "spectra.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE(TwoStage);

template <class T>
Matrix<T> similar(const Matrix<T>& q, const Matrix<T>& b) {
  return multiply(multiply(q, b), adjoint(q));
}

TYPED_TEST(TwoStage, BandReductionIsASimilarity) {
  using T = TypeParam;
  const Index n = on_simulator() ? 20 : 300;
  for_each_block_size([&] {
    for (const Index bandwidth : {n / 7 + 1, n / 4, n - 1}) {
      LAPWING_TRACE(bandwidth);
      const Matrix<T> a = random_hermitian<T>(n);
      Gpu gpu;
      const Scratch<T> stored = gpu.upload(a.view());
      const Scratch<T> q = gpu.upload(identity<T>(n, n).view());
      const Scratch<T> tau(gpu.stream(), n - bandwidth);
      algorithms::reduce_to_band<T>(gpu.stream(), stored, bandwidth, tau);
      algorithms::PreparedReflectors<T>(gpu.stream(), Op::none,
                                        algorithms::band_reflectors<T>(stored, tau.rows), tau)
          .apply(Op::none, q);
      const Matrix<T> band = part(gpu.download(stored.view()), Region{bandwidth, 0});
      EXPECT_LT(
          difference_ratio(similar(gpu.download(q.view()), from_triangle(band, Uplo::lower)), a),
          threshold);
      if (!on_simulator()) break;
    }
  });
}

TYPED_TEST(TwoStage, OverlapLeavesLaterProductsTheWholeGpu) {
  using T = TypeParam;
  const ScopedTuning tuning("overlap.block=1,deferred.block=4");
  Gpu gpu;
  const Scratch<T> a = gpu.upload(random_hermitian<T>(16).view());
  const Scratch<T> tau(gpu.stream(), 12);
  algorithms::reduce_to_band<T>(gpu.stream(), a, 4, tau);
  EXPECT_FALSE(gpu.device().is_urgent_in_use());
}

template <class T>
struct Chased {
  Chased(const Matrix<T>& a, Index bandwidth) {
    const Index n = a.rows;
    Gpu gpu;
    const Scratch<T> stored = gpu.upload(a.view());
    const Scratch<T> reflectors(gpu.stream(), n * (n - 1) / 2);
    t = algorithms::chase_bulges<T>(gpu.stream(), stored, {reflectors, n, bandwidth});
    packed = gpu.download(reflectors.view());
  }

  algorithms::Tridiagonal<Real<T>> t;
  Matrix<T> packed;
};

// The product of the reflectors, one at a time.
template <class T>
Matrix<T> multiply_out(const Matrix<T>& packed, Index n, Index bandwidth) {
  Matrix<T> q = identity<T>(n, n);
  for (Index sweep = 0, next = 0; sweep < n - 1; ++sweep) {
    for (Index row = sweep + 1; row < n; row += bandwidth) {
      Matrix<T> v(packed.row_range(next, min(bandwidth, n - row)));
      next += v.rows;
      const T tau = std::exchange(v[0], T(1));
      const HostView<T> columns = q.col_range(row, v.rows);
      const Matrix<T> change = multiply(multiply(columns, v), v, Op::none, Op::adjoint);
      for (Index j = 0; j < v.rows; ++j) {
        for (Index i = 0; i < n; ++i) columns(i, j) -= tau * change(i, j);
      }
    }
  }
  return q;
}

TYPED_TEST(TwoStage, ChaseIsASimilarity) {
  using T = TypeParam;
  for (const Index bandwidth : {1, 2, 9, 32}) {
    LAPWING_TRACE(bandwidth);
    const Index n = bandwidth == 32 ? 70 : 3 * bandwidth + 5;
    const Matrix<T> a = part(random_hermitian<T>(n), Region{bandwidth, bandwidth});
    const Chased<T> chased(a, bandwidth);
    Matrix<T> t(n, n);
    for (Index i = 0; i < n; ++i) t(i, i) = chased.t.diagonal[i];
    for (Index i = 1; i < n; ++i) t(i, i - 1) = t(i - 1, i) = chased.t.off_diagonal[i - 1];
    const Matrix<T> q = multiply_out(chased.packed, n, bandwidth);
    EXPECT_LT(difference_ratio(similar(q, t), a), threshold);
    EXPECT_LT(orthogonality_ratio(q), threshold);
  }
}

// On a GPU, any race between sweeps would show here.
TYPED_TEST(TwoStage, ConcurrentSweepsGiveTheSameBits) {
  using T = TypeParam;
  const Index n = on_simulator() ? 20 : 900;
  const Index bandwidth = on_simulator() ? 3 : 32;
  const Matrix<T> a = random_matrix<T>(n, n);
  const auto chase = [&](std::string_view tuning) {
    const ScopedTuning scope(tuning);
    return Chased<T>(a, bandwidth);
  };
  // With too few teams the band is in device memory, and that form of the kernel rounds otherwise.
  using Pair = std::pair<const char*, const char*>;
  for (const Pair& tunings : {Pair{"chase.sweeps.block=1", "chase.sweeps.block=3"},
                              Pair{"chase.sweeps.block=1", "chase.sweeps.block=6"},
                              Pair{"", "chase.sweeps.block=5000"}}) {
    LAPWING_TRACE(tunings.second);
    const Chased<T> first = chase(tunings.first);
    const Chased<T> second = chase(tunings.second);
    EXPECT_TRUE(first.t.diagonal == second.t.diagonal);
    EXPECT_TRUE(identical(first.packed, second.packed));
  }
}

TYPED_TEST(TwoStage, TilesApplyTheSweepsInOrder) {
  using T = TypeParam;
  constexpr Index n = 23;
  for (const Index bandwidth : {1, 3, 4}) {
    const Chased<T> chased(random_matrix<T>(n, n), bandwidth);
    const Matrix<T> c = random_matrix<T>(n, 3);
    const Matrix<T> expected = multiply(multiply_out(chased.packed, n, bandwidth), c);
    for_each_block_size([&] {
      LAPWING_TRACE(bandwidth);
      Gpu gpu;
      const Scratch<T> packed = gpu.upload(chased.packed.view());
      const Scratch<T> result = gpu.upload(c.view());
      algorithms::apply_sweep_reflectors<T>(gpu.stream(), {packed, n, bandwidth}, result);
      EXPECT_LT(difference_ratio(gpu.download(result.view()), expected), threshold);
    });
  }
}

// Around the orders at which the tensor cores' kernel starts another step or another pass.
TYPED_TEST(TwoStage, BothWaysOfUndoingTheChaseAgree) {
  using T = TypeParam;
  for (const Index n : {2, 33, 34, 97, 98, 135, 700}) {
    if (n > 40 && on_simulator()) break;
    const Chased<T> chased(random_matrix<T>(n, n), op::max_chase_bandwidth);
    for (const Index columns : {1, 21, on_simulator() ? 2 : 19000}) {
      if (n * columns > 2'000'000) continue;
      LAPWING_TRACE(n, "x", columns);
      const Matrix<T> c = random_matrix<T>(n, columns);
      const auto undo = [&](std::string_view tuning) {
        const ScopedTuning scope(tuning);
        Gpu gpu;
        const Scratch<T> packed = gpu.upload(chased.packed.view());
        const Scratch<T> result = gpu.upload(c.view());
        algorithms::apply_sweep_reflectors<T>(gpu.stream(), {packed, n, op::max_chase_bandwidth},
                                              result);
        return gpu.download(result.view());
      };
      EXPECT_LT(difference_ratio(undo("in_place.columns=1"), undo("in_place.columns=1000000")),
                threshold);
    }
  }
}

}  // namespace
}  // namespace lapwing::test
