/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Tridiagonal form.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Reduces a symmetric or Hermitian matrix to real tridiagonal form.
inline int sytrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau) {
  return lapwing_ssytrd(uplo, n, a, lda, d, e, tau);
}
inline int sytrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau) {
  return lapwing_dsytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau) {
  return lapwing_ssytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau) {
  return lapwing_dsytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tau) {
  return lapwing_chetrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tau) {
  return lapwing_zhetrd(uplo, n, a, lda, d, e, tau);
}

// Forms the Q of a reduction to tridiagonal form.
inline int orgtr(char uplo, int n, float* a, int lda, const float* tau) {
  return lapwing_sorgtr(uplo, n, a, lda, tau);
}
inline int orgtr(char uplo, int n, double* a, int lda, const double* tau) {
  return lapwing_dorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, float* a, int lda, const float* tau) {
  return lapwing_sorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, double* a, int lda, const double* tau) {
  return lapwing_dorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungtr(uplo, n, a, lda, tau);
}

// Multiplies C by the Q of a reduction to tridiagonal form, or by its adjoint.
inline int ormtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int ormtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}

// Reduces to tridiagonal form by way of a band; A becomes Q if jobz is V, and Z becomes Z Q if it
// is U.
inline int syrdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d, float* e,
    float* tau, float* z, int ldz) {
  return lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int syrdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d, double* e,
    double* tau, double* z, int ldz) {
  return lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d, float* e,
    float* tau, float* z, int ldz) {
  return lapwing_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d, double* e,
    double* tau, double* z, int ldz) {
  return lapwing_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, lapwing_complex_float* a, int lda, float* d,
    float* e, lapwing_complex_float* tau, lapwing_complex_float* z, int ldz) {
  return lapwing_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, lapwing_complex_double* a, int lda, double* d,
    double* e, lapwing_complex_double* tau, lapwing_complex_double* z, int ldz) {
  return lapwing_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}

// All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int steqr(char compz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_ssteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_dsteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz) {
  return lapwing_csteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz) {
  return lapwing_zsteqr(compz, n, d, e, z, ldz);
}

// As steqr; the CPU library uses divide and conquer.
inline int stedc(char compz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_sstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_dstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz) {
  return lapwing_cstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz) {
  return lapwing_zstedc(compz, n, d, e, z, ldz);
}

// Selected eigenvalues of a symmetric tridiagonal matrix, by bisection.
inline int stebz(char range, char order, int n, float vl, float vu, int il, int iu, float abstol,
    const float* d, const float* e, int* m, int* nsplit, float* w, int* iblock, int* isplit) {
  return lapwing_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock,
      isplit);
}
inline int stebz(char range, char order, int n, double vl, double vu, int il, int iu, double abstol,
    const double* d, const double* e, int* m, int* nsplit, double* w, int* iblock, int* isplit) {
  return lapwing_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock,
      isplit);
}

// All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int stev(char jobz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_sstev(jobz, n, d, e, z, ldz);
}
inline int stev(char jobz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_dstev(jobz, n, d, e, z, ldz);
}

// As stev; the CPU library uses divide and conquer.
inline int stevd(char jobz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_sstevd(jobz, n, d, e, z, ldz);
}
inline int stevd(char jobz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_dstevd(jobz, n, d, e, z, ldz);
}

// Selected eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int stevx(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int stevx(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}

// As stevx; the CPU library uses relatively robust representations.
inline int stevr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int stevr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}

// As stevr, with room for nzc vectors; tryrac asks for eigenvalues of high relative accuracy.
inline int stemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, float* z, int ldz, int nzc, int* isuppz, int* tryrac) {
  return lapwing_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, tryrac);
}
inline int stemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, double* z, int ldz, int nzc, int* isuppz, int* tryrac) {
  return lapwing_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, tryrac);
}
inline int stemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, lapwing_complex_float* z, int ldz, int nzc, int* isuppz,
    int* tryrac) {
  return lapwing_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, tryrac);
}
inline int stemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, lapwing_complex_double* z, int ldz, int nzc, int* isuppz,
    int* tryrac) {
  return lapwing_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz, tryrac);
}

namespace device {

// Reduces a symmetric or Hermitian matrix to real tridiagonal form.
inline int sytrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau) {
  return lapwing_device_ssytrd(uplo, n, a, lda, d, e, tau);
}
inline int sytrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau) {
  return lapwing_device_dsytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau) {
  return lapwing_device_ssytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau) {
  return lapwing_device_dsytrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tau) {
  return lapwing_device_chetrd(uplo, n, a, lda, d, e, tau);
}
inline int hetrd(char uplo, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tau) {
  return lapwing_device_zhetrd(uplo, n, a, lda, d, e, tau);
}

