#include "device/operations/batch_gemm.hpp"

#include "core/batch.hpp"
#include "vendor.hpp"

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::GemmEach<T>& op) {
  constexpr auto routine =
      for_precision<T>(cublasSgemmStridedBatched_64, cublasDgemmStridedBatched_64,
                       cublasCgemmStridedBatched_64, cublasZgemmStridedBatched_64);
  const auto alpha = native_scalar(op.all.alpha);
  const auto beta = native_scalar(op.all.beta);
  const auto a = member(op.all.a, op.count, 0);
  const auto b = member(op.all.b, op.count, 0);
  const auto c = member(op.all.c, op.count, 0);
  check(
      routine(context.vendor().blas<T>(), native(op.all.op_a), native(op.all.op_b), c.rows, c.cols,
              op.all.op_a == Op::none ? a.cols : a.rows, &alpha, native(a), a.ld, a.ld * a.cols,
              native(b), b.ld, b.ld * b.cols, &beta, native(c), c.ld, c.ld * c.cols, op.count),
      "cuBLAS gemmStridedBatched");
}

namespace {
const Registration registration{op::BatchGemmOperations{}};
}

}  // namespace lapwing::cuda
