/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// QR factorization and least squares.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// QR factorization by Householder reflectors.
inline int geqrf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgeqrf(m, n, a, lda, tau);
}

// Forms the first n columns of the Q of a QR factorization.
inline int orgqr(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgqr(m, n, k, a, lda, tau);
}
inline int orgqr(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungqr(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QR factorization, or by its adjoint.
inline int ormqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// Least-squares or minimum-norm solution of op(A) X = B, for A of full rank.
inline int gels(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_sgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_dgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgels(trans, m, n, nrhs, a, lda, b, ldb);
}

// The same as gels.
inline int gelst(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_sgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_dgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgelst(trans, m, n, nrhs, a, lda, b, ldb);
}

// The same as gels. On the GPU, A is left as gels leaves it.
inline int getsls(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_sgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_dgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}

namespace device {

// QR factorization by Householder reflectors.
inline int geqrf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgeqrf(m, n, a, lda, tau);
}
inline int geqrf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgeqrf(m, n, a, lda, tau);
}

// Forms the first n columns of the Q of a QR factorization.
inline int orgqr(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgqr(m, n, k, a, lda, tau);
}
inline int orgqr(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungqr(m, n, k, a, lda, tau);
}
inline int ungqr(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungqr(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QR factorization, or by its adjoint.
inline int ormqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmqr(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmqr(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// Least-squares or minimum-norm solution of op(A) X = B, for A of full rank.
inline int gels(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_device_sgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_device_dgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgels(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gels(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgels(trans, m, n, nrhs, a, lda, b, ldb);
}

// The same as gels.
inline int gelst(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_device_sgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_device_dgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgelst(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int gelst(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgelst(trans, m, n, nrhs, a, lda, b, ldb);
}

// The same as gels. On the GPU, A is left as gels leaves it.
inline int getsls(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_device_sgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_device_dgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}
inline int getsls(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgetsls(trans, m, n, nrhs, a, lda, b, ldb);
}

}  // namespace device
}  // namespace lapwing
