/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Pivoted and generalized QR, and reflectors.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// QR factorization with column pivoting.
inline int geqp3(int m, int n, float* a, int lda, int* jpvt, float* tau) {
  return lapwing_sgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, double* a, int lda, int* jpvt, double* tau) {
  return lapwing_dgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, lapwing_complex_float* a, int lda, int* jpvt,
    lapwing_complex_float* tau) {
  return lapwing_cgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, lapwing_complex_double* a, int lda, int* jpvt,
    lapwing_complex_double* tau) {
  return lapwing_zgeqp3(m, n, a, lda, jpvt, tau);
}

// QR factorization in which R has a non-negative diagonal.
inline int geqrfp(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgeqrfp(m, n, a, lda, tau);
}

// Least-squares solution of A X = B from the factors that geqrf gave.
inline int geqrs(int m, int n, int nrhs, const float* a, int lda, const float* tau, float* b,
    int ldb) {
  return lapwing_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const double* a, int lda, const double* tau, double* b,
    int ldb) {
  return lapwing_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau, lapwing_complex_float* b, int ldb) {
  return lapwing_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau, lapwing_complex_double* b, int ldb) {
  return lapwing_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}

// Generalized RQ factorization: A = R Q and B = Z T Q.
inline int ggrqf(int m, int p, int n, float* a, int lda, float* taua, float* b, int ldb,
    float* taub) {
  return lapwing_sggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, double* a, int lda, double* taua, double* b, int ldb,
    double* taub) {
  return lapwing_dggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub) {
  return lapwing_cggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* taub) {
  return lapwing_zggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}

// Minimizes the norm of c - A x subject to B x = d.
inline int gglse(int m, int n, int p, float* a, int lda, float* b, int ldb, float* c, float* d,
    float* x) {
  return lapwing_sgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, double* a, int lda, double* b, int ldb, double* c, double* d,
    double* x) {
  return lapwing_dgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* c, lapwing_complex_float* d, lapwing_complex_float* x) {
  return lapwing_cgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, lapwing_complex_double* a, int lda, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* c, lapwing_complex_double* d, lapwing_complex_double* x) {
  return lapwing_zgglse(m, n, p, a, lda, b, ldb, c, d, x);
}

// Generalized QR factorization: A = Q R and B = Q T Z.
inline int ggqrf(int n, int m, int p, float* a, int lda, float* taua, float* b, int ldb,
    float* taub) {
  return lapwing_sggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, double* a, int lda, double* taua, double* b, int ldb,
    double* taub) {
  return lapwing_dggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub) {
  return lapwing_cggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* taub) {
  return lapwing_zggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}

// Minimizes the norm of y subject to d = A x + B y.
inline int ggglm(int n, int m, int p, float* a, int lda, float* b, int ldb, float* d, float* x,
    float* y) {
  return lapwing_sggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, double* a, int lda, double* b, int ldb, double* d, double* x,
    double* y) {
  return lapwing_dggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* d, lapwing_complex_float* x, lapwing_complex_float* y) {
  return lapwing_cggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, lapwing_complex_double* a, int lda, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* d, lapwing_complex_double* x, lapwing_complex_double* y) {
  return lapwing_zggglm(n, m, p, a, lda, b, ldb, d, x, y);
}

// QR factorization, with the T factor of each block of nb reflectors.
inline int geqrt(int m, int n, int nb, float* a, int lda, float* t, int ldt) {
  return lapwing_sgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, double* a, int lda, double* t, int ldt) {
  return lapwing_dgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, lapwing_complex_float* a, int lda, lapwing_complex_float* t,
    int ldt) {
  return lapwing_cgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, lapwing_complex_double* a, int lda,
    lapwing_complex_double* t, int ldt) {
  return lapwing_zgeqrt(m, n, nb, a, lda, t, ldt);
}

// Multiplies C by the Q from geqrt, or by its adjoint.
inline int gemqrt(char side, char trans, int m, int n, int k, int nb, const float* v, int ldv,
    const float* t, int ldt, float* c, int ldc) {
  return lapwing_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb, const double* v, int ldv,
    const double* t, int ldt, double* c, int ldc) {
  return lapwing_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}

// Multiplies C by a block reflector, or by its adjoint.
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const float* v, int ldv, const float* t, int ldt, float* c, int ldc) {
  return lapwing_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const double* v, int ldv, const double* t, int ldt, double* c, int ldc) {
  return lapwing_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc) {
  return lapwing_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}

// Generates a Householder reflector.
inline int larfg(int n, float* alpha, float* x, int incx, float* tau) {
  return lapwing_slarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, double* alpha, double* x, int incx, double* tau) {
  return lapwing_dlarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, lapwing_complex_float* alpha, lapwing_complex_float* x, int incx,
    lapwing_complex_float* tau) {
  return lapwing_clarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, lapwing_complex_double* alpha, lapwing_complex_double* x, int incx,
    lapwing_complex_double* tau) {
  return lapwing_zlarfg(n, alpha, x, incx, tau);
}

