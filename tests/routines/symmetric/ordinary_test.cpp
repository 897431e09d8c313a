// Ordinary matrices, at orders where chance makes some of their rows and entries very small.
#include <cmath>

#include "algorithms/grading/grading.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

LAPWING_TYPED_SUITE_OF(Ordinary, RealPrecisions);

// `entry` is given places from 0, and from the far end as an upper triangle's reduction sees them.
template <class R>
void expect_ordinary(const char* name, Index n, FunctionRef<double(Index, Index)> entry) {
  for (const bool is_reversed : {false, true}) {
    LAPWING_TRACE(name, is_reversed ? "reversed" : "");
    Matrix<R> a(n, n);
    for (Index j = 0; j < n; ++j) {
      for (Index i = j; i < n; ++i) {
        a(i, j) = a(j, i) = static_cast<R>(is_reversed ? entry(n - 1 - j, n - 1 - i) : entry(i, j));
      }
    }
    Gpu gpu;
    const Scratch<R> copy = gpu.upload(a.view());
    for (const auto shape : {algorithms::Shape::hermitian, algorithms::Shape::general}) {
      const auto grading = algorithms::measure_grading<R>(gpu.stream(), copy, shape);
      EXPECT_FALSE(grading.is_graded() || grading.is_vast || grading.has_uneven_blocks);
      EXPECT_FALSE(grading.is_narrow);
      EXPECT_LE(grading.depth, 14);
    }
  }
}

TYPED_TEST(Ordinary, MatricesAreNotTakenForGraded) {
  using R = TypeParam;
  const Index n = on_simulator() ? 400 : 3000;
  const Matrix<double> x = random_matrix<double>(n, 3);
  const auto noise = [] { return random_scalar<double>(); };
  const auto place = [](Index i) { return static_cast<double>(i); };
  const auto product = [&](Index i, Index j) {
    return x(i, 0) * x(j, 0) + x(i, 1) * x(j, 1) + x(i, 2) * x(j, 2);
  };
  const auto distance = [&](Index i, Index j) {
    return product(i, i) + product(j, j) - 2 * product(i, j);
  };
  expect_ordinary<R>("random", n, [&](Index, Index) { return noise(); });
  expect_ordinary<R>("rank 1", n, [&](Index i, Index j) { return x(i, 0) * x(j, 0); });
  expect_ordinary<R>("rank 3", n, product);
  expect_ordinary<R>("distances", n, distance);
  expect_ordinary<R>("narrow Gaussian kernel", n,
                     [&](Index i, Index j) { return std::exp(-200 * distance(i, j)); });
  expect_ordinary<R>("Gaussian kernel on a grid", n,
                     [&](Index i, Index j) { return std::exp(-std::pow(place(i - j), 2) / 50); });
  expect_ordinary<R>("Brownian covariance", n, [&](Index, Index j) { return place(j + 1); });
  expect_ordinary<R>("covariance in mixed units", n, [&](Index i, Index j) {
    return (i == j ? 1 : noise() / 30) * std::pow(10, x(i, 0) + x(j, 0));
  });
  expect_ordinary<R>("covariance with a constant feature", n, [&](Index i, Index j) {
    return product(i, j) * (i == 7 ? epsilon<R> : 1) * (j == 7 ? epsilon<R> : 1);
  });
  expect_ordinary<R>("plane-wave Hamiltonian", n, [&](Index i, Index j) {
    return i == j ? place(i * i) : std::exp(-place(i - j) / 4);
  });
  expect_ordinary<R>("Hamiltonian on a grid", n, [&](Index i, Index j) {
    return i == j ? 3 + std::pow(place(i - n / 2), 2) : 2 / std::pow(place(i - j), 2);
  });
  expect_ordinary<R>("Hamiltonian with a wide diagonal", n,
                     [&](Index i, Index j) { return i == j ? 1e3 * place(i) : noise() / 100; });
}

}  // namespace
}  // namespace lapwing::test
