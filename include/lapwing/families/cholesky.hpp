/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Cholesky factorization.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Cholesky factorization of a positive definite matrix.
inline int potrf(char uplo, int n, float* a, int lda) {
  return lapwing_spotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, double* a, int lda) {
  return lapwing_dpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_cpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zpotrf(uplo, n, a, lda);
}

// Solves A X = B with the factor from potrf.
inline int potrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb) {
  return lapwing_spotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb) {
  return lapwing_dpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpotrs(uplo, n, nrhs, a, lda, b, ldb);
}

// Solves A X = B for positive definite A, by Cholesky factorization.
inline int posv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_sposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_dposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zposv(uplo, n, nrhs, a, lda, b, ldb);
}

// Cholesky factorization of a semidefinite matrix, with complete pivoting.
inline int pstrf(char uplo, int n, float* a, int lda, int* piv, int* rank, float tol) {
  return lapwing_spstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, double* a, int lda, int* piv, int* rank, double tol) {
  return lapwing_dpstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, lapwing_complex_float* a, int lda, int* piv, int* rank,
    float tol) {
  return lapwing_cpstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, lapwing_complex_double* a, int lda, int* piv, int* rank,
    double tol) {
  return lapwing_zpstrf(uplo, n, a, lda, piv, rank, tol);
}

namespace device {

// Cholesky factorization of a positive definite matrix.
inline int potrf(char uplo, int n, float* a, int lda) {
  return lapwing_device_spotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, double* a, int lda) {
  return lapwing_device_dpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zpotrf(uplo, n, a, lda);
}

// Solves A X = B with the factor from potrf.
inline int potrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb) {
  return lapwing_device_spotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpotrs(uplo, n, nrhs, a, lda, b, ldb);
}

// Solves A X = B for positive definite A, by Cholesky factorization.
inline int posv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_device_sposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_device_dposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zposv(uplo, n, nrhs, a, lda, b, ldb);
}

// Cholesky factorization of a semidefinite matrix, with complete pivoting.
inline int pstrf(char uplo, int n, float* a, int lda, int* piv, int* rank, float tol) {
  return lapwing_device_spstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, double* a, int lda, int* piv, int* rank, double tol) {
  return lapwing_device_dpstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, lapwing_complex_float* a, int lda, int* piv, int* rank,
    float tol) {
  return lapwing_device_cpstrf(uplo, n, a, lda, piv, rank, tol);
}
inline int pstrf(char uplo, int n, lapwing_complex_double* a, int lda, int* piv, int* rank,
    double tol) {
  return lapwing_device_zpstrf(uplo, n, a, lda, piv, rank, tol);
}

}  // namespace device
}  // namespace lapwing
