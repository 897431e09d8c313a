/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Inverses and triangular systems.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Inverts a matrix, given its factors from getrf.
inline int getri(int n, float* a, int lda, const int* ipiv) {
  return lapwing_sgetri(n, a, lda, ipiv);
}
inline int getri(int n, double* a, int lda, const int* ipiv) {
  return lapwing_dgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_cgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zgetri(n, a, lda, ipiv);
}

// Inverts a positive definite matrix, given its factor from potrf.
inline int potri(char uplo, int n, float* a, int lda) {
  return lapwing_spotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, double* a, int lda) {
  return lapwing_dpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_cpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zpotri(uplo, n, a, lda);
}

// Inverts a triangular matrix.
inline int trtri(char uplo, char diag, int n, float* a, int lda) {
  return lapwing_strtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, double* a, int lda) {
  return lapwing_dtrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda) {
  return lapwing_ctrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda) {
  return lapwing_ztrtri(uplo, diag, n, a, lda);
}

// Replaces a triangular matrix by its triangle of U U^H, or of L^H L.
inline int lauum(char uplo, int n, float* a, int lda) {
  return lapwing_slauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, double* a, int lda) {
  return lapwing_dlauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_clauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zlauum(uplo, n, a, lda);
}

// Solves op(A) X = B for triangular A, unless A is singular.
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a, int lda,
    float* b, int ldb) {
  return lapwing_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a, int lda,
    double* b, int ldb) {
  return lapwing_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb) {
  return lapwing_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb) {
  return lapwing_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}

namespace device {

// Inverts a matrix, given its factors from getrf.
inline int getri(int n, float* a, int lda, const int* ipiv) {
  return lapwing_device_sgetri(n, a, lda, ipiv);
}
inline int getri(int n, double* a, int lda, const int* ipiv) {
  return lapwing_device_dgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_cgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zgetri(n, a, lda, ipiv);
}

// Inverts a positive definite matrix, given its factor from potrf.
inline int potri(char uplo, int n, float* a, int lda) {
  return lapwing_device_spotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, double* a, int lda) {
  return lapwing_device_dpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zpotri(uplo, n, a, lda);
}

// Inverts a triangular matrix.
inline int trtri(char uplo, char diag, int n, float* a, int lda) {
  return lapwing_device_strtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, double* a, int lda) {
  return lapwing_device_dtrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_ctrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_ztrtri(uplo, diag, n, a, lda);
}

// Replaces a triangular matrix by its triangle of U U^H, or of L^H L.
inline int lauum(char uplo, int n, float* a, int lda) {
  return lapwing_device_slauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, double* a, int lda) {
  return lapwing_device_dlauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_clauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zlauum(uplo, n, a, lda);
}

// Solves op(A) X = B for triangular A, unless A is singular.
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a, int lda,
    float* b, int ldb) {
  return lapwing_device_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a, int lda,
    double* b, int ldb) {
  return lapwing_device_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb) {
  return lapwing_device_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}

}  // namespace device
}  // namespace lapwing
