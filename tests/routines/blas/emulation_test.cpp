// Double-precision products on integer arithmetic. The accuracy tests follow those of Demmel and
// others for grading a BLAS (arXiv:2609.12307), which spread the exponents so that a method with
// one scale for each row and column loses terms.
#include <cmath>
#include <complex>
#include <limits>
#include <utility>

#include "algorithms/common/lookahead.hpp"
#include "core/settings.hpp"
#include "device/emulation/plan.hpp"
#include "device/emulation/tally.hpp"
#include "device/pretence.hpp"
#include "lapwing/kept.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

template <class T>
class Emulated : public OnGpu {
 protected:
  Emulated() { lapwing_set_emulation(LAPWING_EMULATION_ON); }
  ~Emulated() override { lapwing_set_emulation(before_); }

 private:
  int before_ = lapwing_get_emulation();
};
using DoublePrecisions = testing::Types<double LAPWING_IF_Z(, ComplexDouble)>;
TYPED_TEST_SUITE(Emulated, DoublePrecisions, PrecisionName);

// Tiles and cells small enough for a test's matrix to have several.
constexpr const char* small_tiles =
    "emulation.cell.block=8,emulation.strip.block=16,emulation.tile.block=16,"
    "emulation.rows.block=24,emulation.depth=48";

// The share of so many real or complex terms that the work emulates.
template <class T>
double emulated_share(double terms, FunctionRef<void()> work) {
  device::product_tally() = {};
  work();
  return device::product_tally().emulated / ((is_complex<T> ? 8 : 2) * terms);
}

template <class TypeParam>
struct Product {
  using T = TypeParam;

  Product(const Matrix<T>& a, const Matrix<T>& b, Op op_a = Op::none, Op op_b = Op::none)
      : c(poisoned<T>(a.rows, b.cols)) {
    Gpu gpu;
    const Scratch<T> left = gpu.upload(apply(op_a, a).view());
    const Scratch<T> right = gpu.upload(apply(op_b, b).view());
    const Scratch<T> result = gpu.upload(c.view());
    share = emulated_share<T>(static_cast<double>(c.size() * a.cols), [&] {
      gpu.stream().submit(op::Gemm<T>{op_a, op_b, T(1), left, right, T(0), result});
    });
    c = gpu.download(result.view());
    for (Index j = 0; j < c.cols; ++j) {
      for (Index i = 0; i < c.rows; ++i) error = max(error, error_at(a, b, i, j));
    }
  }

  Matrix<T> c;
  double share;
  double error = 0;  // The worst, in rounding errors of that entry of |A| |B|.

 private:
  double error_at(const Matrix<T>& a, const Matrix<T>& b, Index i, Index j) const {
    const auto wide = [](T x) { return std::complex<long double>(real(x), imag(x)); };
    std::complex<long double> difference = -wide(c(i, j));
    long double size = 0;
    for (Index k = 0; k < a.cols; ++k) {
      difference += wide(a(i, k)) * wide(b(k, j));
      size += static_cast<long double>(abs1(a(i, k))) * abs1(b(k, j));
    }
    if (std::isnan(std::abs(difference))) return std::numeric_limits<double>::infinity();
    return difference == 0.0L ? 0 : static_cast<double>(std::abs(difference) / size * 0x1p53L);
  }
};

constexpr double promised_error = 32;

TYPED_TEST(Emulated, RandomProductsAreEmulatedAndAccurate) {
  using T = TypeParam;
  const Matrix<T> a = random_matrix<T>(37, 90);
  const Matrix<T> b = random_matrix<T>(90, 21);
  for (const char* const tuning : {"", small_tiles}) {
    const ScopedTuning scope(tuning);
    for (const Op op : all_ops) {
      LAPWING_TRACE(tuning, op);
      for (const Product<T>& product : {Product<T>(a, b, op), Product<T>(a, b, Op::none, op)}) {
        EXPECT_EQ(product.share, 1);
        EXPECT_LT(product.error, 2);
      }
    }
  }
}

