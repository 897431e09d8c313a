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

class GeneralStages : public OnGpu {
 protected:
  // Each order runs twice, the first time to warm up.
  static void for_each_order(std::initializer_list<Index> orders,
                             FunctionRef<void(Gpu&, DeviceView<double>)> body) {
    for (const Index order : orders) {
      const Index n = on_simulator() ? 20 : order;
      Gpu gpu;
      const Scratch<double> a = gpu.upload(random_matrix<double>(n, n).view());
      for (int run = 0; run < 2; ++run) {
        std::printf("%6d", static_cast<int>(n));
        body(gpu, a);
        std::printf("\n");
        std::fflush(stdout);
      }
    }
  }

  static Matrix<double> times(Gpu& gpu, DeviceView<double> a, const Matrix<double>& x) {
    const Scratch<double> product(gpu.stream(), a.rows);
    gpu.stream().submit(
        op::Gemm<double>{Op::none, Op::none, 1, a, gpu.upload(x.view()), 0, product});
    return gpu.download(product.view());
  }
};

TEST_F(GeneralStages, Svd) {
  std::printf("%6s %9s %9s %9s %9s\n", "ms", "reduce", "values", "inner", "outer");
  for_each_order({4096, 8192, 16384}, [](Gpu& gpu, DeviceView<double> a) {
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

TEST_F(GeneralStages, Schur) {
  std::printf("%6s %9s %9s %9s %9s\n", "ms", "gehrd", "orghr", "hseqr", "trevc");
  for_each_order({1024, 4096}, [](Gpu& gpu, DeviceView<double> a) {
    Stream& stream = gpu.stream();
    const Index n = a.rows;
    const Scratch<double> t(stream, n, n), z(stream, n, n), v(stream, n, n), tau(stream, n - 1);
    stream.submit(op::Copy<double>{a, t});
    print_time(stream, [&] { algorithms::gehrd<double>(stream, {0, n}, t, tau); });
    stream.submit(op::Copy<double>{t, z});
    print_time(stream, [&] { algorithms::orghr<double>(stream, {0, n}, z, tau); });
    stream.submit(op::Fill<double>{t, 0, 0, Region::lower(-2)});
    print_time(stream, [&] { EXPECT_EQ(algorithms::hseqr<double>(stream, {0, n}, {t, z}), 0); });
    print_time(stream,
               [&] { algorithms::schur_eigenvectors<double>(stream, Side::right, t, z, v); });
    const Matrix<double> x = random_matrix<double>(n);
    EXPECT_LT(difference_ratio(times(gpu, a, times(gpu, z, x)), times(gpu, z, times(gpu, t, x))),
              10);
  });
}

}  // namespace
}  // namespace lapwing::test
