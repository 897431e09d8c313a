// The reductions on chip against their twins, for each way in which columns can be dealt out.
#include "device/operations/on_chip_reduction.hpp"

#include "support/support.hpp"
#include "support/twin_check.hpp"

namespace lapwing::test {
namespace {

// Each reflector passes its rounding errors on to the next, so only a few steps can be compared.
constexpr Index compared_steps = 6;
constexpr double reduction_limit = 64 * threshold;

template <class T>
void for_each_deal(Index rows, Index cols, FunctionRef<void(op::ColumnDeal)> body) {
  const device::Properties& gpu = current_device().properties();
  const Index fewest = ceil_div(rows, op::ColumnDeal::most_share);
  const auto fitting = static_cast<Index>(
      (gpu.shared_bytes_per_block - op::ColumnDeal::other_shared_bytes) / (rows * sizeof(T)));
  if (fewest > gpu.multiprocessors) return;
  for (const Index blocks : {fewest, max(min(cols, gpu.multiprocessors), fewest)}) {
    for (const Index cached : {Index{0}, min(fitting, ceil_div(cols, blocks))}) {
      LAPWING_TRACE(rows, "x", cols, "in", blocks, "blocks with", cached, "cached");
      body({blocks, cached});
    }
  }
}

LAPWING_TYPED_SUITE(OnChip);

TYPED_TEST(OnChip, Tridiagonalizes) {
  using T = TypeParam;
  for (const Index n : {2, 3, 7, 45, 513, 1030}) {
    for_each_deal<T>(n, n, [&](op::ColumnDeal deal) {
      const Matrix<T> a = random_hermitian<T>(n);
      const Matrix<T> tau = poisoned<T>(min(n - 1, compared_steps));
      expect_like_twin(
          [&](Operands& on) { on.submit(op::TridiagonalizeOnChip<T>{on(a), on(tau), deal}); },
          reduction_limit);
    });
  }
}

TYPED_TEST(OnChip, Bidiagonalizes) {
  using T = TypeParam;
  using Size = std::pair<Index, Index>;
  for (const Size& size :
       {Size{1, 1}, {2, 2}, {6, 6}, {100, 2}, {45, 40}, {513, 300}, {2560, 200}}) {
    for_each_deal<T>(size.first, size.second, [&](op::ColumnDeal deal) {
      const Matrix<T> a = random_matrix<T>(size.first, size.second);
      const Matrix<T> tau_q = poisoned<T>(min(a.cols, compared_steps));
      const Matrix<T> tau_p = poisoned<T>(tau_q.rows);
      expect_like_twin(
          [&](Operands& on) {
            on.submit(op::BidiagonalizeOnChip<T>{on(a), on(tau_q), on(tau_p), deal});
          },
          reduction_limit);
    });
  }
}

}  // namespace
}  // namespace lapwing::test
