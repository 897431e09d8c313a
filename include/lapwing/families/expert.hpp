/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Expert drivers and refinement.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Solves op(A) X = B by LU factorization, with equilibration, refinement and error bounds.
inline int gesvx(char fact, char trans, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    int* ipiv, char* equed, float* r, float* c, float* b, int ldb, float* x, int ldx, float* rcond,
    float* ferr, float* berr, float* rpivot) {
  return lapwing_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, ldx,
      rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    int* ipiv, char* equed, double* r, double* c, double* b, int ldb, double* x, int ldx,
    double* rcond, double* ferr, double* berr, double* rpivot) {
  return lapwing_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, ldx,
      rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, char* equed, float* r, float* c,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr,
    float* berr, float* rpivot) {
  return lapwing_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, ldx,
      rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, char* equed, double* r, double* c,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, double* rcond,
    double* ferr, double* berr, double* rpivot) {
  return lapwing_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x, ldx,
      rcond, ferr, berr, rpivot);
}

// Refines a solution from the factors of getrf, and bounds its errors.
inline int gerfs(char trans, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for positive definite A, with equilibration, refinement and error bounds.
inline int posvx(char fact, char uplo, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    char* equed, float* s, float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr) {
  return lapwing_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    char* equed, double* s, double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr) {
  return lapwing_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, char* equed, float* s, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, char* equed, double* s, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx, rcond,
      ferr, berr);
}

// Refines a solution from the factor of potrf, and bounds its errors.
inline int porfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for symmetric A, with refinement and error bounds.
inline int sysvx(char fact, char uplo, int n, int nrhs, const float* a, int lda, float* af,
    int ldaf, int* ipiv, const float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr) {
  return lapwing_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const double* a, int lda, double* af,
    int ldaf, int* ipiv, const double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr) {
  return lapwing_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}

// Refines a solution from the factors of sytrf, and bounds its errors.
inline int syrfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for Hermitian A, with refinement and error bounds.
inline int hesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}
inline int hesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond, ferr,
      berr);
}

// Refines a solution from the factors of hetrf, and bounds its errors.
inline int herfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int herfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

namespace device {

// Solves op(A) X = B by LU factorization, with equilibration, refinement and error bounds.
inline int gesvx(char fact, char trans, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    int* ipiv, char* equed, float* r, float* c, float* b, int ldb, float* x, int ldx, float* rcond,
    float* ferr, float* berr, float* rpivot) {
  return lapwing_device_sgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x,
      ldx, rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    int* ipiv, char* equed, double* r, double* c, double* b, int ldb, double* x, int ldx,
    double* rcond, double* ferr, double* berr, double* rpivot) {
  return lapwing_device_dgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x,
      ldx, rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, char* equed, float* r, float* c,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr,
    float* berr, float* rpivot) {
  return lapwing_device_cgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x,
      ldx, rcond, ferr, berr, rpivot);
}
inline int gesvx(char fact, char trans, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, char* equed, double* r, double* c,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, double* rcond,
    double* ferr, double* berr, double* rpivot) {
  return lapwing_device_zgesvx(fact, trans, n, nrhs, a, lda, af, ldaf, ipiv, equed, r, c, b, ldb, x,
      ldx, rcond, ferr, berr, rpivot);
}

// Refines a solution from the factors of getrf, and bounds its errors.
inline int gerfs(char trans, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_sgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_dgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_cgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int gerfs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_zgerfs(trans, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for positive definite A, with equilibration, refinement and error bounds.
inline int posvx(char fact, char uplo, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    char* equed, float* s, float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr) {
  return lapwing_device_sposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx,
      rcond, ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    char* equed, double* s, double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr) {
  return lapwing_device_dposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx,
      rcond, ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, char* equed, float* s, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_device_cposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx,
      rcond, ferr, berr);
}
inline int posvx(char fact, char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, char* equed, double* s, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_device_zposvx(fact, uplo, n, nrhs, a, lda, af, ldaf, equed, s, b, ldb, x, ldx,
      rcond, ferr, berr);
}

// Refines a solution from the factor of potrf, and bounds its errors.
inline int porfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_sporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_dporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_cporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}
inline int porfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_zporfs(uplo, n, nrhs, a, lda, af, ldaf, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for symmetric A, with refinement and error bounds.
inline int sysvx(char fact, char uplo, int n, int nrhs, const float* a, int lda, float* af,
    int ldaf, int* ipiv, const float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr) {
  return lapwing_device_ssysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const double* a, int lda, double* af,
    int ldaf, int* ipiv, const double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr) {
  return lapwing_device_dsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_device_csysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int sysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_device_zsysvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}

// Refines a solution from the factors of sytrf, and bounds its errors.
inline int syrfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_ssyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_dsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_csyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int syrfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_zsyrfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

// Solves A X = B for Hermitian A, with refinement and error bounds.
inline int hesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr) {
  return lapwing_device_chesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}
inline int hesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr) {
  return lapwing_device_zhesvx(fact, uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, rcond,
      ferr, berr);
}

// Refines a solution from the factors of hetrf, and bounds its errors.
inline int herfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr) {
  return lapwing_device_cherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}
inline int herfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr) {
  return lapwing_device_zherfs(uplo, n, nrhs, a, lda, af, ldaf, ipiv, b, ldb, x, ldx, ferr, berr);
}

}  // namespace device
}  // namespace lapwing
