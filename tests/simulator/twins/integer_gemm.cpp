#include "device/operations/integer_gemm.hpp"

#include <numeric>

#include "simulator/twin.hpp"

namespace lapwing::op {

void run(const IntegerGemm& op) {
  const Index m = op.c.rows;
  const Index n = op.c.cols / op.count;
  const Index k = op.a.rows;
  require(op.b.rows == k && op.a.cols == m * op.count && op.b.cols == n * op.count,
          "the shapes disagree");
  require((m | n | k) % op.granule == 0 && columns_start_on(op.granule, op.a) &&
              columns_start_on(op.granule, op.b) && columns_start_on(op.granule, op.c),
          "the tensor cores cannot take this layout");
  require(k < Index{1} << 17, "a sum could overflow");
  for (Index j = 0; j < op.c.cols; ++j) {
    const std::int8_t* const column = &op.b(0, j);
    const std::int8_t* row = &op.a(0, j / n * m);
    std::int32_t* const sums = &op.c(0, j);
    for (Index i = 0; i < m; ++i, row += op.a.ld) {
      sums[i] = std::inner_product(row, row + k, column, 0);
    }
  }
}

namespace {
const simulator::Twins twins{IntegerGemmOperations{}};
}  // namespace

}  // namespace lapwing::op
