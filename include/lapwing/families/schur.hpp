/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// General eigenproblems.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Eigenvalues and eigenvectors of a general matrix.
inline int geev(char jobvl, char jobvr, int n, float* a, int lda, float* wr, float* wi, float* vl,
    int ldvl, float* vr, int ldvr) {
  return lapwing_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, double* a, int lda, double* wr, double* wi,
    double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr) {
  return lapwing_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr) {
  return lapwing_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr);
}

// As geev, with a choice of balancing and with condition numbers, which the CPU estimates.
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* wr, float* wi, float* vl, int ldvl, float* vr, int ldvr, int* ilo, int* ihi,
    float* scale, float* abnrm, float* rconde, float* rcondv) {
  return lapwing_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo,
      ihi, scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* wr, double* wi, double* vl, int ldvl, double* vr, int ldvr, int* ilo, int* ihi,
    double* scale, double* abnrm, double* rconde, double* rcondv) {
  return lapwing_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, ilo,
      ihi, scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int* ilo, int* ihi, float* scale, float* abnrm,
    float* rconde, float* rcondv) {
  return lapwing_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi,
      scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* scale, double* abnrm,
    double* rconde, double* rcondv) {
  return lapwing_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo, ihi,
      scale, abnrm, rconde, rcondv);
}

// The Schur factorization of a general matrix, with chosen eigenvalues first.
inline int gees(char jobvs, char sort, lapwing_sselect select, int n, float* a, int lda, int* sdim,
    float* wr, float* wi, float* vs, int ldvs) {
  return lapwing_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_dselect select, int n, double* a, int lda, int* sdim,
    double* wr, double* wi, double* vs, int ldvs) {
  return lapwing_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_cselect select, int n, lapwing_complex_float* a,
    int lda, int* sdim, lapwing_complex_float* w, lapwing_complex_float* vs, int ldvs) {
  return lapwing_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_zselect select, int n, lapwing_complex_double* a,
    int lda, int* sdim, lapwing_complex_double* w, lapwing_complex_double* vs, int ldvs) {
  return lapwing_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs);
}

// As gees, with condition numbers of the chosen eigenvalues, which the CPU estimates.
inline int geesx(char jobvs, char sort, lapwing_sselect select, char sense, int n, float* a,
    int lda, int* sdim, float* wr, float* wi, float* vs, int ldvs, float* rconde, float* rcondv) {
  return lapwing_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, rconde,
      rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_dselect select, char sense, int n, double* a,
    int lda, int* sdim, double* wr, double* wi, double* vs, int ldvs, double* rconde,
    double* rcondv) {
  return lapwing_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs, rconde,
      rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_cselect select, char sense, int n,
    lapwing_complex_float* a, int lda, int* sdim, lapwing_complex_float* w,
    lapwing_complex_float* vs, int ldvs, float* rconde, float* rcondv) {
  return lapwing_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_zselect select, char sense, int n,
    lapwing_complex_double* a, int lda, int* sdim, lapwing_complex_double* w,
    lapwing_complex_double* vs, int ldvs, double* rconde, double* rcondv) {
  return lapwing_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde, rcondv);
}

// Reduces a general matrix to Hessenberg form.
inline int gehrd(int n, int ilo, int ihi, float* a, int lda, float* tau) {
  return lapwing_sgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, double* a, int lda, double* tau) {
  return lapwing_dgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau) {
  return lapwing_cgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau) {
  return lapwing_zgehrd(n, ilo, ihi, a, lda, tau);
}

// Forms Q from a reduction to Hessenberg form.
inline int orghr(int n, int ilo, int ihi, float* a, int lda, const float* tau) {
  return lapwing_sorghr(n, ilo, ihi, a, lda, tau);
}
inline int orghr(int n, int ilo, int ihi, double* a, int lda, const double* tau) {
  return lapwing_dorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, float* a, int lda, const float* tau) {
  return lapwing_sorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, double* a, int lda, const double* tau) {
  return lapwing_dorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cunghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zunghr(n, ilo, ihi, a, lda, tau);
}

// Multiplies C by the Q of a reduction to Hessenberg form, or by its adjoint.
inline int ormhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int ormhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}

// Eigenvalues and the Schur form of a Hessenberg matrix.
inline int hseqr(char job, char compz, int n, int ilo, int ihi, float* h, int ldh, float* wr,
    float* wi, float* z, int ldz) {
  return lapwing_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, double* h, int ldh, double* wr,
    double* wi, double* z, int ldz) {
  return lapwing_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_float* h, int ldh,
    lapwing_complex_float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_double* h, int ldh,
    lapwing_complex_double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz);
}

