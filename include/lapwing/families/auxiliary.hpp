/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Copying, scaling and norms.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Copies a matrix, or one triangle of it.
inline int lacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_slacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_dlacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_clacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zlacpy(uplo, m, n, a, lda, b, ldb);
}

// Sets the diagonal to beta, and the other entries or one triangle of them to alpha.
inline int laset(char uplo, int m, int n, float alpha, float beta, float* a, int lda) {
  return lapwing_slaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, double alpha, double beta, double* a, int lda) {
  return lapwing_dlaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_float alpha, lapwing_complex_float beta,
    lapwing_complex_float* a, int lda) {
  return lapwing_claset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_double alpha, lapwing_complex_double beta,
    lapwing_complex_double* a, int lda) {
  return lapwing_zlaset(uplo, m, n, alpha, beta, a, lda);
}

// Rounds a matrix to single precision.
inline int lag2s(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const lapwing_complex_double* a, int lda, lapwing_complex_float* sa,
    int ldsa) {
  return lapwing_zlag2c(m, n, a, lda, sa, ldsa);
}

// Widens a matrix to double precision.
inline int lag2d(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const lapwing_complex_float* sa, int ldsa, lapwing_complex_double* a,
    int lda) {
  return lapwing_clag2z(m, n, sa, ldsa, a, lda);
}

// Rounds a triangle to single precision.
inline int lat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa) {
  return lapwing_zlat2c(uplo, n, a, lda, sa, ldsa);
}

// Widens a triangle to double precision.
inline int lat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda) {
  return lapwing_clat2z(uplo, n, sa, ldsa, a, lda);
}

// Multiplies a matrix by cto / cfrom, even where that quotient would overflow or underflow.
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda) {
  return lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n, double* a,
    int lda) {
  return lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda) {
  return lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda) {
  return lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}

// Exchanges rows k1 to k2 with the rows that ipiv names. A device array must hold lda x n entries.
inline int laswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_claswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_double* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx);
}

// A norm of a general matrix, or the largest magnitude in it.
inline int lange(char norm, int m, int n, const float* a, int lda, float* result) {
  return lapwing_slange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const double* a, int lda, double* result) {
  return lapwing_dlange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_float* a, int lda, float* result) {
  return lapwing_clange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlange(norm, m, n, a, lda, result);
}

// A norm of a symmetric matrix, or the largest magnitude in it.
inline int lansy(char norm, char uplo, int n, const float* a, int lda, float* result) {
  return lapwing_slansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const double* a, int lda, double* result) {
  return lapwing_dlansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_clansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlansy(norm, uplo, n, a, lda, result);
}

// A norm of a Hermitian matrix, or the largest magnitude in it.
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_clanhe(norm, uplo, n, a, lda, result);
}
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlanhe(norm, uplo, n, a, lda, result);
}

namespace device {

// Copies a matrix, or one triangle of it.
inline int lacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_device_slacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dlacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_clacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zlacpy(uplo, m, n, a, lda, b, ldb);
}

// Sets the diagonal to beta, and the other entries or one triangle of them to alpha.
inline int laset(char uplo, int m, int n, float alpha, float beta, float* a, int lda) {
  return lapwing_device_slaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, double alpha, double beta, double* a, int lda) {
  return lapwing_device_dlaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_float alpha, lapwing_complex_float beta,
    lapwing_complex_float* a, int lda) {
  return lapwing_device_claset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_double alpha, lapwing_complex_double beta,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_zlaset(uplo, m, n, alpha, beta, a, lda);
}

// Rounds a matrix to single precision.
inline int lag2s(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const lapwing_complex_double* a, int lda, lapwing_complex_float* sa,
    int ldsa) {
  return lapwing_device_zlag2c(m, n, a, lda, sa, ldsa);
}

// Widens a matrix to double precision.
inline int lag2d(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const lapwing_complex_float* sa, int ldsa, lapwing_complex_double* a,
    int lda) {
  return lapwing_device_clag2z(m, n, sa, ldsa, a, lda);
}

// Rounds a triangle to single precision.
inline int lat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa) {
  return lapwing_device_zlat2c(uplo, n, a, lda, sa, ldsa);
}

// Widens a triangle to double precision.
inline int lat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_clat2z(uplo, n, sa, ldsa, a, lda);
}

// Multiplies a matrix by cto / cfrom, even where that quotient would overflow or underflow.
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda) {
  return lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n, double* a,
    int lda) {
  return lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda) {
  return lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}

// Exchanges rows k1 to k2 with the rows that ipiv names. A device array must hold lda x n entries.
inline int laswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_device_slaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_device_dlaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_device_claswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_double* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_device_zlaswp(n, a, lda, k1, k2, ipiv, incx);
}

// A norm of a general matrix, or the largest magnitude in it.
inline int lange(char norm, int m, int n, const float* a, int lda, float* result) {
  return lapwing_device_slange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const double* a, int lda, double* result) {
  return lapwing_device_dlange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_float* a, int lda, float* result) {
  return lapwing_device_clange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlange(norm, m, n, a, lda, result);
}

// A norm of a symmetric matrix, or the largest magnitude in it.
inline int lansy(char norm, char uplo, int n, const float* a, int lda, float* result) {
  return lapwing_device_slansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const double* a, int lda, double* result) {
  return lapwing_device_dlansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_device_clansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlansy(norm, uplo, n, a, lda, result);
}

// A norm of a Hermitian matrix, or the largest magnitude in it.
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_device_clanhe(norm, uplo, n, a, lda, result);
}
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlanhe(norm, uplo, n, a, lda, result);
}

}  // namespace device
}  // namespace lapwing
