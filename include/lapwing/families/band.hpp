/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Band and packed matrices.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// LU factorization of a band matrix, with partial pivoting.
inline int gbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv) {
  return lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv) {
  return lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab, int* ipiv) {
  return lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab, int* ipiv) {
  return lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}

// Solves op(A) X = B with the factors from gbtrf.
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb) {
  return lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb) {
  return lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_float* ab,
    int ldab, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_double* ab,
    int ldab, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Solves A X = B for a band matrix, by LU factorization with partial pivoting.
inline int gbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb) {
  return lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv, double* b,
    int ldb) {
  return lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Cholesky factorization of a positive definite band matrix.
inline int pbtrf(char uplo, int n, int kd, float* ab, int ldab) {
  return lapwing_spbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, double* ab, int ldab) {
  return lapwing_dpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab) {
  return lapwing_cpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab) {
  return lapwing_zpbtrf(uplo, n, kd, ab, ldab);
}

// Solves A X = B with the factor from pbtrf.
inline int pbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b, int ldb) {
  return lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb) {
  return lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Solves A X = B for a positive definite band matrix, by Cholesky factorization.
inline int pbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b, int ldb) {
  return lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b, int ldb) {
  return lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Cholesky factorization of a positive definite matrix in packed storage.
inline int pptrf(char uplo, int n, float* ap) {
  return lapwing_spptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, double* ap) {
  return lapwing_dpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_cpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_zpptrf(uplo, n, ap);
}

// Solves A X = B with the packed factor from pptrf.
inline int pptrs(char uplo, int n, int nrhs, const float* ap, float* b, int ldb) {
  return lapwing_spptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const double* ap, double* b, int ldb) {
  return lapwing_dpptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpptrs(uplo, n, nrhs, ap, b, ldb);
}

// Solves A X = B for positive definite A in packed storage.
inline int ppsv(char uplo, int n, int nrhs, float* ap, float* b, int ldb) {
  return lapwing_sppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, double* ap, double* b, int ldb) {
  return lapwing_dppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, lapwing_complex_float* b,
    int ldb) {
  return lapwing_cppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, lapwing_complex_double* b,
    int ldb) {
  return lapwing_zppsv(uplo, n, nrhs, ap, b, ldb);
}

// Inverts a positive definite matrix, given its packed factor from pptrf.
inline int pptri(char uplo, int n, float* ap) {
  return lapwing_spptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, double* ap) {
  return lapwing_dpptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_cpptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_zpptri(uplo, n, ap);
}

namespace device {

// LU factorization of a band matrix, with partial pivoting.
inline int gbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv) {
  return lapwing_device_sgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv) {
  return lapwing_device_dgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab, int* ipiv) {
  return lapwing_device_cgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab, int* ipiv) {
  return lapwing_device_zgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}

// Solves op(A) X = B with the factors from gbtrf.
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb) {
  return lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb) {
  return lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_float* ab,
    int ldab, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_double* ab,
    int ldab, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Solves A X = B for a band matrix, by LU factorization with partial pivoting.
inline int gbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb) {
  return lapwing_device_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Cholesky factorization of a positive definite band matrix.
inline int pbtrf(char uplo, int n, int kd, float* ab, int ldab) {
  return lapwing_device_spbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, double* ab, int ldab) {
  return lapwing_device_dpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab) {
  return lapwing_device_cpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab) {
  return lapwing_device_zpbtrf(uplo, n, kd, ab, ldab);
}

// Solves A X = B with the factor from pbtrf.
inline int pbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b, int ldb) {
  return lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb) {
  return lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Solves A X = B for a positive definite band matrix, by Cholesky factorization.
inline int pbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b, int ldb) {
  return lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b, int ldb) {
  return lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Cholesky factorization of a positive definite matrix in packed storage.
inline int pptrf(char uplo, int n, float* ap) {
  return lapwing_device_spptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, double* ap) {
  return lapwing_device_dpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_device_cpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_device_zpptrf(uplo, n, ap);
}

// Solves A X = B with the packed factor from pptrf.
inline int pptrs(char uplo, int n, int nrhs, const float* ap, float* b, int ldb) {
  return lapwing_device_spptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const double* ap, double* b, int ldb) {
  return lapwing_device_dpptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpptrs(uplo, n, nrhs, ap, b, ldb);
}
inline int pptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpptrs(uplo, n, nrhs, ap, b, ldb);
}

// Solves A X = B for positive definite A in packed storage.
inline int ppsv(char uplo, int n, int nrhs, float* ap, float* b, int ldb) {
  return lapwing_device_sppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, double* ap, double* b, int ldb) {
  return lapwing_device_dppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_cppsv(uplo, n, nrhs, ap, b, ldb);
}
inline int ppsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, lapwing_complex_double* b,
    int ldb) {
  return lapwing_device_zppsv(uplo, n, nrhs, ap, b, ldb);
}

// Inverts a positive definite matrix, given its packed factor from pptrf.
inline int pptri(char uplo, int n, float* ap) {
  return lapwing_device_spptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, double* ap) {
  return lapwing_device_dpptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_device_cpptri(uplo, n, ap);
}
inline int pptri(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_device_zpptri(uplo, n, ap);
}

}  // namespace device
}  // namespace lapwing