// Equal entries take the sums nearest to the product of the moduli, and the residues' to 2^28.
TYPED_TEST(Emulated, TheDeepestSumsFit) {
  using T = TypeParam;
  for (const double entry : {1.0, -1.199, 1.201, 1.9999}) {
    Matrix<T> a(1, 16384 + 16384);
    for (Index k = 0; k < a.cols; ++k) a(0, k) = T(entry);
    const Product<T> product(a, apply(Op::transpose, combine(-1, a, 0, a)));
    EXPECT_EQ(product.share, 1) << entry;
    EXPECT_LT(product.error, promised_error) << entry;
  }
}

TYPED_TEST(Emulated, IntegersAreExact) {
  using T = TypeParam;
  Matrix<T> a = random_matrix<T>(20, 50);
  for (Index at = 0; at < a.size(); ++at) {
    T& entry = a(at % a.rows, at / a.rows);
    if constexpr (is_complex<T>) {
      entry = {std::round(1e6 * entry.re), std::round(1e6 * entry.im)};
    } else {
      entry = std::round(1e6 * entry);
    }
  }
  const Product<T> product(a, adjoint(a));
  EXPECT_EQ(product.share, 1);
  EXPECT_EQ(product.error, 0);
}

// Row and column scales are what the method removes exactly.
TYPED_TEST(Emulated, ScaledLinesNeedNoFallback) {
  using T = TypeParam;
  Matrix<T> a = random_matrix<T>(24, 60);
  for (Index at = 0; at < a.size(); ++at) {
    a(at % 24, at / 24) *= std::ldexp(1.0, 30 * static_cast<int>(at % 24) - 345);
  }
  const Product<T> product(a, adjoint(a));
  EXPECT_EQ(product.share, 1);
  EXPECT_LT(product.error, 2);
}

// Row i of A is x D, and column i of B is inverse(D) x, both turned round by i places. So the
// diagonal of the product is x' x, whose terms all lie far below the largest of the row and column.
template <class T>
Product<T> with_spread_exponents(int spread) {
  constexpr Index n = 32;
  const Matrix<T> x = random_matrix<T>(n);
  Matrix<T> a(n, n);
  Matrix<T> b(n, n);
  for (Index i = 0; i < n; ++i) {
    for (Index k = 0; k < n; ++k) {
      const double scale = std::ldexp(1.0, static_cast<int>(spread * (2 * k - n + 1) / (n - 1)));
      a(i, (i + k) % n) = x[k] * scale;
      b((i + k) % n, i) = conj(x[k]) / scale;
    }
  }
  return {a, b};
}

TYPED_TEST(Emulated, WidelySpreadExponentsNeedTheGuard) {
  using T = TypeParam;
  const ScopedTuning tiles(small_tiles);
  for (const int spread : {1, 4, 10, 30, 200}) {
    LAPWING_TRACE(spread);
    EXPECT_LT(with_spread_exponents<T>(spread).error, promised_error);
    if (spread < 10) continue;
    const ScopedTuning unguarded("emulation.guard=0");
    EXPECT_GT(with_spread_exponents<T>(spread).error, promised_error);
  }
}

// One entry's large terms are all multiplied by zero.
TYPED_TEST(Emulated, ZerosCannotHideLostTerms) {
  using T = TypeParam;
  const ScopedTuning tiles(small_tiles);
  Matrix<T> a = random_matrix<T>(24, 40);
  Matrix<T> b = random_matrix<T>(40, 16);
  for (Index k = 0; k < a.cols; k += 2) {
    a(9, k + 1) *= 0x1p-40;
    b(k, 3) = T(0);
  }
  const Product<T> product(a, b);
  EXPECT_LT(product.error, promised_error);
  EXPECT_DOUBLE_EQ(product.share, 5.0 / 6);
  const ScopedTuning unguarded("emulation.guard=0");
  EXPECT_GT(Product<T>(a, b).error, 100 * promised_error);
}

