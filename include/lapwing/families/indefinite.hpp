/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Symmetric and Hermitian indefinite systems.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Bunch-Kaufman factorization of a symmetric matrix.
inline int sytrf(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_ssytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_dsytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_csytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zsytrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf.
inline int sytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by Bunch-Kaufman factorization.
inline int sysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Bunch-Kaufman factorization of a Hermitian matrix.
inline int hetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_chetrf(uplo, n, a, lda, ipiv);
}
inline int hetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zhetrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf.
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by Bunch-Kaufman factorization.
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Inverts a symmetric matrix, given the factors from sytrf.
inline int sytri(char uplo, int n, float* a, int lda, const int* ipiv) {
  return lapwing_ssytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, double* a, int lda, const int* ipiv) {
  return lapwing_dsytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_csytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zsytri(uplo, n, a, lda, ipiv);
}

// The same as sytri.
inline int sytri2(char uplo, int n, float* a, int lda, const int* ipiv) {
  return lapwing_ssytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, double* a, int lda, const int* ipiv) {
  return lapwing_dsytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_csytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zsytri2(uplo, n, a, lda, ipiv);
}

// Estimates the reciprocal condition number, given the 1-norm and the factors from sytrf.
inline int sycon(char uplo, int n, const float* a, int lda, const int* ipiv, float anorm,
    float* rcond) {
  return lapwing_ssycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const double* a, int lda, const int* ipiv, double anorm,
    double* rcond) {
  return lapwing_dsycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond) {
  return lapwing_csycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond) {
  return lapwing_zsycon(uplo, n, a, lda, ipiv, anorm, rcond);
}

// Inverts a Hermitian matrix, given the factors from hetrf.
inline int hetri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_chetri(uplo, n, a, lda, ipiv);
}
inline int hetri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zhetri(uplo, n, a, lda, ipiv);
}

// The same as hetri.
inline int hetri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_chetri2(uplo, n, a, lda, ipiv);
}
inline int hetri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zhetri2(uplo, n, a, lda, ipiv);
}

// Estimates the reciprocal condition number, given the 1-norm and the factors from hetrf.
inline int hecon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond) {
  return lapwing_checon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int hecon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond) {
  return lapwing_zhecon(uplo, n, a, lda, ipiv, anorm, rcond);
}

namespace device {

// Bunch-Kaufman factorization of a symmetric matrix.
inline int sytrf(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_device_ssytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_device_dsytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_csytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zsytrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf.
inline int sytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_device_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by Bunch-Kaufman factorization.
inline int sysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_device_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_device_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Bunch-Kaufman factorization of a Hermitian matrix.
inline int hetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_chetrf(uplo, n, a, lda, ipiv);
}
inline int hetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zhetrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf.
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by Bunch-Kaufman factorization.
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Inverts a symmetric matrix, given the factors from sytrf.
inline int sytri(char uplo, int n, float* a, int lda, const int* ipiv) {
  return lapwing_device_ssytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, double* a, int lda, const int* ipiv) {
  return lapwing_device_dsytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_csytri(uplo, n, a, lda, ipiv);
}
inline int sytri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zsytri(uplo, n, a, lda, ipiv);
}

// The same as sytri.
inline int sytri2(char uplo, int n, float* a, int lda, const int* ipiv) {
  return lapwing_device_ssytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, double* a, int lda, const int* ipiv) {
  return lapwing_device_dsytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_csytri2(uplo, n, a, lda, ipiv);
}
inline int sytri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zsytri2(uplo, n, a, lda, ipiv);
}

// Estimates the reciprocal condition number, given the 1-norm and the factors from sytrf.
inline int sycon(char uplo, int n, const float* a, int lda, const int* ipiv, float anorm,
    float* rcond) {
  return lapwing_device_ssycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const double* a, int lda, const int* ipiv, double anorm,
    double* rcond) {
  return lapwing_device_dsycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond) {
  return lapwing_device_csycon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int sycon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond) {
  return lapwing_device_zsycon(uplo, n, a, lda, ipiv, anorm, rcond);
}

// Inverts a Hermitian matrix, given the factors from hetrf.
inline int hetri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_chetri(uplo, n, a, lda, ipiv);
}
inline int hetri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zhetri(uplo, n, a, lda, ipiv);
}

// The same as hetri.
inline int hetri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_chetri2(uplo, n, a, lda, ipiv);
}
inline int hetri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zhetri2(uplo, n, a, lda, ipiv);
}

// Estimates the reciprocal condition number, given the 1-norm and the factors from hetrf.
inline int hecon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond) {
  return lapwing_device_checon(uplo, n, a, lda, ipiv, anorm, rcond);
}
inline int hecon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond) {
  return lapwing_device_zhecon(uplo, n, a, lda, ipiv, anorm, rcond);
}

}  // namespace device
}  // namespace lapwing
