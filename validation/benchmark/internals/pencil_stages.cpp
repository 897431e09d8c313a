// Times each stage of the generalized eigenproblem, with the pencil already on the GPU. docs/qz.md
// has the command.
#include <cstdio>

#include "algorithms/qz/eigenvectors.hpp"
#include "algorithms/qz/hessenberg_triangular.hpp"
#include "algorithms/qz/schur_form.hpp"
#include "stopwatch.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

class PencilStages : public OnGpu {};

// The first order only warms up.
TEST_F(PencilStages, Qz) {
  std::printf("%6s %9s %9s %9s %9s\n", "ms", "geqrf", "gghrd", "hgeqz", "tgevc");
  for (const Index order : {1024, 1024, 4096}) {
    const Index n = on_simulator() ? 20 : order;
    Gpu gpu;
    Stream& stream = gpu.stream();
    const auto a = gpu.upload(random_matrix<double>(n, n).view());
    const auto b = gpu.upload(random_matrix<double>(n, n).view());
    const auto q = gpu.upload(identity<double>(n, n).view());
    const auto z = gpu.upload(identity<double>(n, n).view());
    const algorithms::Equivalence<double> form{a, b, q, z};
    std::printf("%6d", static_cast<int>(n));
    print_time(stream, [&] { algorithms::triangularize_b(stream, {0, n}, form); });
    print_time(stream, [&] { algorithms::gghrd(stream, {0, n}, form); });
    print_time(stream, [&] { EXPECT_EQ(algorithms::hgeqz(stream, {0, n}, form).info, 0); });
    print_time(stream,
               [&] { EXPECT_EQ(algorithms::tgevc<double>(stream, Side::right, a, b, z, q), 0); });
    std::printf("\n");
  }
}

}  // namespace
}  // namespace lapwing::test
