/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Generalized eigenproblems.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Eigenvalues and eigenvectors of a general pencil.
inline int ggev(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb, float* alphar,
    float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr) {
  return lapwing_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr) {
  return lapwing_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr) {
  return lapwing_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}

// As ggev. On the CPU it is the blocked routine of LAPACK 3.6.
inline int ggev3(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb, float* alphar,
    float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr) {
  return lapwing_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr, ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr) {
  return lapwing_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr) {
  return lapwing_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}

// As ggev, with a choice of balancing and with condition numbers, which the CPU estimates.
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv) {
  return lapwing_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta, vl,
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* vl, int ldvl,
    double* vr, int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm,
    double* bbnrm, double* rconde, double* rcondv) {
  return lapwing_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta, vl,
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha,
    lapwing_complex_float* beta, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv) {
  return lapwing_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr,
      ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha,
    lapwing_complex_double* beta, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm, double* bbnrm,
    double* rconde, double* rcondv) {
  return lapwing_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr,
      ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}

// The generalized Schur factorization of a pencil, with chosen eigenvalues first.
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n, float* a,
    int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta, float* vsl,
    int ldvsl, float* vsr, int ldvsr) {
  return lapwing_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr) {
  return lapwing_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr) {
  return lapwing_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl,
      ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr) {
  return lapwing_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl,
      ldvsl, vsr, ldvsr);
}

// As gges. On the CPU it is the blocked routine of LAPACK 3.6.
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr) {
  return lapwing_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr) {
  return lapwing_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr) {
  return lapwing_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl,
      ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr) {
  return lapwing_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta, vsl,
      ldvsl, vsr, ldvsr);
}

// As gges, with condition numbers of the chosen eigenvalues, which the CPU estimates.
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, char sense,
    int n, float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai,
    float* beta, float* vsl, int ldvsl, float* vsr, int ldvsr, float* rconde, float* rcondv) {
  return lapwing_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, char sense,
    int n, double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai,
    double* beta, double* vsl, int ldvsl, double* vsr, int ldvsr, double* rconde, double* rcondv) {
  return lapwing_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, char sense,
    int n, lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr, float* rconde, float* rcondv) {
  return lapwing_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, char sense,
    int n, lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr, double* rconde, double* rcondv) {
  return lapwing_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}

// Reduces a pencil with a triangular B to Hessenberg-triangular form.
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz) {
  return lapwing_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz) {
  return lapwing_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz) {
  return lapwing_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}

// As gghrd. On the CPU it is the blocked routine of LAPACK 3.6.
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz) {
  return lapwing_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz) {
  return lapwing_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz) {
  return lapwing_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}

// Eigenvalues and the generalized Schur form of a Hessenberg-triangular pencil.
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi, float* h, int ldh,
    float* t, int ldt, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz) {
  return lapwing_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta, q,
      ldq, z, ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi, double* h, int ldh,
    double* t, int ldt, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz) {
  return lapwing_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta, q,
      ldq, z, ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_float* h, int ldh, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz) {
  return lapwing_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, z,
      ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* h, int ldh, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq, z,
      ldz);
}

// Eigenvectors of a pencil in generalized Schur form.
inline int tgevc(char side, char howmny, const int* select, int n, const float* s, int lds,
    const float* p, int ldp, float* vl, int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const double* s, int lds,
    const double* p, int ldp, double* vl, int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const lapwing_complex_float* s,
    int lds, const lapwing_complex_float* p, int ldp, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int mm, int* m) {
  return lapwing_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const lapwing_complex_double* s,
    int lds, const lapwing_complex_double* p, int ldp, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int mm, int* m) {
  return lapwing_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}

// Moves chosen eigenvalues to the top of a generalized Schur form. The CPU estimates their
// condition.
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz, int* m, float* pl, float* pr, float* dif) {
  return lapwing_stgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, q, ldq,
      z, ldz, m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz, int* m, double* pl, double* pr, double* dif) {
  return lapwing_dtgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta, q, ldq,
      z, ldz, m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha,
    lapwing_complex_float* beta, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz, int* m, float* pl, float* pr, float* dif) {
  return lapwing_ctgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, z, ldz,
      m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz, int* m, double* pl, double* pr, double* dif) {
  return lapwing_ztgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq, z, ldz,
      m, pl, pr, dif);
}

namespace device {

// Eigenvalues and eigenvectors of a general pencil.
inline int ggev(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb, float* alphar,
    float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr) {
  return lapwing_device_sggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr,
      ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_device_dggev(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr,
      ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr) {
  return lapwing_device_cggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}
inline int ggev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr) {
  return lapwing_device_zggev(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}

// As ggev. On the CPU it is the blocked routine of LAPACK 3.6.
inline int ggev3(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb, float* alphar,
    float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr) {
  return lapwing_device_sggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr,
      ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr) {
  return lapwing_device_dggev3(jobvl, jobvr, n, a, lda, b, ldb, alphar, alphai, beta, vl, ldvl, vr,
      ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr) {
  return lapwing_device_cggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}
inline int ggev3(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr) {
  return lapwing_device_zggev3(jobvl, jobvr, n, a, lda, b, ldb, alpha, beta, vl, ldvl, vr, ldvr);
}

// As ggev, with a choice of balancing and with condition numbers, which the CPU estimates.
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv) {
  return lapwing_device_sggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta,
      vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* vl, int ldvl,
    double* vr, int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm,
    double* bbnrm, double* rconde, double* rcondv) {
  return lapwing_device_dggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alphar, alphai, beta,
      vl, ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha,
    lapwing_complex_float* beta, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv) {
  return lapwing_device_cggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl,
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}
inline int ggevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha,
    lapwing_complex_double* beta, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm, double* bbnrm,
    double* rconde, double* rcondv) {
  return lapwing_device_zggevx(balanc, jobvl, jobvr, sense, n, a, lda, b, ldb, alpha, beta, vl,
      ldvl, vr, ldvr, ilo, ihi, lscale, rscale, abnrm, bbnrm, rconde, rcondv);
}

// The generalized Schur factorization of a pencil, with chosen eigenvalues first.
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n, float* a,
    int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta, float* vsl,
    int ldvsl, float* vsr, int ldvsr) {
  return lapwing_device_sgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai,
      beta, vsl, ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr) {
  return lapwing_device_dgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar, alphai,
      beta, vsl, ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr) {
  return lapwing_device_cgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr) {
  return lapwing_device_zgges(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr);
}

