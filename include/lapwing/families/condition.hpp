/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Condition numbers.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Estimates the reciprocal condition number, given the norm and the factors from getrf.
inline int gecon(char norm, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_sgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_dgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_cgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_zgecon(norm, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number, given the 1-norm and the factor from potrf.
inline int pocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_spocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_dpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_cpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_zpocon(uplo, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number of a triangular matrix.
inline int trcon(char norm, char uplo, char diag, int n, const float* a, int lda, float* rcond) {
  return lapwing_strcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const double* a, int lda, double* rcond) {
  return lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a, int lda,
    float* rcond) {
  return lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a, int lda,
    double* rcond) {
  return lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond);
}

namespace device {

// Estimates the reciprocal condition number, given the norm and the factors from getrf.
inline int gecon(char norm, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_device_sgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_device_dgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_device_cgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_device_zgecon(norm, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number, given the 1-norm and the factor from potrf.
inline int pocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_device_spocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_device_dpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_device_cpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_device_zpocon(uplo, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number of a triangular matrix.
inline int trcon(char norm, char uplo, char diag, int n, const float* a, int lda, float* rcond) {
  return lapwing_device_strcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const double* a, int lda, double* rcond) {
  return lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a, int lda,
    float* rcond) {
  return lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a, int lda,
    double* rcond) {
  return lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, rcond);
}

}  // namespace device
}  // namespace lapwing
