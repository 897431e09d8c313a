/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Eigenproblems in packed and band storage.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// As syev, for a matrix in packed storage.
inline int spev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_sspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int spev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_dspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_sspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_dspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_chpev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz) {
  return lapwing_zhpev(jobz, uplo, n, ap, w, z, ldz);
}

// As syevd, for a matrix in packed storage.
inline int spevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_sspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int spevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_dspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_sspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_dspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_chpevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz) {
  return lapwing_zhpevd(jobz, uplo, n, ap, w, z, ldz);
}

// As syevx, for a matrix in packed storage.
inline int spevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int spevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, lapwing_complex_float* ap, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz,
    int* ifail) {
  return lapwing_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, lapwing_complex_double* ap, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail) {
  return lapwing_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz, ifail);
}

// As sygv, for matrices in packed storage.
inline int spgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int spgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_chpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}

// As sygvd, for matrices in packed storage.
inline int spgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int spgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}

// As sygvx, for matrices in packed storage.
inline int spgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int spgvx(int itype, char jobz, char range, char uplo, int n, double* ap, double* bp,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail) {
  return lapwing_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, double* ap, double* bp,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail) {
  return lapwing_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double vl, double vu, int il, int iu, double abstol, int* m,
    double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}

// As syev, for a band matrix.
inline int sbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As syevd, for a band matrix.
inline int sbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As syevx, for a band matrix; Q is the matrix that reduces it to tridiagonal form.
inline int sbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab, float* q,
    int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int sbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab, double* q,
    int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab, float* q,
    int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab, double* q,
    int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* q, int ldq, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* q, int ldq, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}

namespace device {

// As syev, for a matrix in packed storage.
inline int spev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_device_sspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int spev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_device_dspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_device_sspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_device_dspev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_device_chpev(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpev(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhpev(jobz, uplo, n, ap, w, z, ldz);
}

// As syevd, for a matrix in packed storage.
inline int spevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_device_sspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int spevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_device_dspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz) {
  return lapwing_device_sspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz) {
  return lapwing_device_dspevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_device_chpevd(jobz, uplo, n, ap, w, z, ldz);
}
inline int hpevd(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhpevd(jobz, uplo, n, ap, w, z, ldz);
}

// As syevx, for a matrix in packed storage.
inline int spevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int spevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_sspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail) {
  return lapwing_device_dspevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, lapwing_complex_float* ap, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz,
    int* ifail) {
  return lapwing_device_chpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}
inline int hpevx(char jobz, char range, char uplo, int n, lapwing_complex_double* ap, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail) {
  return lapwing_device_zhpevx(jobz, range, uplo, n, ap, vl, vu, il, iu, abstol, m, w, z, ldz,
      ifail);
}

// As sygv, for matrices in packed storage.
inline int spgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_device_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int spgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_device_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_device_sspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_device_dspgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_device_chpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgv(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhpgv(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}

// As sygvd, for matrices in packed storage.
inline int spgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_device_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int spgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_device_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz) {
  return lapwing_device_sspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz) {
  return lapwing_device_dspgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_device_chpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}
inline int hpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhpgvd(itype, jobz, uplo, n, ap, bp, w, z, ldz);
}

// As sygvx, for matrices in packed storage.
inline int spgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int spgvx(int itype, char jobz, char range, char uplo, int n, double* ap, double* bp,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail) {
  return lapwing_device_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail) {
  return lapwing_device_sspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, double* ap, double* bp,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail) {
  return lapwing_device_dspgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_device_chpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}
inline int hpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double vl, double vu, int il, int iu, double abstol, int* m,
    double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zhpgvx(itype, jobz, range, uplo, n, ap, bp, vl, vu, il, iu, abstol, m, w, z,
      ldz, ifail);
}

// As syev, for a band matrix.
inline int sbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_device_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_device_dsbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_device_chbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbev(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhbev(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As syevd, for a band matrix.
inline int sbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int sbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_device_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz) {
  return lapwing_device_ssbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz) {
  return lapwing_device_dsbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab, float* w,
    lapwing_complex_float* z, int ldz) {
  return lapwing_device_chbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}
inline int hbevd(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhbevd(jobz, uplo, n, kd, ab, ldab, w, z, ldz);
}

// As syevx, for a band matrix; Q is the matrix that reduces it to tridiagonal form.
inline int sbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab, float* q,
    int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_device_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int sbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab, double* q,
    int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_device_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab, float* q,
    int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail) {
  return lapwing_device_ssbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab, double* q,
    int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail) {
  return lapwing_device_dsbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* q, int ldq, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail) {
  return lapwing_device_chbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}
inline int hbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* q, int ldq, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail) {
  return lapwing_device_zhbevx(jobz, range, uplo, n, kd, ab, ldab, q, ldq, vl, vu, il, iu, abstol,
      m, w, z, ldz, ifail);
}

}  // namespace device
}  // namespace lapwing
