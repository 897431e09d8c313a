#include "device/operations/integer_gemm.hpp"

#include <cublasLt.h>

#include "vendor.hpp"

namespace lapwing::cuda {
namespace {

template <class Entry>
cublasLtMatrixLayoutOpaque_t layout_of(DeviceView<Entry> side_by_side, cudaDataType type,
                                       Index count) {
  const Index cols = side_by_side.cols / count;
  cublasLtMatrixLayoutOpaque_t layout;
  check(cublasLtMatrixLayoutInit(&layout, type, side_by_side.rows, cols, side_by_side.ld),
        "cuBLASLt set-up");
  const auto set = [&](cublasLtMatrixLayoutAttribute_t attribute, auto value) {
    check(cublasLtMatrixLayoutSetAttribute(&layout, attribute, &value, sizeof value),
          "cuBLASLt set-up");
  };
  set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, static_cast<std::int32_t>(count));
  set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, std::int64_t{cols * side_by_side.ld});
  return layout;
}

}  // namespace

void launch(Context& context, const op::IntegerGemm& op) {
  cublasLtMatmulDescOpaque_t product;
  check(cublasLtMatmulDescInit(&product, CUBLAS_COMPUTE_32I, CUDA_R_32I), "cuBLASLt set-up");
  const cublasOperation_t transpose = CUBLAS_OP_T;
  check(cublasLtMatmulDescSetAttribute(&product, CUBLASLT_MATMUL_DESC_TRANSA, &transpose,
                                       sizeof transpose),
        "cuBLASLt set-up");
  auto a = layout_of(op.a, CUDA_R_8I, op.count);
  auto b = layout_of(op.b, CUDA_R_8I, op.count);
  auto c = layout_of(op.c, CUDA_R_32I, op.count);
  const std::int32_t one = 1;
  const std::int32_t zero = 0;
  VendorHandles& vendor = context.vendor();
  // cuBLAS documents that its handle serves for cuBLASLt too.
  auto* const handle = reinterpret_cast<cublasLtHandle_t>(vendor.blas<float>());
  check(cublasLtMatmul(handle, &product, &one, op.a.data, &a, op.b.data, &b, &zero, op.c.data, &c,
                       op.c.data, &c, nullptr, vendor.blas_workspace(),
                       VendorHandles::blas_workspace_bytes, context.stream()),
        "cublasLtMatmul");
}

namespace {
const Registration registration{op::IntegerGemmOperations{}};
}

}  // namespace lapwing::cuda
