/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Singular values to high relative accuracy.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// The SVD of a tall or square matrix by Jacobi's method; A becomes U.
inline int gesvj(char joba, char jobu, char jobv, int m, int n, float* a, int lda, float* sva,
    int mv, float* v, int ldv, float* stat) {
  return lapwing_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, double* a, int lda, double* sva,
    int mv, double* v, int ldv, double* stat) {
  return lapwing_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_float* a, int lda,
    float* sva, int mv, lapwing_complex_float* v, int ldv, float* stat) {
  return lapwing_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_double* a, int lda,
    double* sva, int mv, lapwing_complex_double* v, int ldv, double* stat) {
  return lapwing_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}

// The SVD of a tall or square matrix by Jacobi's method after a QR factorization.
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    float* a, int lda, float* sva, float* u, int ldu, float* v, int ldv, float* stat, int* istat) {
  return lapwing_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, ldv, stat,
      istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    double* a, int lda, double* sva, double* u, int ldu, double* v, int ldv, double* stat,
    int* istat) {
  return lapwing_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, ldv, stat,
      istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_float* a, int lda, float* sva, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* v, int ldv, float* stat, int* istat) {
  return lapwing_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, ldv, stat,
      istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_double* a, int lda, double* sva, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* v, int ldv, double* stat, int* istat) {
  return lapwing_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v, ldv, stat,
      istat);
}

namespace device {

// The SVD of a tall or square matrix by Jacobi's method; A becomes U.
inline int gesvj(char joba, char jobu, char jobv, int m, int n, float* a, int lda, float* sva,
    int mv, float* v, int ldv, float* stat) {
  return lapwing_device_sgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, double* a, int lda, double* sva,
    int mv, double* v, int ldv, double* stat) {
  return lapwing_device_dgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_float* a, int lda,
    float* sva, int mv, lapwing_complex_float* v, int ldv, float* stat) {
  return lapwing_device_cgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}
inline int gesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_double* a, int lda,
    double* sva, int mv, lapwing_complex_double* v, int ldv, double* stat) {
  return lapwing_device_zgesvj(joba, jobu, jobv, m, n, a, lda, sva, mv, v, ldv, stat);
}

// The SVD of a tall or square matrix by Jacobi's method after a QR factorization.
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    float* a, int lda, float* sva, float* u, int ldu, float* v, int ldv, float* stat, int* istat) {
  return lapwing_device_sgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v,
      ldv, stat, istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    double* a, int lda, double* sva, double* u, int ldu, double* v, int ldv, double* stat,
    int* istat) {
  return lapwing_device_dgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v,
      ldv, stat, istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_float* a, int lda, float* sva, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* v, int ldv, float* stat, int* istat) {
  return lapwing_device_cgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v,
      ldv, stat, istat);
}
inline int gejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_double* a, int lda, double* sva, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* v, int ldv, double* stat, int* istat) {
  return lapwing_device_zgejsv(joba, jobu, jobv, jobr, jobt, jobp, m, n, a, lda, sva, u, ldu, v,
      ldv, stat, istat);
}

}  // namespace device
}  // namespace lapwing