// Forms the Q of a reduction to tridiagonal form.
inline int orgtr(char uplo, int n, float* a, int lda, const float* tau) {
  return lapwing_device_sorgtr(uplo, n, a, lda, tau);
}
inline int orgtr(char uplo, int n, double* a, int lda, const double* tau) {
  return lapwing_device_dorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, float* a, int lda, const float* tau) {
  return lapwing_device_sorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, double* a, int lda, const double* tau) {
  return lapwing_device_dorgtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungtr(uplo, n, a, lda, tau);
}
inline int ungtr(char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungtr(uplo, n, a, lda, tau);
}

// Multiplies C by the Q of a reduction to tridiagonal form, or by its adjoint.
inline int ormtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int ormtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}
inline int unmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmtr(side, uplo, trans, m, n, a, lda, tau, c, ldc);
}

// Reduces to tridiagonal form by way of a band; A becomes Q if jobz is V, and Z becomes Z Q if it
// is U.
inline int syrdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d, float* e,
    float* tau, float* z, int ldz) {
  return lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int syrdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d, double* e,
    double* tau, double* z, int ldz) {
  return lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d, float* e,
    float* tau, float* z, int ldz) {
  return lapwing_device_ssyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d, double* e,
    double* tau, double* z, int ldz) {
  return lapwing_device_dsyrdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, lapwing_complex_float* a, int lda, float* d,
    float* e, lapwing_complex_float* tau, lapwing_complex_float* z, int ldz) {
  return lapwing_device_cherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}
inline int herdb(char jobz, char uplo, int n, int kd, lapwing_complex_double* a, int lda, double* d,
    double* e, lapwing_complex_double* tau, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zherdb(jobz, uplo, n, kd, a, lda, d, e, tau, z, ldz);
}

// All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int steqr(char compz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_device_ssteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_device_dsteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz) {
  return lapwing_device_csteqr(compz, n, d, e, z, ldz);
}
inline int steqr(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zsteqr(compz, n, d, e, z, ldz);
}

// As steqr; the CPU library uses divide and conquer.
inline int stedc(char compz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_device_sstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_device_dstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz) {
  return lapwing_device_cstedc(compz, n, d, e, z, ldz);
}
inline int stedc(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zstedc(compz, n, d, e, z, ldz);
}

// Selected eigenvalues of a symmetric tridiagonal matrix, by bisection.
inline int stebz(char range, char order, int n, float vl, float vu, int il, int iu, float abstol,
    const float* d, const float* e, int* m, int* nsplit, float* w, int* iblock, int* isplit) {
  return lapwing_device_sstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock,
      isplit);
}
inline int stebz(char range, char order, int n, double vl, double vu, int il, int iu, double abstol,
    const double* d, const double* e, int* m, int* nsplit, double* w, int* iblock, int* isplit) {
  return lapwing_device_dstebz(range, order, n, vl, vu, il, iu, abstol, d, e, m, nsplit, w, iblock,
      isplit);
}

// All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int stev(char jobz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_device_sstev(jobz, n, d, e, z, ldz);
}
inline int stev(char jobz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_device_dstev(jobz, n, d, e, z, ldz);
}

// As stev; the CPU library uses divide and conquer.
inline int stevd(char jobz, int n, float* d, float* e, float* z, int ldz) {
  return lapwing_device_sstevd(jobz, n, d, e, z, ldz);
}
inline int stevd(char jobz, int n, double* d, double* e, double* z, int ldz) {
  return lapwing_device_dstevd(jobz, n, d, e, z, ldz);
}

// Selected eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix.
inline int stevx(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_sstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int stevx(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dstevx(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}

// As stevx; the CPU library uses relatively robust representations.
inline int stevr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_device_sstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}
inline int stevr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_device_dstevr(jobz, range, n, d, e, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz);
}

// As stevr, with room for nzc vectors; tryrac asks for eigenvalues of high relative accuracy.
inline int stemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, float* z, int ldz, int nzc, int* isuppz, int* tryrac) {
  return lapwing_device_sstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz,
      tryrac);
}
inline int stemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, double* z, int ldz, int nzc, int* isuppz, int* tryrac) {
  return lapwing_device_dstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz,
      tryrac);
}
inline int stemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, lapwing_complex_float* z, int ldz, int nzc, int* isuppz,
    int* tryrac) {
  return lapwing_device_cstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz,
      tryrac);
}
inline int stemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, lapwing_complex_double* z, int ldz, int nzc, int* isuppz,
    int* tryrac) {
  return lapwing_device_zstemr(jobz, range, n, d, e, vl, vu, il, iu, m, w, z, ldz, nzc, isuppz,
      tryrac);
}

}  // namespace device
}  // namespace lapwing