namespace device {

// QR factorization with column pivoting.
inline int geqp3(int m, int n, float* a, int lda, int* jpvt, float* tau) {
  return lapwing_device_sgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, double* a, int lda, int* jpvt, double* tau) {
  return lapwing_device_dgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, lapwing_complex_float* a, int lda, int* jpvt,
    lapwing_complex_float* tau) {
  return lapwing_device_cgeqp3(m, n, a, lda, jpvt, tau);
}
inline int geqp3(int m, int n, lapwing_complex_double* a, int lda, int* jpvt,
    lapwing_complex_double* tau) {
  return lapwing_device_zgeqp3(m, n, a, lda, jpvt, tau);
}

// QR factorization in which R has a non-negative diagonal.
inline int geqrfp(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgeqrfp(m, n, a, lda, tau);
}
inline int geqrfp(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgeqrfp(m, n, a, lda, tau);
}

// Least-squares solution of A X = B from the factors that geqrf gave.
inline int geqrs(int m, int n, int nrhs, const float* a, int lda, const float* tau, float* b,
    int ldb) {
  return lapwing_device_sgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const double* a, int lda, const double* tau, double* b,
    int ldb) {
  return lapwing_device_dgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau, lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}
inline int geqrs(int m, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgeqrs(m, n, nrhs, a, lda, tau, b, ldb);
}

// Generalized RQ factorization: A = R Q and B = Z T Q.
inline int ggrqf(int m, int p, int n, float* a, int lda, float* taua, float* b, int ldb,
    float* taub) {
  return lapwing_device_sggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, double* a, int lda, double* taua, double* b, int ldb,
    double* taub) {
  return lapwing_device_dggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub) {
  return lapwing_device_cggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}
inline int ggrqf(int m, int p, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* taub) {
  return lapwing_device_zggrqf(m, p, n, a, lda, taua, b, ldb, taub);
}

// Minimizes the norm of c - A x subject to B x = d.
inline int gglse(int m, int n, int p, float* a, int lda, float* b, int ldb, float* c, float* d,
    float* x) {
  return lapwing_device_sgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, double* a, int lda, double* b, int ldb, double* c, double* d,
    double* x) {
  return lapwing_device_dgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* c, lapwing_complex_float* d, lapwing_complex_float* x) {
  return lapwing_device_cgglse(m, n, p, a, lda, b, ldb, c, d, x);
}
inline int gglse(int m, int n, int p, lapwing_complex_double* a, int lda, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* c, lapwing_complex_double* d, lapwing_complex_double* x) {
  return lapwing_device_zgglse(m, n, p, a, lda, b, ldb, c, d, x);
}

// Generalized QR factorization: A = Q R and B = Q T Z.
inline int ggqrf(int n, int m, int p, float* a, int lda, float* taua, float* b, int ldb,
    float* taub) {
  return lapwing_device_sggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, double* a, int lda, double* taua, double* b, int ldb,
    double* taub) {
  return lapwing_device_dggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub) {
  return lapwing_device_cggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}
inline int ggqrf(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* taub) {
  return lapwing_device_zggqrf(n, m, p, a, lda, taua, b, ldb, taub);
}

// Minimizes the norm of y subject to d = A x + B y.
inline int ggglm(int n, int m, int p, float* a, int lda, float* b, int ldb, float* d, float* x,
    float* y) {
  return lapwing_device_sggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, double* a, int lda, double* b, int ldb, double* d, double* x,
    double* y) {
  return lapwing_device_dggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* d, lapwing_complex_float* x, lapwing_complex_float* y) {
  return lapwing_device_cggglm(n, m, p, a, lda, b, ldb, d, x, y);
}
inline int ggglm(int n, int m, int p, lapwing_complex_double* a, int lda, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* d, lapwing_complex_double* x, lapwing_complex_double* y) {
  return lapwing_device_zggglm(n, m, p, a, lda, b, ldb, d, x, y);
}

// QR factorization, with the T factor of each block of nb reflectors.
inline int geqrt(int m, int n, int nb, float* a, int lda, float* t, int ldt) {
  return lapwing_device_sgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, double* a, int lda, double* t, int ldt) {
  return lapwing_device_dgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, lapwing_complex_float* a, int lda, lapwing_complex_float* t,
    int ldt) {
  return lapwing_device_cgeqrt(m, n, nb, a, lda, t, ldt);
}
inline int geqrt(int m, int n, int nb, lapwing_complex_double* a, int lda,
    lapwing_complex_double* t, int ldt) {
  return lapwing_device_zgeqrt(m, n, nb, a, lda, t, ldt);
}

// Multiplies C by the Q from geqrt, or by its adjoint.
inline int gemqrt(char side, char trans, int m, int n, int k, int nb, const float* v, int ldv,
    const float* t, int ldt, float* c, int ldc) {
  return lapwing_device_sgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb, const double* v, int ldv,
    const double* t, int ldt, double* c, int ldc) {
  return lapwing_device_dgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}
inline int gemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemqrt(side, trans, m, n, k, nb, v, ldv, t, ldt, c, ldc);
}

// Multiplies C by a block reflector, or by its adjoint.
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const float* v, int ldv, const float* t, int ldt, float* c, int ldc) {
  return lapwing_device_slarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const double* v, int ldv, const double* t, int ldt, double* c, int ldc) {
  return lapwing_device_dlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_clarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}
inline int larfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zlarfb(side, trans, direct, storev, m, n, k, v, ldv, t, ldt, c, ldc);
}

// Generates a Householder reflector.
inline int larfg(int n, float* alpha, float* x, int incx, float* tau) {
  return lapwing_device_slarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, double* alpha, double* x, int incx, double* tau) {
  return lapwing_device_dlarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, lapwing_complex_float* alpha, lapwing_complex_float* x, int incx,
    lapwing_complex_float* tau) {
  return lapwing_device_clarfg(n, alpha, x, incx, tau);
}
inline int larfg(int n, lapwing_complex_double* alpha, lapwing_complex_double* x, int incx,
    lapwing_complex_double* tau) {
  return lapwing_device_zlarfg(n, alpha, x, incx, tau);
}

}  // namespace device
}  // namespace lapwing
