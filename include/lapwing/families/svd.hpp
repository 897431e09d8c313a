/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Singular value decomposition.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Singular values and vectors of a general matrix.
inline int gesvd(char jobu, char jobvt, int m, int n, float* a, int lda, float* s, float* u,
    int ldu, float* vt, int ldvt) {
  return lapwing_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt) {
  return lapwing_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt) {
  return lapwing_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt) {
  return lapwing_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}

// Singular values and vectors of a general matrix, by divide and conquer.
inline int gesdd(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* vt,
    int ldvt) {
  return lapwing_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu,
    double* vt, int ldvt) {
  return lapwing_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt) {
  return lapwing_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt) {
  return lapwing_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}

// Selected singular values and vectors of a general matrix; il and iu count from the largest.
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, float* a, int lda, float vl,
    float vu, int il, int iu, int* ns, float* s, float* u, int ldu, float* vt, int ldvt,
    int* iwork) {
  return lapwing_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt,
      iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, double* a, int lda, double vl,
    double vu, int il, int iu, int* ns, double* s, double* u, int ldu, double* vt, int ldvt,
    int* iwork) {
  return lapwing_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt,
      iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, int* ns, float* s, lapwing_complex_float* u,
    int ldu, lapwing_complex_float* vt, int ldvt, int* iwork) {
  return lapwing_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt,
      iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, int* ns, double* s, lapwing_complex_double* u,
    int ldu, lapwing_complex_double* vt, int ldvt, int* iwork) {
  return lapwing_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt, ldvt,
      iwork);
}

// The least-squares solution of least norm, for a matrix of any rank.
inline int gelsd(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank) {
  return lapwing_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank) {
  return lapwing_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank) {
  return lapwing_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank) {
  return lapwing_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}

// As gelsd, and leaves the right singular vectors in the first rows of A.
inline int gelss(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank) {
  return lapwing_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank) {
  return lapwing_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank) {
  return lapwing_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank) {
  return lapwing_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}

// As gelsd, by a QR factorization with column pivoting.
inline int gelsy(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, int* jpvt,
    float rcond, int* rank) {
  return lapwing_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, int* jpvt,
    double rcond, int* rank) {
  return lapwing_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* jpvt, float rcond, int* rank) {
  return lapwing_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* jpvt, double rcond, int* rank) {
  return lapwing_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}

// Reduces a general matrix to bidiagonal form.
inline int gebrd(int m, int n, float* a, int lda, float* d, float* e, float* tauq, float* taup) {
  return lapwing_sgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, double* a, int lda, double* d, double* e, double* tauq,
    double* taup) {
  return lapwing_dgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tauq, lapwing_complex_float* taup) {
  return lapwing_cgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tauq, lapwing_complex_double* taup) {
  return lapwing_zgebrd(m, n, a, lda, d, e, tauq, taup);
}

// Forms Q, or the adjoint of P, from a reduction to bidiagonal form.
inline int orgbr(char vect, int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgbr(vect, m, n, k, a, lda, tau);
}
inline int orgbr(char vect, int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungbr(vect, m, n, k, a, lda, tau);
}

// Multiplies C by Q or P from a reduction to bidiagonal form, or by the adjoint.
inline int ormbr(char vect, char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormbr(char vect, char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}

// The SVD of a bidiagonal matrix, with singular values to high relative accuracy.
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e, float* vt,
    int ldvt, float* u, int ldu, float* c, int ldc) {
  return lapwing_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e, double* vt,
    int ldvt, double* u, int ldu, double* c, int ldc) {
  return lapwing_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e,
    lapwing_complex_float* vt, int ldvt, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e,
    lapwing_complex_double* vt, int ldvt, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}

// The SVD of a bidiagonal matrix, by divide and conquer; there is no compact form.
inline int bdsdc(char uplo, char compq, int n, float* d, float* e, float* u, int ldu, float* vt,
    int ldvt) {
  return lapwing_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt);
}
inline int bdsdc(char uplo, char compq, int n, double* d, double* e, double* u, int ldu, double* vt,
    int ldvt) {
  return lapwing_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt);
}

