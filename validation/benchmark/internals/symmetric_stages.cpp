// Times each stage of the two-stage eigensolver beside the one-stage reduction, with the matrix
// already on the GPU, and checks the result. docs/eigenproblems.md has the command.
#include <cstdio>
#include <optional>

#include "algorithms/qr/prepared_reflectors.hpp"
#include "algorithms/reduction/tridiagonal.hpp"
#include "algorithms/tridiagonal/bisection.hpp"
#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "algorithms/two_stage/band_reduction.hpp"
#include "algorithms/two_stage/bulge_chase.hpp"
#include "algorithms/two_stage/sweep_reflectors.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "stopwatch.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
class StageTimer {
 public:
  // The matrix is a patchwork of random blocks, which is quick to make at any order.
  explicit StageTimer(Index n) : n_(n), a_(stream(), n, n), work_(stream(), n, n) {
    const Index patch = min(n, 512);
    const Scratch<T> noise = gpu_.upload(random_matrix<T>(2 * patch, 2 * patch).view());
    for (Index j = 0; j < n; j += patch) {
      for (Index i = j; i < n; i += patch) {
        const auto source =
            noise.block(random_index(0, patch), random_index(0, patch), patch, patch);
        stream().submit(op::Copy<T>{source, a_.block(i, j, patch, patch)});
      }
    }
    stream().submit(op::Copy<T>{a_, a_, Region::hermitian(Uplo::lower)});
    stream().submit(op::Transpose<T>{Op::adjoint, a_, a_, Region::strictly(Uplo::upper)});
  }

  void run() {
    std::printf("%c %6d", static_cast<char>(precision_of<T>), static_cast<int>(n_));
    run_two_stages();
    if (n_ <= 8192) run_one_stage();
    std::printf("\n");
    std::fflush(stdout);
  }

 private:
  Stream& stream() { return gpu_.stream(); }

  void time(FunctionRef<void()> stage) { print_time(stream(), stage); }

  void run_two_stages() {
    constexpr Index bandwidth = op::max_chase_bandwidth;
    const Scratch<T> tau(stream(), n_ - bandwidth);
    const Scratch<T> packed(stream(), n_ * (n_ - 1) / 2);
    const Scratch<T> z(stream(), n_, n_);
    const op::SweepReflectors<T> sweeps{packed, n_, bandwidth};
    algorithms::Tridiagonal<Real<T>> t;
    algorithms::Eigenpairs<T> pairs;
    std::vector<Real<T>> alone;
    stream().submit(op::Copy<T>{a_, work_});
    time([&] { algorithms::reduce_to_band<T>(stream(), work_, bandwidth, tau); });
    std::optional<algorithms::PreparedReflectors<T>> q;
    time([&] {
      q.emplace(stream(), Op::none, algorithms::band_reflectors<T>(work_, tau.rows), tau);
      t = algorithms::chase_bulges<T>(stream(), work_, sweeps);
    });
    time([&] { alone = algorithms::bisect(stream(), t, {}).values; });
    time([&] {
      pairs = algorithms::divide_and_conquer<T>(stream(), t, {}, [&](Index) { return z.view(); });
    });
    time([&] { algorithms::apply_sweep_reflectors<T>(stream(), sweeps, z); });
    time([&] { q->apply(Op::none, z); });
    check(pairs, alone);
  }

  void run_one_stage() {
    const Scratch<T> tau(stream(), n_ - 1);
    stream().submit(op::Copy<T>{a_, work_});
    time([&] { algorithms::tridiagonalize<T>(stream(), work_, tau); });
  }

  Matrix<T> times(Op op, DeviceView<T> a, const Matrix<T>& x) {
    const Scratch<T> vector = gpu_.upload(x.view());
    const Scratch<T> product(stream(), n_);
    stream().submit(op::Gemm<T>{op, Op::none, 1, a, vector, 0, product});
    return gpu_.download(product.view());
  }

  // A Z x = Z W x and Z' Z x = x for a random x.
  void check(const algorithms::Eigenpairs<T>& pairs, const std::vector<Real<T>>& alone) {
    const Matrix<T> x = random_matrix<T>(n_);
    Matrix<T> wx(n_);
    double disagreement = 0;
    for (Index i = 0; i < n_; ++i) {
      wx[i] = x[i] * pairs.values[i];
      disagreement = max(disagreement, std::fabs(pairs.values[i] - alone[i]));
    }
    const Matrix<T> zx = times(Op::none, pairs.vectors, x);
    EXPECT_LT(difference_ratio(times(Op::none, a_, zx), times(Op::none, pairs.vectors, wx)), 2);
    EXPECT_LT(difference_ratio(times(Op::adjoint, pairs.vectors, zx), x), 2);
    EXPECT_LT(disagreement, spectral_threshold / 2 * epsilon<T> * pairs.values.back());
  }

  Gpu gpu_;
  Index n_;
  Scratch<T> a_;
  Scratch<T> work_;
};

// Each order runs twice, the first time to warm up.
template <class T>
void time_stages(std::initializer_list<Index> orders) {
  std::printf("%8s %9s %9s %9s %9s %9s %9s %9s\n", "ms", "band", "chase", "bisect", "divide",
              "unchase", "unband", "one stage");
  for (const Index n : orders) {
    StageTimer<T> timer(n);
    timer.run();
    timer.run();
  }
}

class SymmetricStages : public OnGpu {};

TEST_F(SymmetricStages, Double) {
  if (on_simulator()) return time_stages<double>({64});
  time_stages<double>({512, 1024, 2048, 4096, 8192, 16384});
}

TEST_F(SymmetricStages, OtherPrecisions) {
  if (on_simulator()) return time_stages<ComplexFloat>({64});
  time_stages<float>({2048, 4096, 8192});
  time_stages<ComplexFloat>({2048, 4096, 8192});
  time_stages<ComplexDouble>({2048, 4096, 8192, 16384});
}

}  // namespace
}  // namespace lapwing::test