TYPED_TEST(Emulated, ZerosAndTrianglesAreStillEmulated) {
  using T = TypeParam;
  constexpr Index n = 96;
  const ScopedTuning tiles("emulation.cell.block=8");
  const Matrix<T> full = random_matrix<T>(n, n);
  const Matrix<T> lower = part(full, Region::lower());
  Matrix<T> holed = full;
  for (Index at = 0; at < holed.size(); at += 5) holed(at % n, at / n) = T(0);
  for (const Product<T>& product :
       {Product<T>(holed, holed), Product<T>(lower, full), Product<T>(lower, lower)}) {
    EXPECT_GT(product.share, 0.7);
    EXPECT_LT(product.error, promised_error);
  }
}

TYPED_TEST(Emulated, NonFiniteAndExtremeLinesAreNative) {
  using T = TypeParam;
  const ScopedTuning tiles(small_tiles);
  const Matrix<T> b = random_matrix<T>(30, 16);
  using Limits = std::numeric_limits<double>;
  for (const double scale : {0x1p600, 0x1p-600, Limits::infinity(), Limits::quiet_NaN()}) {
    LAPWING_TRACE(std::to_string(scale));
    Matrix<T> a = random_matrix<T>(24, 30);
    for (Index k = 0; k < (std::isfinite(scale) ? a.cols : 1); ++k) a(11, k) *= scale;
    const Product<T> product(a, b);
    EXPECT_DOUBLE_EQ(product.share, 2.0 / 3);
    if (std::isfinite(scale)) {
      EXPECT_LT(product.error, promised_error);
    }
    for (Index i = 0; i < a.rows; ++i) {
      EXPECT_EQ(std::isfinite(abs1(product.c(i, 5))), i != 11 || std::isfinite(scale));
    }
  }
}

TYPED_TEST(Emulated, RunsNativelyWhenOffOrShortOfMemory) {
  using T = TypeParam;
  const Matrix<T> a = random_matrix<T>(64, 64);
  const Product<T> emulated(a, a);
  EXPECT_TRUE(identical(emulated.c, Product<T>(a, a).c));
  {
    Gpu gpu({.memory_bytes = 4 * a.size() * sizeof(T)});
    const Scratch<T> factor = gpu.upload(a.view());
    const Scratch<T> c(gpu.stream(), 64, 64);
    const op::Gemm<T> product{Op::none, Op::none, T(1), factor, factor, T(0), c};
    EXPECT_EQ(emulated_share<T>(1, [&] { gpu.stream().submit(product); }), 0);
    EXPECT_LT(difference_ratio(gpu.download(c.view()), emulated.c), threshold);
  }
  for (const char* const setting : {"off", "auto"}) {
    settings::set("LAPWING_EMULATION", setting);
    EXPECT_EQ(Product<T>(a, a).share, 0) << setting;
  }
  EXPECT_THROW(settings::set("LAPWING_EMULATION", "fast"), SettingError);
  EXPECT_EQ(lapwing_set_emulation(3), LAPWING_ERROR_SETTING);
  EXPECT_EQ(lapwing_get_emulation(), LAPWING_EMULATION_AUTO);
}

// A line that fails in the first tile is found before the integer products, and any other after.
TYPED_TEST(Emulated, EitherFactorIsHeldAndFailedCellsAreMadeUp) {
  using T = TypeParam;
  const ScopedTuning tiles(small_tiles);
  for (const auto& [m, n] : {std::pair{96, 24}, {24, 96}, {96, 72}}) {
    const auto plan =
        device::plan_emulation({m, n, 40, is_complex<T>}, current_device().properties(), 1 << 30);
    EXPECT_EQ(plan && plan->holds_left, m < n) << m << ' ' << n;
    for (const int bad : {0, m - 1}) {
      LAPWING_TRACE(m, n, bad);
      Matrix<T> a = random_matrix<T>(m, 40);
      a(bad, 7) *= 0x1p600;
      const Product<T> product(a, random_matrix<T>(40, n));
      EXPECT_DOUBLE_EQ(product.share, (m - 8.0) / m);
      EXPECT_LT(product.error, promised_error);
    }
  }
}