// As gges. On the CPU it is the blocked routine of LAPACK 3.6.
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr) {
  return lapwing_device_sgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr) {
  return lapwing_device_dgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr) {
  return lapwing_device_cgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr);
}
inline int gges3(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr) {
  return lapwing_device_zgges3(jobvsl, jobvsr, sort, selctg, n, a, lda, b, ldb, sdim, alpha, beta,
      vsl, ldvsl, vsr, ldvsr);
}

// As gges, with condition numbers of the chosen eigenvalues, which the CPU estimates.
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, char sense,
    int n, float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai,
    float* beta, float* vsl, int ldvsl, float* vsr, int ldvsr, float* rconde, float* rcondv) {
  return lapwing_device_sggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, char sense,
    int n, double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai,
    double* beta, double* vsl, int ldvsl, double* vsr, int ldvsr, double* rconde, double* rcondv) {
  return lapwing_device_dggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alphar,
      alphai, beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, char sense,
    int n, lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr, float* rconde, float* rcondv) {
  return lapwing_device_cggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha,
      beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}
inline int ggesx(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, char sense,
    int n, lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr, double* rconde, double* rcondv) {
  return lapwing_device_zggesx(jobvsl, jobvsr, sort, selctg, sense, n, a, lda, b, ldb, sdim, alpha,
      beta, vsl, ldvsl, vsr, ldvsr, rconde, rcondv);
}

// Reduces a pencil with a triangular B to Hessenberg-triangular form.
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz) {
  return lapwing_device_sgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz) {
  return lapwing_device_dgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz) {
  return lapwing_device_cgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_device_zgghrd(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}

// As gghrd. On the CPU it is the blocked routine of LAPACK 3.6.
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz) {
  return lapwing_device_sgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz) {
  return lapwing_device_dgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz) {
  return lapwing_device_cgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}
inline int gghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_device_zgghd3(compq, compz, n, ilo, ihi, a, lda, b, ldb, q, ldq, z, ldz);
}

// Eigenvalues and the generalized Schur form of a Hessenberg-triangular pencil.
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi, float* h, int ldh,
    float* t, int ldt, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz) {
  return lapwing_device_shgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta,
      q, ldq, z, ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi, double* h, int ldh,
    double* t, int ldt, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz) {
  return lapwing_device_dhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alphar, alphai, beta,
      q, ldq, z, ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_float* h, int ldh, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz) {
  return lapwing_device_chgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq,
      z, ldz);
}
inline int hgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* h, int ldh, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz) {
  return lapwing_device_zhgeqz(job, compq, compz, n, ilo, ihi, h, ldh, t, ldt, alpha, beta, q, ldq,
      z, ldz);
}

// Eigenvectors of a pencil in generalized Schur form.
inline int tgevc(char side, char howmny, const int* select, int n, const float* s, int lds,
    const float* p, int ldp, float* vl, int ldvl, float* vr, int ldvr, int mm, int* m) {
  return lapwing_device_stgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const double* s, int lds,
    const double* p, int ldp, double* vl, int ldvl, double* vr, int ldvr, int mm, int* m) {
  return lapwing_device_dtgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const lapwing_complex_float* s,
    int lds, const lapwing_complex_float* p, int ldp, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int mm, int* m) {
  return lapwing_device_ctgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}
inline int tgevc(char side, char howmny, const int* select, int n, const lapwing_complex_double* s,
    int lds, const lapwing_complex_double* p, int ldp, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int mm, int* m) {
  return lapwing_device_ztgevc(side, howmny, select, n, s, lds, p, ldp, vl, ldvl, vr, ldvr, mm, m);
}

// Moves chosen eigenvalues to the top of a generalized Schur form. The CPU estimates their
// condition.
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz, int* m, float* pl, float* pr, float* dif) {
  return lapwing_device_stgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta,
      q, ldq, z, ldz, m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz, int* m, double* pl, double* pr, double* dif) {
  return lapwing_device_dtgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alphar, alphai, beta,
      q, ldq, z, ldz, m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha,
    lapwing_complex_float* beta, lapwing_complex_float* q, int ldq, lapwing_complex_float* z,
    int ldz, int* m, float* pl, float* pr, float* dif) {
  return lapwing_device_ctgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq,
      z, ldz, m, pl, pr, dif);
}
inline int tgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz, int* m, double* pl, double* pr, double* dif) {
  return lapwing_device_ztgsen(ijob, wantq, wantz, select, n, a, lda, b, ldb, alpha, beta, q, ldq,
      z, ldz, m, pl, pr, dif);
}

}  // namespace device
}  // namespace lapwing
