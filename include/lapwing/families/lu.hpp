/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// LU factorization.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// LU factorization with partial pivoting.
inline int getrf(int m, int n, float* a, int lda, int* ipiv) {
  return lapwing_sgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, double* a, int lda, int* ipiv) {
  return lapwing_dgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_cgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zgetrf(m, n, a, lda, ipiv);
}

// Solves op(A) X = B with the factors from getrf.
inline int getrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B by LU factorization with partial pivoting.
inline int gesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb);
}

namespace device {

// LU factorization with partial pivoting.
inline int getrf(int m, int n, float* a, int lda, int* ipiv) {
  return lapwing_device_sgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, double* a, int lda, int* ipiv) {
  return lapwing_device_dgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_cgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zgetrf(m, n, a, lda, ipiv);
}

// Solves op(A) X = B with the factors from getrf.
inline int getrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B by LU factorization with partial pivoting.
inline int gesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_device_sgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_device_dgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgesv(n, nrhs, a, lda, ipiv, b, ldb);
}

}  // namespace device
}  // namespace lapwing