TYPED_TEST(Emulated, AProductFromTheHostIsEmulatedInAllItsPieces) {
  using T = TypeParam;
  constexpr Index k = 50;
  const ScopedTuning tiles("tiled.block=4,transfer.shared_from_bytes=0");
  for (const auto& [m, n] : {std::pair{20, 45}, {45, 9}}) {
    for (const Op op : {Op::none, Op::adjoint}) {
      LAPWING_TRACE(m, n, op);
      const T beta(op == Op::none ? 0 : 2);
      const Matrix<T> a = apply(op, random_matrix<T>(m, k));
      const Matrix<T> b = apply(op, random_matrix<T>(k, n));
      const Matrix<T> c = random_matrix<T>(m, n);
      const Matrix<T> expected = combine(1, multiply(a, b, op, op), beta, c);
      ASSERT_EQ(LAPWING_CALL(gemm, op, op, m, n, k, T(1), a, a.ld, b, b.ld, beta, c, c.ld), 0);
      EXPECT_EQ(device::product_tally().emulated_share(0), 1);
      EXPECT_LT(difference_ratio(c, expected), threshold);
    }
  }
}

// Factorizations in panels of 128 columns or, on the device, twice that, where they would have 64.
class DeepPanels : public Emulated<double> {
 protected:
  using TypeParam = double;
  static constexpr Index n = 270;

  void SetUp() override {
    Emulated::SetUp();
    ASSERT_EQ(algorithms::emulated_update_depth<double>(current_device().properties(), n, n), 128);
  }

  void expect_solved(const Matrix<double>& a, const Matrix<double>& x, double flops) const {
    EXPECT_LT(residual_ratio(a, x, b_), threshold);
    EXPECT_GT(device::product_tally().emulated_share(flops * n * n * n), 0.5);
  }

  const ScopedTuning tuning_{
      "lookahead.deep_panels=2,cholesky.one_panel_up_to=0,cholesky.panel.block=64,"
      "substitution.block=32,emulation.cell.block=16,transfer.shared_from_bytes=0"};
  const Matrix<double> b_ = random_matrix<double>(n);
};

TEST_F(DeepPanels, SolveByLu) {
  const Matrix<double> a = random_matrix<double>(n, n);
  for_each_form([&] {
    const Matrix<double> lu = a;
    const Matrix<int> pivots(n);
    Matrix<double> x = b_;
    // The copy that stays on the device must get the exchanges that the host's does.
    const Kept kept(lu.data, static_cast<std::size_t>(lu.ld * (n - 1) + n));
    ASSERT_EQ(LAPWING_CALL(gesv, n, 1, lu, lu.ld, pivots, x, x.ld), 0);
    expect_solved(a, x, 2.0 / 3);
    x = b_;
    ASSERT_EQ(LAPWING_CALL(getrs, Op::none, n, 1, lu, lu.ld, pivots, x, x.ld), 0);
    EXPECT_LT(residual_ratio(a, x, b_), threshold);
  });
}

TEST_F(DeepPanels, SolveByCholeskyOrFindTheIndefiniteMinor) {
  const Matrix<double> a = combine(1, random_hermitian<double>(n), 60, identity<double>(n, n));
  for_each_form([&] {
    for (const Uplo uplo : both_triangles) {
      Matrix<double> factor = a;
      const Matrix<double> x = b_;
      ASSERT_EQ(LAPWING_CALL(posv, uplo, n, 1, factor, factor.ld, x, x.ld), 0);
      expect_solved(a, x, 1.0 / 3);
      factor = a;
      factor(200, 200) = -1;
      EXPECT_EQ(LAPWING_CALL(potrf, uplo, n, factor, factor.ld), 201);
    }
  });
}

