/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Indefinite systems with rook pivoting.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Factorization of a symmetric matrix, with rook pivoting.
inline int sytrf_rook(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_ssytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_dsytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_csytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zsytrf_rook(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf_rook.
inline int sytrs_rook(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb) {
  return lapwing_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb) {
  return lapwing_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, with rook pivoting.
inline int sysv_rook(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b,
    int ldb) {
  return lapwing_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// As sytrf_rook, with a true triangular factor, and D's off-diagonal in e.
inline int sytrf_rk(char uplo, int n, float* a, int lda, float* e, int* ipiv) {
  return lapwing_ssytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, double* a, int lda, double* e, int* ipiv) {
  return lapwing_dsytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv) {
  return lapwing_csytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* e,
    int* ipiv) {
  return lapwing_zsytrf_rk(uplo, n, a, lda, e, ipiv);
}

// Solves A X = B with the factors from sytrf_rk.
inline int sytrs_3(char uplo, int n, int nrhs, const float* a, int lda, const float* e,
    const int* ipiv, float* b, int ldb) {
  return lapwing_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const double* a, int lda, const double* e,
    const int* ipiv, double* b, int ldb) {
  return lapwing_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by sytrf_rk.
inline int sysv_rk(char uplo, int n, int nrhs, float* a, int lda, float* e, int* ipiv, float* b,
    int ldb) {
  return lapwing_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, double* a, int lda, double* e, int* ipiv, double* b,
    int ldb) {
  return lapwing_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Factorization of a Hermitian matrix, with rook pivoting.
inline int hetrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_chetrf_rook(uplo, n, a, lda, ipiv);
}
inline int hetrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zhetrf_rook(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf_rook.
inline int hetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, with rook pivoting.
inline int hesv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// As hetrf_rook, with a true triangular factor, and D's off-diagonal in e.
inline int hetrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv) {
  return lapwing_chetrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int hetrf_rk(char uplo, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* e,
    int* ipiv) {
  return lapwing_zhetrf_rk(uplo, n, a, lda, e, ipiv);
}

// Solves A X = B with the factors from hetrf_rk.
inline int hetrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int hetrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by hetrf_rk.
inline int hesv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int hesv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

namespace device {

// Factorization of a symmetric matrix, with rook pivoting.
inline int sytrf_rook(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_device_ssytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_device_dsytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_csytrf_rook(uplo, n, a, lda, ipiv);
}
inline int sytrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zsytrf_rook(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf_rook.
inline int sytrs_rook(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb) {
  return lapwing_device_ssytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb) {
  return lapwing_device_dsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_csytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsytrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, with rook pivoting.
inline int sysv_rook(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_device_ssysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_csysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsysv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// As sytrf_rook, with a true triangular factor, and D's off-diagonal in e.
inline int sytrf_rk(char uplo, int n, float* a, int lda, float* e, int* ipiv) {
  return lapwing_device_ssytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, double* a, int lda, double* e, int* ipiv) {
  return lapwing_device_dsytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv) {
  return lapwing_device_csytrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int sytrf_rk(char uplo, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* e,
    int* ipiv) {
  return lapwing_device_zsytrf_rk(uplo, n, a, lda, e, ipiv);
}

// Solves A X = B with the factors from sytrf_rk.
inline int sytrs_3(char uplo, int n, int nrhs, const float* a, int lda, const float* e,
    const int* ipiv, float* b, int ldb) {
  return lapwing_device_ssytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const double* a, int lda, const double* e,
    const int* ipiv, double* b, int ldb) {
  return lapwing_device_dsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_csytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sytrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsytrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by sytrf_rk.
inline int sysv_rk(char uplo, int n, int nrhs, float* a, int lda, float* e, int* ipiv, float* b,
    int ldb) {
  return lapwing_device_ssysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, double* a, int lda, double* e, int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_csysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int sysv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsysv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Factorization of a Hermitian matrix, with rook pivoting.
inline int hetrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_chetrf_rook(uplo, n, a, lda, ipiv);
}
inline int hetrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zhetrf_rook(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf_rook.
inline int hetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_chetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhetrs_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, with rook pivoting.
inline int hesv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_chesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhesv_rook(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// As hetrf_rook, with a true triangular factor, and D's off-diagonal in e.
inline int hetrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv) {
  return lapwing_device_chetrf_rk(uplo, n, a, lda, e, ipiv);
}
inline int hetrf_rk(char uplo, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* e,
    int* ipiv) {
  return lapwing_device_zhetrf_rk(uplo, n, a, lda, e, ipiv);
}

// Solves A X = B with the factors from hetrf_rk.
inline int hetrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_chetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int hetrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhetrs_3(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by hetrf_rk.
inline int hesv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_chesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}
inline int hesv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhesv_rk(uplo, n, nrhs, a, lda, e, ipiv, b, ldb);
}

}  // namespace device
}  // namespace lapwing
