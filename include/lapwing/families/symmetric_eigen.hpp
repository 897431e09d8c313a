/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Symmetric and Hermitian eigenproblems.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// All eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix.
inline int syev(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyev(jobz, uplo, n, a, lda, w);
}
inline int syev(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_cheev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_zheev(jobz, uplo, n, a, lda, w);
}

// As syev; the CPU library uses divide and conquer.
inline int syevd(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyevd(jobz, uplo, n, a, lda, w);
}
inline int syevd(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_cheevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_zheevd(jobz, uplo, n, a, lda, w);
}

// Selected eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix.
inline int syevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int syevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail) {
  return lapwing_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}

// As syevx; the CPU library uses relatively robust representations.
inline int syevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int syevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* isuppz) {
  return lapwing_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz) {
  return lapwing_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}

// All eigenvalues, and optionally eigenvectors, of a generalized problem with B positive definite.
inline int sygv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// As sygv; the CPU library uses divide and conquer.
inline int sygvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// Selected eigenvalues, and optionally eigenvectors, of a generalized problem with B positive
// definite.
inline int sygvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda, float* b,
    int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}
inline int sygvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda, double* b,
    int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda, float* b,
    int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda, double* b,
    int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w,
      z, ldz, ifail);
}

// Reduces a generalized eigenproblem to standard form, given B's Cholesky factor.
inline int sygst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb) {
  return lapwing_ssygst(itype, uplo, n, a, lda, b, ldb);
}
inline int sygst(int itype, char uplo, int n, double* a, int lda, const double* b, int ldb) {
  return lapwing_dsygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb) {
  return lapwing_ssygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, double* a, int lda, const double* b, int ldb) {
  return lapwing_dsygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb) {
  return lapwing_chegst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb) {
  return lapwing_zhegst(itype, uplo, n, a, lda, b, ldb);
}

namespace device {

// All eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix.
inline int syev(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyev(jobz, uplo, n, a, lda, w);
}
inline int syev(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_device_cheev(jobz, uplo, n, a, lda, w);
}
inline int heev(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_device_zheev(jobz, uplo, n, a, lda, w);
}

// As syev; the CPU library uses divide and conquer.
inline int syevd(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyevd(jobz, uplo, n, a, lda, w);
}
inline int syevd(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_device_cheevd(jobz, uplo, n, a, lda, w);
}
inline int heevd(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_device_zheevd(jobz, uplo, n, a, lda, w);
}

// Selected eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix.
inline int syevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int syevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_ssyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dsyevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail) {
  return lapwing_device_cheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zheevx(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}

// As syevx; the CPU library uses relatively robust representations.
inline int syevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int syevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_device_ssyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_device_dsyevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* isuppz) {
  return lapwing_device_cheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz) {
  return lapwing_device_zheevr(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}

// All eigenvalues, and optionally eigenvectors, of a generalized problem with B positive definite.
inline int sygv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_device_dsygv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_device_chegv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_device_zhegv(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// As sygv; the CPU library uses divide and conquer.
inline int sygvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w) {
  return lapwing_device_dsygvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_device_chegvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_device_zhegvd(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// Selected eigenvalues, and optionally eigenvectors, of a generalized problem with B positive
// definite.
inline int sygvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda, float* b,
    int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int sygvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda, double* b,
    int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda, float* b,
    int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_device_ssygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda, double* b,
    int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_device_dsygvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_device_chegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zhegvx(itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}

// Reduces a generalized eigenproblem to standard form, given B's Cholesky factor.
inline int sygst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb) {
  return lapwing_device_ssygst(itype, uplo, n, a, lda, b, ldb);
}
inline int sygst(int itype, char uplo, int n, double* a, int lda, const double* b, int ldb) {
  return lapwing_device_dsygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb) {
  return lapwing_device_ssygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, double* a, int lda, const double* b, int ldb) {
  return lapwing_device_dsygst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb) {
  return lapwing_device_chegst(itype, uplo, n, a, lda, b, ldb);
}
inline int hegst(int itype, char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhegst(itype, uplo, n, a, lda, b, ldb);
}

}  // namespace device
}  // namespace lapwing
