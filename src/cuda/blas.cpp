#include "device/operations/blas.hpp"

#include "vendor.hpp"

// The form of a cuBLAS routine for T, with 64-bit sizes.
#define LAPWING_CUBLAS(real_stem, complex_stem)                                                  \
  for_precision<T>(cublasS##real_stem##_64, cublasD##real_stem##_64, cublasC##complex_stem##_64, \
                   cublasZ##complex_stem##_64)

namespace lapwing::cuda {
namespace {

// syrk and herk each accept only their own kind of transpose.
template <class T>
cublasOperation_t rank_update_op(op::Symmetry symmetry, Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return is_complex<T> && symmetry == op::Symmetry::hermitian ? CUBLAS_OP_C : CUBLAS_OP_T;
}

}  // namespace

template <class T>
void launch(Context& context, const op::Gemm<T>& op) {
  if (op.c.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  const auto beta = native_scalar(op.beta);
  check(LAPWING_CUBLAS(gemm, gemm)(context.vendor().blas<T>(), native(op.op_a), native(op.op_b),
                                   op.c.rows, op.c.cols, op.depth(), &alpha, native(op.a), op.a.ld,
                                   native(op.b), op.b.ld, &beta, native(op.c), op.c.ld),
        "cuBLAS gemm");
}

template <class T>
void launch(Context& context, const op::Gemv<T>& op) {
  if (op.a.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  const auto beta = native_scalar(op.beta);
  check(LAPWING_CUBLAS(gemv, gemv)(context.vendor().blas<T>(), native(op.op_a), op.a.rows,
                                   op.a.cols, &alpha, native(op.a), op.a.ld, native(op.x),
                                   op.x.increment(), &beta, native(op.y), op.y.increment()),
        "cuBLAS gemv");
}

template <class T>
void launch(Context& context, const op::Symv<T>& op) {
  if (op.a.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  const auto beta = native_scalar(op.beta);
  check(LAPWING_CUBLAS(symv, hemv)(context.vendor().blas<T>(), native(op.uplo), op.a.rows, &alpha,
                                   native(op.a), op.a.ld, native(op.x), 1, &beta, native(op.y), 1),
        "cuBLAS symv");
}

template <class T>
void launch(Context& context, const op::Trmv<T>& op) {
  if (op.a.empty()) return;
  check(LAPWING_CUBLAS(trmv, trmv)(context.vendor().blas<T>(), native(op.uplo), native(op.op),
                                   native(op.diag), op.a.rows, native(op.a), op.a.ld, native(op.x),
                                   1),
        "cuBLAS trmv");
}

template <class T>
void launch(Context& context, const op::Symm<T>& op) {
  if (op.c.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  const auto beta = native_scalar(op.beta);
  const auto routine = op.symmetry == op::Symmetry::hermitian ? LAPWING_CUBLAS(symm, hemm)
                                                              : LAPWING_CUBLAS(symm, symm);
  check(routine(context.vendor().blas<T>(), native(op.side), native(op.uplo), op.c.rows, op.c.cols,
                &alpha, native(op.a), op.a.ld, native(op.b), op.b.ld, &beta, native(op.c), op.c.ld),
        "cuBLAS symm");
}

template <class T>
void launch(Context& context, const op::Syrk<T>& op) {
  if (op.c.empty()) return;
  const auto call = [&](auto routine, auto alpha, auto beta) {
    check(
        routine(context.vendor().blas<T>(), native(op.uplo), rank_update_op<T>(op.symmetry, op.op),
                op.c.rows, op.depth(), &alpha, native(op.a), op.a.ld, &beta, native(op.c), op.c.ld),
        "cuBLAS syrk");
  };
  if (op.symmetry == op::Symmetry::hermitian) {
    call(LAPWING_CUBLAS(syrk, herk), real(op.alpha), real(op.beta));
  } else {
    call(LAPWING_CUBLAS(syrk, syrk), native_scalar(op.alpha), native_scalar(op.beta));
  }
}

template <class T>
void launch(Context& context, const op::Syr2k<T>& op) {
  if (op.c.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  const auto call = [&](auto routine, auto beta) {
    check(routine(context.vendor().blas<T>(), native(op.uplo),
                  rank_update_op<T>(op.symmetry, op.op), op.c.rows, op.depth(), &alpha,
                  native(op.a), op.a.ld, native(op.b), op.b.ld, &beta, native(op.c), op.c.ld),
          "cuBLAS syr2k");
  };
  if (op.symmetry == op::Symmetry::hermitian) {
    call(LAPWING_CUBLAS(syr2k, her2k), real(op.beta));
  } else {
    call(LAPWING_CUBLAS(syr2k, syr2k), native_scalar(op.beta));
  }
}

template <class T>
void launch(Context& context, const op::Trmm<T>& op) {
  if (op.b.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  // cuBLAS writes to a third matrix, which may be the second.
  check(LAPWING_CUBLAS(trmm, trmm)(context.vendor().blas<T>(), native(op.side), native(op.uplo),
                                   native(op.op), native(op.diag), op.b.rows, op.b.cols, &alpha,
                                   native(op.a), op.a.ld, native(op.b), op.b.ld, native(op.b),
                                   op.b.ld),
        "cuBLAS trmm");
}

template <class T>
void launch(Context& context, const op::Trsm<T>& op) {
  if (op.b.empty()) return;
  const auto alpha = native_scalar(op.alpha);
  check(LAPWING_CUBLAS(trsm, trsm)(context.vendor().blas<T>(), native(op.side), native(op.uplo),
                                   native(op.op), native(op.diag), op.b.rows, op.b.cols, &alpha,
                                   native(op.a), op.a.ld, native(op.b), op.b.ld),
        "cuBLAS trsm");
}

namespace {
const Registration registration{op::BlasOperations{}};
}

}  // namespace lapwing::cuda
