/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Eigenvalues by LAPACK's two-stage names.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// As syev without vectors; the CPU library reduces the matrix by way of a band.
inline int syev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int syev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_cheev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_zheev_2stage(jobz, uplo, n, a, lda, w);
}

// As syevd without vectors; the CPU library reduces the matrix by way of a band.
inline int syevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int syevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_ssyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_dsyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_cheevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w) {
  return lapwing_zheevd_2stage(jobz, uplo, n, a, lda, w);
}

// As syevx without vectors; the CPU library reduces the matrix by way of a band.
inline int syevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int syevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail) {
  return lapwing_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}

// As syevr without vectors; the CPU library reduces the matrix by way of a band.
inline int syevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int syevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* isuppz) {
  return lapwing_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz) {
  return lapwing_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz,
      isuppz);
}

// As sygv without vectors; the CPU library reduces the matrix by way of a band.
inline int sygv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w) {
  return lapwing_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w) {
  return lapwing_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// As sbev without vectors; the CPU library chases bulges with reflectors.
inline int sbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As sbevd without vectors; the CPU library chases bulges with reflectors.
inline int sbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz) {
  return lapwing_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz) {
  return lapwing_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As sbevx without vectors; the CPU library chases bulges with reflectors.
inline int sbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail) {
  return lapwing_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int sbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail) {
  return lapwing_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail) {
  return lapwing_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail) {
  return lapwing_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* q, int ldq, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* q, int ldq, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}

namespace device {

// As syev without vectors; the CPU library reduces the matrix by way of a band.
inline int syev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int syev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_device_cheev_2stage(jobz, uplo, n, a, lda, w);
}
inline int heev_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w) {
  return lapwing_device_zheev_2stage(jobz, uplo, n, a, lda, w);
}

// As syevd without vectors; the CPU library reduces the matrix by way of a band.
inline int syevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int syevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w) {
  return lapwing_device_ssyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w) {
  return lapwing_device_dsyevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w) {
  return lapwing_device_cheevd_2stage(jobz, uplo, n, a, lda, w);
}
inline int heevd_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w) {
  return lapwing_device_zheevd_2stage(jobz, uplo, n, a, lda, w);
}

// As syevx without vectors; the CPU library reduces the matrix by way of a band.
inline int syevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int syevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_ssyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dsyevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail) {
  return lapwing_device_cheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int heevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zheevx_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}

// As syevr without vectors; the CPU library reduces the matrix by way of a band.
inline int syevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_device_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}
inline int syevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_device_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz) {
  return lapwing_device_ssyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz) {
  return lapwing_device_dsyevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* isuppz) {
  return lapwing_device_cheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}
inline int heevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz) {
  return lapwing_device_zheevr_2stage(jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z,
      ldz, isuppz);
}

// As sygv without vectors; the CPU library reduces the matrix by way of a band.
inline int sygv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int sygv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w) {
  return lapwing_device_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w) {
  return lapwing_device_ssygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w) {
  return lapwing_device_dsygv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w) {
  return lapwing_device_chegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}
inline int hegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w) {
  return lapwing_device_zhegv_2stage(itype, jobz, uplo, n, a, lda, b, ldb, w);
}

// As sbev without vectors; the CPU library chases bulges with reflectors.
inline int sbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_device_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_device_dsbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_device_chbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhbev_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As sbevd without vectors; the CPU library chases bulges with reflectors.
inline int sbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz) {
  return lapwing_device_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_device_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz) {
  return lapwing_device_ssbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz) {
  return lapwing_device_dsbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_device_chbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhbevd_2stage(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As sbevx without vectors; the CPU library chases bulges with reflectors.
inline int sbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail) {
  return lapwing_device_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}
inline int sbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail) {
  return lapwing_device_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail) {
  return lapwing_device_ssbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail) {
  return lapwing_device_dsbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* q, int ldq, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_device_chbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}
inline int hbevx_2stage(char jobz, char range, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* q, int ldq, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zhbevx_2stage(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu,
      abstol, m, w, z, ldz, ifail);
}

}  // namespace device
}  // namespace lapwing