TEST_F(DeepPanels, SolveByQrAlsoWithoutRoomForThem) {
  const Matrix<double> a = random_matrix<double>(n, n);
  const auto solve = [&] {
    const Matrix<double> qr = a;
    Matrix<double> x = b_;
    EXPECT_EQ(LAPWING_CALL(gels, Op::none, n, n, 1, qr, qr.ld, x, x.ld), 0) << lapwing_last_error();
    return x;
  };
  for_each_form([&] { expect_solved(a, solve(), 4.0 / 3); });

  const std::size_t usual = lapwing_get_memory_limit();
  lapwing_set_memory_limit(5 * n * n * sizeof(double) / 2);
  EXPECT_LT(residual_ratio(a, solve(), b_), threshold);
  lapwing_set_memory_limit(usual);
}

TEST_F(DeepPanels, OutlastAChangeOfTheSettingDuringACall) {
  const auto depth = [] {
    return algorithms::emulated_update_depth<double>(current_device().properties(), n, n);
  };
  {
    const device::FixedEmulation as_in_a_call;
    lapwing_set_emulation(LAPWING_EMULATION_OFF);
    EXPECT_EQ(depth(), 128);
  }
  EXPECT_EQ(depth(), 0);
}

TEST(ProductTally, ExtraProductsDoNotInflateTheShare) {
  EXPECT_EQ((device::ProductTally{.emulated = 6, .native = 1}.emulated_share(8)), 0.75);
  EXPECT_EQ((device::ProductTally{.emulated = 9, .native = 3}.emulated_share(8)), 0.75);
  EXPECT_EQ(device::ProductTally{}.emulated_share(0), 0);
}

TYPED_TEST(Emulated, AutoFollowsTheGpu) {
  using T = TypeParam;
  settings::set("LAPWING_EMULATION", "auto");
  device::Properties gpu{.name = "H100",
                         .memory_bytes = std::size_t{80} << 30,
                         .multiprocessors = 132,
                         .memory_bandwidth = 3.35e12,
                         .fp64_flops = 67e12,
                         .int8_operations = 2000e12};
  const auto update_depth = [&](Index n) {
    return algorithms::emulated_update_depth<T>(gpu, n, n);
  };
  for (const Index n : {4096, 8192, 16384}) EXPECT_EQ(update_depth(n), 0) << n;
  for (const Index n : {32768, 65536}) EXPECT_EQ(update_depth(n), is_complex<T> ? 4096 : 0) << n;
  EXPECT_EQ(device::is_emulated<T>(gpu, 50000, 50000, 50000), is_complex<T>);
  EXPECT_FALSE(device::is_emulated<T>(gpu, 16384, 16384, 512));
  EXPECT_EQ(device::is_emulated<T>(gpu, 16384, 16384, 16384), is_complex<T>);
  for (const PretendedGpu model : {PretendedGpu::rtx4090, PretendedGpu::t4}) {
    device::pretend(gpu, model);
    EXPECT_EQ(update_depth(16384), 2048);
    EXPECT_TRUE(device::is_emulated<T>(gpu, 4096, 4096, 512));
    EXPECT_FALSE(device::is_emulated<T>(gpu, 4096, 4096, 8));
    EXPECT_FALSE(device::is_emulated<float>(gpu, 4096, 4096, 512));
    const Index budget = device::emulation_budget(gpu);
    EXPECT_LE(budget, gpu.memory_bytes / 10);
    const auto plan = device::plan_emulation({40000, 40000, 40000, is_complex<T>}, gpu, budget);
    EXPECT_TRUE(plan && plan->bytes() <= budget);
  }
}

}  // namespace
}  // namespace lapwing::test
