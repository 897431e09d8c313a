/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Level-2 BLAS.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// y = alpha op(A) x + beta y.
inline int gemv(char trans, int m, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy) {
  return lapwing_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy) {
  return lapwing_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy) {
  return lapwing_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy) {
  return lapwing_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, for symmetric or Hermitian A.
inline int symv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int symv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_float alpha, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* x, int incx, lapwing_complex_float beta,
    lapwing_complex_float* y, int incy) {
  return lapwing_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_double alpha, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* x, int incx, lapwing_complex_double beta,
    lapwing_complex_double* y, int incy) {
  return lapwing_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

// x = op(A) x, for triangular A.
inline int trmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_strmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_dtrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_ctrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_ztrmv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves op(A) x = b, for triangular A.
inline int trsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_strsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_dtrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_ctrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_ztrsv(uplo, trans, diag, n, a, lda, x, incx);
}

namespace device {

// y = alpha op(A) x + beta y.
inline int gemv(char trans, int m, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy) {
  return lapwing_device_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy) {
  return lapwing_device_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy) {
  return lapwing_device_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy) {
  return lapwing_device_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, for symmetric or Hermitian A.
inline int symv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int symv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_float alpha, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* x, int incx, lapwing_complex_float beta,
    lapwing_complex_float* y, int incy) {
  return lapwing_device_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_double alpha, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* x, int incx, lapwing_complex_double beta,
    lapwing_complex_double* y, int incy) {
  return lapwing_device_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

// x = op(A) x, for triangular A.
inline int trmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_device_strmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_device_dtrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_device_ctrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_device_ztrmv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves op(A) x = b, for triangular A.
inline int trsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_device_strsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_device_dtrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_device_ctrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_device_ztrsv(uplo, trans, diag, n, a, lda, x, incx);
}

}  // namespace device
}  // namespace lapwing