// Eigenvectors of a matrix in Schur form.
inline int trevc(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, int* select, int n, const double* t, int ldt, double* vl,
    int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m) {
  return lapwing_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m) {
  return lapwing_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}

// As trevc. On the CPU it is the blocked routine of LAPACK 3.6.
inline int trevc3(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, int* select, int n, const double* t, int ldt, double* vl,
    int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m) {
  return lapwing_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m) {
  return lapwing_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}

// Moves chosen eigenvalues to the top of a Schur form. The CPU estimates their condition.
inline int trsen(char job, char compq, const int* select, int n, float* t, int ldt, float* q,
    int ldq, float* wr, float* wi, int* m, float* s, float* sep) {
  return lapwing_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, double* t, int ldt, double* q,
    int ldq, double* wr, double* wi, int* m, double* s, double* sep) {
  return lapwing_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* q, int ldq, lapwing_complex_float* w, int* m, float* s, float* sep) {
  return lapwing_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* q, int ldq, lapwing_complex_double* w, int* m, double* s, double* sep) {
  return lapwing_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep);
}

namespace device {

// Eigenvalues and eigenvectors of a general matrix.
inline int geev(char jobvl, char jobvr, int n, float* a, int lda, float* wr, float* wi, float* vl,
    int ldvl, float* vr, int ldvr) {
  return lapwing_device_sgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, double* a, int lda, double* wr, double* wi,
    double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_device_dgeev(jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr) {
  return lapwing_device_cgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr);
}
inline int geev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr) {
  return lapwing_device_zgeev(jobvl, jobvr, n, a, lda, w, vl, ldvl, vr, ldvr);
}

// As geev, with a choice of balancing and with condition numbers, which the CPU estimates.
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* wr, float* wi, float* vl, int ldvl, float* vr, int ldvr, int* ilo, int* ihi,
    float* scale, float* abnrm, float* rconde, float* rcondv) {
  return lapwing_device_sgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr,
      ilo, ihi, scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* wr, double* wi, double* vl, int ldvl, double* vr, int ldvr, int* ilo, int* ihi,
    double* scale, double* abnrm, double* rconde, double* rcondv) {
  return lapwing_device_dgeevx(balanc, jobvl, jobvr, sense, n, a, lda, wr, wi, vl, ldvl, vr, ldvr,
      ilo, ihi, scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int* ilo, int* ihi, float* scale, float* abnrm,
    float* rconde, float* rcondv) {
  return lapwing_device_cgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo,
      ihi, scale, abnrm, rconde, rcondv);
}
inline int geevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* scale, double* abnrm,
    double* rconde, double* rcondv) {
  return lapwing_device_zgeevx(balanc, jobvl, jobvr, sense, n, a, lda, w, vl, ldvl, vr, ldvr, ilo,
      ihi, scale, abnrm, rconde, rcondv);
}

// The Schur factorization of a general matrix, with chosen eigenvalues first.
inline int gees(char jobvs, char sort, lapwing_sselect select, int n, float* a, int lda, int* sdim,
    float* wr, float* wi, float* vs, int ldvs) {
  return lapwing_device_sgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_dselect select, int n, double* a, int lda, int* sdim,
    double* wr, double* wi, double* vs, int ldvs) {
  return lapwing_device_dgees(jobvs, sort, select, n, a, lda, sdim, wr, wi, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_cselect select, int n, lapwing_complex_float* a,
    int lda, int* sdim, lapwing_complex_float* w, lapwing_complex_float* vs, int ldvs) {
  return lapwing_device_cgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs);
}
inline int gees(char jobvs, char sort, lapwing_zselect select, int n, lapwing_complex_double* a,
    int lda, int* sdim, lapwing_complex_double* w, lapwing_complex_double* vs, int ldvs) {
  return lapwing_device_zgees(jobvs, sort, select, n, a, lda, sdim, w, vs, ldvs);
}