namespace device {

// Singular values and vectors of a general matrix.
inline int gesvd(char jobu, char jobvt, int m, int n, float* a, int lda, float* s, float* u,
    int ldu, float* vt, int ldvt) {
  return lapwing_device_sgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt) {
  return lapwing_device_dgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt) {
  return lapwing_device_cgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesvd(char jobu, char jobvt, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt) {
  return lapwing_device_zgesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}

// Singular values and vectors of a general matrix, by divide and conquer.
inline int gesdd(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu, float* vt,
    int ldvt) {
  return lapwing_device_sgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu,
    double* vt, int ldvt) {
  return lapwing_device_dgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt) {
  return lapwing_device_cgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}
inline int gesdd(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt) {
  return lapwing_device_zgesdd(jobz, m, n, a, lda, s, u, ldu, vt, ldvt);
}

// Selected singular values and vectors of a general matrix; il and iu count from the largest.
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, float* a, int lda, float vl,
    float vu, int il, int iu, int* ns, float* s, float* u, int ldu, float* vt, int ldvt,
    int* iwork) {
  return lapwing_device_sgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt,
      ldvt, iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, double* a, int lda, double vl,
    double vu, int il, int iu, int* ns, double* s, double* u, int ldu, double* vt, int ldvt,
    int* iwork) {
  return lapwing_device_dgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt,
      ldvt, iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, int* ns, float* s, lapwing_complex_float* u,
    int ldu, lapwing_complex_float* vt, int ldvt, int* iwork) {
  return lapwing_device_cgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt,
      ldvt, iwork);
}
inline int gesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, int* ns, double* s, lapwing_complex_double* u,
    int ldu, lapwing_complex_double* vt, int ldvt, int* iwork) {
  return lapwing_device_zgesvdx(jobu, jobvt, range, m, n, a, lda, vl, vu, il, iu, ns, s, u, ldu, vt,
      ldvt, iwork);
}

// The least-squares solution of least norm, for a matrix of any rank.
inline int gelsd(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank) {
  return lapwing_device_sgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank) {
  return lapwing_device_dgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank) {
  return lapwing_device_cgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelsd(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank) {
  return lapwing_device_zgelsd(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}

// As gelsd, and leaves the right singular vectors in the first rows of A.
inline int gelss(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank) {
  return lapwing_device_sgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank) {
  return lapwing_device_dgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank) {
  return lapwing_device_cgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}
inline int gelss(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank) {
  return lapwing_device_zgelss(m, n, nrhs, a, lda, b, ldb, s, rcond, rank);
}

// As gelsd, by a QR factorization with column pivoting.
inline int gelsy(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, int* jpvt,
    float rcond, int* rank) {
  return lapwing_device_sgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, int* jpvt,
    double rcond, int* rank) {
  return lapwing_device_dgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* jpvt, float rcond, int* rank) {
  return lapwing_device_cgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}
inline int gelsy(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* jpvt, double rcond, int* rank) {
  return lapwing_device_zgelsy(m, n, nrhs, a, lda, b, ldb, jpvt, rcond, rank);
}

// Reduces a general matrix to bidiagonal form.
inline int gebrd(int m, int n, float* a, int lda, float* d, float* e, float* tauq, float* taup) {
  return lapwing_device_sgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, double* a, int lda, double* d, double* e, double* tauq,
    double* taup) {
  return lapwing_device_dgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tauq, lapwing_complex_float* taup) {
  return lapwing_device_cgebrd(m, n, a, lda, d, e, tauq, taup);
}
inline int gebrd(int m, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tauq, lapwing_complex_double* taup) {
  return lapwing_device_zgebrd(m, n, a, lda, d, e, tauq, taup);
}

// Forms Q, or the adjoint of P, from a reduction to bidiagonal form.
inline int orgbr(char vect, int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgbr(vect, m, n, k, a, lda, tau);
}
inline int orgbr(char vect, int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungbr(vect, m, n, k, a, lda, tau);
}
inline int ungbr(char vect, int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungbr(vect, m, n, k, a, lda, tau);
}

// Multiplies C by Q or P from a reduction to bidiagonal form, or by the adjoint.
inline int ormbr(char vect, char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormbr(char vect, char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmbr(vect, side, trans, m, n, k, a, lda, tau, c, ldc);
}

// The SVD of a bidiagonal matrix, with singular values to high relative accuracy.
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e, float* vt,
    int ldvt, float* u, int ldu, float* c, int ldc) {
  return lapwing_device_sbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e, double* vt,
    int ldvt, double* u, int ldu, double* c, int ldc) {
  return lapwing_device_dbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e,
    lapwing_complex_float* vt, int ldvt, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}
inline int bdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e,
    lapwing_complex_double* vt, int ldvt, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zbdsqr(uplo, n, ncvt, nru, ncc, d, e, vt, ldvt, u, ldu, c, ldc);
}

// The SVD of a bidiagonal matrix, by divide and conquer; there is no compact form.
inline int bdsdc(char uplo, char compq, int n, float* d, float* e, float* u, int ldu, float* vt,
    int ldvt) {
  return lapwing_device_sbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt);
}
inline int bdsdc(char uplo, char compq, int n, double* d, double* e, double* u, int ldu, double* vt,
    int ldvt) {
  return lapwing_device_dbdsdc(uplo, compq, n, d, e, u, ldu, vt, ldvt);
}

}  // namespace device
}  // namespace lapwing
