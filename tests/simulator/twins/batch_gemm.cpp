#include "device/operations/batch_gemm.hpp"

#include <utility>

#include "core/batch.hpp"
#include "simulator/twin.hpp"

namespace lapwing::op {

template <class T>
void run(const GemmEach<T>& op) {
  const auto& [op_a, op_b, alpha, all_a, all_b, beta, all_c] = op.all;
  require(op.count > 0 && !all_a.empty() && !all_b.empty() && !all_c.empty(), "an empty batch");
  require(!overlap(all_a, all_c) && !overlap(all_b, all_c), "the result overlaps a factor");
  for (Index k = 0; k < op.count; ++k) {
    const auto a = member(all_a, op.count, k);
    const auto b = member(all_b, op.count, k);
    const auto c = member(all_c, op.count, k);
    const auto [m, depth] =
        op_a == Op::none ? std::pair{a.rows, a.cols} : std::pair{a.cols, a.rows};
    const auto [terms, n] =
        op_b == Op::none ? std::pair{b.rows, b.cols} : std::pair{b.cols, b.rows};
    require(m == c.rows && n == c.cols && terms == depth, "the shapes disagree");
    host::call<T>("gemm", op_a, op_b, m, n, depth, alpha, a.data, a.ld, b.data, b.ld, beta, c.data,
                  c.ld);
  }
}

namespace {
const simulator::Twins twins{BatchGemmOperations{}};
}  // namespace

}  // namespace lapwing::op
