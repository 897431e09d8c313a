/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Mixed precision.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Solves A X = B by LU factorization in single precision, refined to double; if that fails, as
// gesv.
inline int dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}
inline int dsgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}

// Solves A X = B by Cholesky factorization in single precision, refined to double; if that fails,
// as posv.
inline int dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}
inline int dsposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}

namespace device {

// Solves A X = B by LU factorization in single precision, refined to double; if that fails, as
// gesv.
inline int dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_device_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}
inline int dsgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_device_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}

// Solves A X = B by Cholesky factorization in single precision, refined to double; if that fails,
// as posv.
inline int dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_device_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}
inline int dsposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_device_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}

}  // namespace device
}  // namespace lapwing
