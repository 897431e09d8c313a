/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Level-3 BLAS.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// C = alpha op(A) op(B) + beta C.
inline int gemm(char transa, char transb, int m, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for symmetric A.
inline int symm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for Hermitian A.
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(A)^T + beta C, for symmetric C.
inline int syrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc) {
  return lapwing_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    double beta, double* c, int ldc) {
  return lapwing_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc) {
  return lapwing_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(A)^H + beta C, for Hermitian C.
inline int herk(char uplo, char trans, int n, int k, float alpha, const lapwing_complex_float* a,
    int lda, float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int herk(char uplo, char trans, int n, int k, double alpha, const lapwing_complex_double* a,
    int lda, double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for symmetric C.
inline int syr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for Hermitian C.
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// B = alpha op(A) B, or alpha B op(A), for triangular A.
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B, for triangular A.
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// The same as gemm, and with gemm's accuracy.
inline int gemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// One triangle of C = alpha op(A) op(B) + beta C.
inline int gemmt(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// The same as gemmt.
inline int gemmtr(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

namespace device {

// C = alpha op(A) op(B) + beta C.
inline int gemm(char transa, char transb, int m, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for symmetric A.
inline int symm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for Hermitian A.
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(A)^T + beta C, for symmetric C.
inline int syrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc) {
  return lapwing_device_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    double beta, double* c, int ldc) {
  return lapwing_device_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc) {
  return lapwing_device_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(A)^H + beta C, for Hermitian C.
inline int herk(char uplo, char trans, int n, int k, float alpha, const lapwing_complex_float* a,
    int lda, float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int herk(char uplo, char trans, int n, int k, double alpha, const lapwing_complex_double* a,
    int lda, double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for symmetric C.
inline int syr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for Hermitian C.
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// B = alpha op(A) B, or alpha B op(A), for triangular A.
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_device_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B, for triangular A.
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_device_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// The same as gemm, and with gemm's accuracy.
inline int gemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemm3m(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// One triangle of C = alpha op(A) op(B) + beta C.
inline int gemmt(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_sgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemmt(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// The same as gemmt.
inline int gemmtr(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_sgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemmtr(uplo, transa, transb, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

}  // namespace device
}  // namespace lapwing
