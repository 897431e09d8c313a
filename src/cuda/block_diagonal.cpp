#include "device/operations/block_diagonal.hpp"

#include "vendor.hpp"

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::BlockDiagonalGemm<T>& op) {
  constexpr auto routine =
      for_precision<T>(cublasSgemmStridedBatched_64, cublasDgemmStridedBatched_64,
                       cublasCgemmStridedBatched_64, cublasZgemmStridedBatched_64);
  const auto one = native_scalar(T(1));
  const auto zero = native_scalar(T(0));
  const Index order = op.blocks.rows;
  check(routine(context.vendor().blas<T>(), native(op.op), CUBLAS_OP_N, order, op.c.cols, order,
                &one, native(op.blocks), op.blocks.ld, order * op.blocks.ld, native(op.b), op.b.ld,
                order, &zero, native(op.c), op.c.ld, order, op.c.rows / order),
        "cuBLAS gemmStridedBatched");
}

namespace {
const Registration registration{op::BlockDiagonalOperations{}};
}

}  // namespace lapwing::cuda