// As gees, with condition numbers of the chosen eigenvalues, which the CPU estimates.
inline int geesx(char jobvs, char sort, lapwing_sselect select, char sense, int n, float* a,
    int lda, int* sdim, float* wr, float* wi, float* vs, int ldvs, float* rconde, float* rcondv) {
  return lapwing_device_sgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs,
      rconde, rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_dselect select, char sense, int n, double* a,
    int lda, int* sdim, double* wr, double* wi, double* vs, int ldvs, double* rconde,
    double* rcondv) {
  return lapwing_device_dgeesx(jobvs, sort, select, sense, n, a, lda, sdim, wr, wi, vs, ldvs,
      rconde, rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_cselect select, char sense, int n,
    lapwing_complex_float* a, int lda, int* sdim, lapwing_complex_float* w,
    lapwing_complex_float* vs, int ldvs, float* rconde, float* rcondv) {
  return lapwing_device_cgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde,
      rcondv);
}
inline int geesx(char jobvs, char sort, lapwing_zselect select, char sense, int n,
    lapwing_complex_double* a, int lda, int* sdim, lapwing_complex_double* w,
    lapwing_complex_double* vs, int ldvs, double* rconde, double* rcondv) {
  return lapwing_device_zgeesx(jobvs, sort, select, sense, n, a, lda, sdim, w, vs, ldvs, rconde,
      rcondv);
}

// Reduces a general matrix to Hessenberg form.
inline int gehrd(int n, int ilo, int ihi, float* a, int lda, float* tau) {
  return lapwing_device_sgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, double* a, int lda, double* tau) {
  return lapwing_device_dgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau) {
  return lapwing_device_cgehrd(n, ilo, ihi, a, lda, tau);
}
inline int gehrd(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau) {
  return lapwing_device_zgehrd(n, ilo, ihi, a, lda, tau);
}

// Forms Q from a reduction to Hessenberg form.
inline int orghr(int n, int ilo, int ihi, float* a, int lda, const float* tau) {
  return lapwing_device_sorghr(n, ilo, ihi, a, lda, tau);
}
inline int orghr(int n, int ilo, int ihi, double* a, int lda, const double* tau) {
  return lapwing_device_dorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, float* a, int lda, const float* tau) {
  return lapwing_device_sorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, double* a, int lda, const double* tau) {
  return lapwing_device_dorghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cunghr(n, ilo, ihi, a, lda, tau);
}
inline int unghr(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zunghr(n, ilo, ihi, a, lda, tau);
}

// Multiplies C by the Q of a reduction to Hessenberg form, or by its adjoint.
inline int ormhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int ormhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}
inline int unmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmhr(side, trans, m, n, ilo, ihi, a, lda, tau, c, ldc);
}

// Eigenvalues and the Schur form of a Hessenberg matrix.
inline int hseqr(char job, char compz, int n, int ilo, int ihi, float* h, int ldh, float* wr,
    float* wi, float* z, int ldz) {
  return lapwing_device_shseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, double* h, int ldh, double* wr,
    double* wi, double* z, int ldz) {
  return lapwing_device_dhseqr(job, compz, n, ilo, ihi, h, ldh, wr, wi, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_float* h, int ldh,
    lapwing_complex_float* w, lapwing_complex_float* z, int ldz) {
  return lapwing_device_chseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz);
}
inline int hseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_double* h, int ldh,
    lapwing_complex_double* w, lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhseqr(job, compz, n, ilo, ihi, h, ldh, w, z, ldz);
}

// Eigenvectors of a matrix in Schur form.
inline int trevc(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_device_strevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, int* select, int n, const double* t, int ldt, double* vl,
    int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_device_dtrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m) {
  return lapwing_device_ctrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m) {
  return lapwing_device_ztrevc(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}

// As trevc. On the CPU it is the blocked routine of LAPACK 3.6.
inline int trevc3(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_device_strevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, int* select, int n, const double* t, int ldt, double* vl,
    int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_device_dtrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m) {
  return lapwing_device_ctrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}
inline int trevc3(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m) {
  return lapwing_device_ztrevc3(side, howmny, select, n, t, ldt, vl, ldvl, vr, ldvr, mm, m);
}

// Moves chosen eigenvalues to the top of a Schur form. The CPU estimates their condition.
inline int trsen(char job, char compq, const int* select, int n, float* t, int ldt, float* q,
    int ldq, float* wr, float* wi, int* m, float* s, float* sep) {
  return lapwing_device_strsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, double* t, int ldt, double* q,
    int ldq, double* wr, double* wi, int* m, double* s, double* sep) {
  return lapwing_device_dtrsen(job, compq, select, n, t, ldt, q, ldq, wr, wi, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* q, int ldq, lapwing_complex_float* w, int* m, float* s, float* sep) {
  return lapwing_device_ctrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep);
}
inline int trsen(char job, char compq, const int* select, int n, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* q, int ldq, lapwing_complex_double* w, int* m, double* s, double* sep) {
  return lapwing_device_ztrsen(job, compq, select, n, t, ldt, q, ldq, w, m, s, sep);
}

}  // namespace device
}  // namespace lapwing
