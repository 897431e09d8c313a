// Times each stage of the SVD and of the general eigenproblem, with the matrix already on the GPU.
// docs/svd.md has the command.
#include <cstdio>
#include <optional>

#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/schur/eigenvectors.hpp"
#include "algorithms/schur/schur.hpp"
#include "algorithms/svd/bidiagonal_form.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "stopwatch.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

class GeneralStages : public OnGpu {};

template <class T>
Matrix<T> random_square(Index n) {
  return random_matrix<T>(n, n);
}

// Its eigenvalues are the roots of unity, and the usual shifts make no progress on it.
Matrix<double> cyclic_shift(Index n) {
  Matrix<double> a(n, n);
  for (Index i = 0; i < n; ++i) a((i + 1) % n, i) = 1;
  return a;
}

// Each order runs twice, the first time to warm up.
template <class T, class Body>
void for_each_order(std::initializer_list<Index> orders, Matrix<T> (*make)(Index), Body body) {
  for (const Index order : orders) {
    const Index n = on_simulator() ? 20 : order;
    Gpu gpu;
    const Scratch<T> a = gpu.upload(make(n).view());
    for (int run = 0; run < 2; ++run) {
      std::printf("%6d", static_cast<int>(n));
      body(gpu, a.view());
      std::printf("\n");
      std::fflush(stdout);
    }
  }
}

template <class T>
Matrix<T> times(Gpu& gpu, DeviceView<T> a, const Matrix<T>& x) {
  const Scratch<T> product(gpu.stream(), a.rows);
  gpu.stream().submit(
      op::Gemm<T>{Op::none, Op::none, T{1}, a, gpu.upload(x.view()), T{0}, product});
  return gpu.download(product.view());
}

TEST_F(GeneralStages, Svd) {
  std::printf("%6s %9s %9s %9s %9s\n", "ms", "reduce", "values", "inner", "outer");
  for_each_order(
      {512, 1024, 2048, 4096, 8192, 16384}, random_square<double>,
      [](Gpu& gpu, DeviceView<double> a) {
        Stream& stream = gpu.stream();
        const Index n = a.rows;
        const Scratch<double> work(stream, n, n), u(stream, n, n), v(stream, n, n), s(stream, n);
        std::optional<algorithms::BidiagonalForm<double>> form;
        stream.submit(op::Copy<double>{a, work});
        print_time(stream, [&] { form.emplace(stream, work, true, true); });
        print_time(stream, [&] { form->singular_values(s); });
        print_time(stream, [&] { form->inner_vectors(form->bidiagonal_vectors(), u, v); });
        print_time(stream, [&] {
          form->apply(Side::left, Op::none, u);
          form->apply(Side::right, Op::none, v);
        });
        const Matrix<double> x = random_matrix<double>(n);
        const Matrix<double> sx = adjoint(scale_columns(adjoint(x), gpu.download(s.view())));
        EXPECT_LT(difference_ratio(times(gpu, a, times(gpu, v, x)), times(gpu, u, sx)), 2);
      });
}

template <class T>
void time_schur_stages(std::initializer_list<Index> orders, Matrix<T> (*make)(Index)) {
  std::printf("%6s %9s %9s %9s %9s\n", "ms", "gehrd", "orghr", "hseqr", "trevc");
  for_each_order(orders, make, [](Gpu& gpu, DeviceView<T> a) {
    Stream& stream = gpu.stream();
    const Index n = a.rows;
    const Scratch<T> t(stream, n, n), z(stream, n, n), v(stream, n, n), tau(stream, n - 1);
    stream.submit(op::Copy<T>{a, t});
    print_time(stream, [&] { algorithms::gehrd<T>(stream, {0, n}, t, tau); });
    stream.submit(op::Copy<T>{t, z});
    print_time(stream, [&] { algorithms::orghr<T>(stream, {0, n}, z, tau); });
    stream.submit(op::Fill<T>{t, T{0}, T{0}, Region::lower(-2)});
    print_time(stream, [&] { EXPECT_EQ(algorithms::hseqr<T>(stream, {0, n}, {t, z}), 0); });
    print_time(stream, [&] { algorithms::schur_eigenvectors<T>(stream, Side::right, t, z, v); });
    const Matrix<T> x = random_matrix<T>(n);
    EXPECT_LT(difference_ratio(times(gpu, a, times(gpu, z, x)), times(gpu, z, times(gpu, t, x))),
              10);
  });
}

TEST_F(GeneralStages, Schur) { time_schur_stages({1024, 4096, 8192}, random_square<double>); }

TEST_F(GeneralStages, ComplexSchur) {
  time_schur_stages({2048, 4096}, random_square<Complex<double>>);
}

TEST_F(GeneralStages, CyclicSchur) { time_schur_stages({1024, 4096}, cyclic_shift); }

}  // namespace
}  // namespace lapwing::test
