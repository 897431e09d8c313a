// Times the pass that tells graded matrices from ordinary ones. docs/guarantees.md has the command.
#include <cstdio>

#include "algorithms/grading/grading.hpp"
#include "stopwatch.hpp"
#include "support/support.hpp"

namespace lapwing::test {
namespace {

class Screen : public OnGpu {};

TEST_F(Screen, Double) {
  using algorithms::Shape;
  std::printf("%6s %9s %9s\n", "ms", "hermitian", "general");
  for (const Index order : {256, 512, 1024, 2048, 4096}) {
    const Index n = on_simulator() ? 20 : order;
    Gpu gpu;
    const Scratch<double> a = gpu.upload(random_hermitian<double>(n).view());
    // Ten passes each, after one to warm up.
    const auto passes = [&](Shape shape, int count) {
      for (int k = 0; k < count; ++k) {
        EXPECT_FALSE(algorithms::measure_grading<double>(gpu.stream(), a, shape).is_graded());
      }
    };
    std::printf("%6d", static_cast<int>(n));
    for (const Shape shape : {Shape::hermitian, Shape::general}) {
      passes(shape, 1);
      print_time(gpu.stream(), [&] { passes(shape, 10); });
    }
    std::printf("  for 10 passes\n");
  }
}

}  // namespace
}  // namespace lapwing::test
