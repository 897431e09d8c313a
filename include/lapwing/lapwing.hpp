/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// The C API as overloads: lapwing::gesv, or lapwing::device::gesv on GPU arrays.
// A complex routine's name, such as heev, also takes real matrices.
#ifndef LAPWING_LAPWING_HPP
#define LAPWING_LAPWING_HPP

#include "kept.hpp"
#include "lapwing.h"

namespace lapwing {

// C = alpha op(A) + beta op(B), in one pass. C may be A or B if that one is not transposed.
inline int geam(char transa, char transb, int m, int n, float alpha, const float* a, int lda,
    float beta, const float* b, int ldb, float* c, int ldc) {
  return lapwing_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, double alpha, const double* a, int lda,
    double beta, const double* b, int ldb, double* c, int ldc) {
  return lapwing_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc) {
  return lapwing_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc) {
  return lapwing_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}

// B = the transpose of the m x n matrix A.
inline int transpose(int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_stranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_dtranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_ctranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_ztranspose(m, n, a, lda, b, ldb);
}

// B = the conjugate transpose of the m x n matrix A.
inline int adjoint(int m, int n, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_cadjoint(m, n, a, lda, b, ldb);
}
inline int adjoint(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zadjoint(m, n, a, lda, b, ldb);
}

// Replaces a square matrix by its transpose.
inline int transpose_in_place(int n, float* a, int lda) {
  return lapwing_stranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, double* a, int lda) {
  return lapwing_dtranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, lapwing_complex_float* a, int lda) {
  return lapwing_ctranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, lapwing_complex_double* a, int lda) {
  return lapwing_ztranspose_in_place(n, a, lda);
}

// Replaces a square matrix by its conjugate transpose.
inline int adjoint_in_place(int n, lapwing_complex_float* a, int lda) {
  return lapwing_cadjoint_in_place(n, a, lda);
}
inline int adjoint_in_place(int n, lapwing_complex_double* a, int lda) {
  return lapwing_zadjoint_in_place(n, a, lda);
}

// Conjugates every entry.
inline int conjugate(int m, int n, lapwing_complex_float* a, int lda) {
  return lapwing_cconjugate(m, n, a, lda);
}
inline int conjugate(int m, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zconjugate(m, n, a, lda);
}

// Conjugates one triangle, without its diagonal if diag is 'U'.
inline int conjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_float* a,
    int lda) {
  return lapwing_cconjugate_triangle(uplo, diag, m, n, a, lda);
}
inline int conjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_double* a,
    int lda) {
  return lapwing_zconjugate_triangle(uplo, diag, m, n, a, lda);
}

// Returns 1 if an entry is NaN or infinite.
inline int check_finite(int m, int n, const float* a, int lda) {
  return lapwing_scheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const double* a, int lda) {
  return lapwing_dcheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const lapwing_complex_float* a, int lda) {
  return lapwing_ccheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const lapwing_complex_double* a, int lda) {
  return lapwing_zcheck_finite(m, n, a, lda);
}

// Copies a matrix, or one triangle of it.
inline int lacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_slacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_dlacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_clacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zlacpy(uplo, m, n, a, lda, b, ldb);
}

// Sets the diagonal to beta, and the other entries or one triangle of them to alpha.
inline int laset(char uplo, int m, int n, float alpha, float beta, float* a, int lda) {
  return lapwing_slaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, double alpha, double beta, double* a, int lda) {
  return lapwing_dlaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_float alpha, lapwing_complex_float beta,
    lapwing_complex_float* a, int lda) {
  return lapwing_claset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_double alpha, lapwing_complex_double beta,
    lapwing_complex_double* a, int lda) {
  return lapwing_zlaset(uplo, m, n, alpha, beta, a, lda);
}

// Rounds a matrix to single precision.
inline int lag2s(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const lapwing_complex_double* a, int lda, lapwing_complex_float* sa,
    int ldsa) {
  return lapwing_zlag2c(m, n, a, lda, sa, ldsa);
}

// Widens a matrix to double precision.
inline int lag2d(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const lapwing_complex_float* sa, int ldsa, lapwing_complex_double* a,
    int lda) {
  return lapwing_clag2z(m, n, sa, ldsa, a, lda);
}

// Rounds a triangle to single precision.
inline int lat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa) {
  return lapwing_zlat2c(uplo, n, a, lda, sa, ldsa);
}

// Widens a triangle to double precision.
inline int lat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda) {
  return lapwing_clat2z(uplo, n, sa, ldsa, a, lda);
}

// Multiplies a matrix by cto / cfrom, even where that quotient would overflow or underflow.
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda) {
  return lapwing_slascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n, double* a,
    int lda) {
  return lapwing_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda) {
  return lapwing_clascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda) {
  return lapwing_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}

// Exchanges rows k1 to k2 with the rows that ipiv names. A device array must hold lda x n entries.
inline int laswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_slaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_dlaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_claswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_double* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_zlaswp(n, a, lda, k1, k2, ipiv, incx);
}

// A norm of a general matrix, or the largest magnitude in it.
inline int lange(char norm, int m, int n, const float* a, int lda, float* result) {
  return lapwing_slange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const double* a, int lda, double* result) {
  return lapwing_dlange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_float* a, int lda, float* result) {
  return lapwing_clange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlange(norm, m, n, a, lda, result);
}

// A norm of a symmetric matrix, or the largest magnitude in it.
inline int lansy(char norm, char uplo, int n, const float* a, int lda, float* result) {
  return lapwing_slansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const double* a, int lda, double* result) {
  return lapwing_dlansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_clansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlansy(norm, uplo, n, a, lda, result);
}

// A norm of a Hermitian matrix, or the largest magnitude in it.
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_clanhe(norm, uplo, n, a, lda, result);
}
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_zlanhe(norm, uplo, n, a, lda, result);
}

// LU factorization of a band matrix, with partial pivoting.
inline int gbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv) {
  return lapwing_sgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv) {
  return lapwing_dgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab, int* ipiv) {
  return lapwing_cgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab, int* ipiv) {
  return lapwing_zgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}

// Solves op(A) X = B with the factors from gbtrf.
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb) {
  return lapwing_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb) {
  return lapwing_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_float* ab,
    int ldab, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_double* ab,
    int ldab, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Solves A X = B for a band matrix, by LU factorization with partial pivoting.
inline int gbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb) {
  return lapwing_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv, double* b,
    int ldb) {
  return lapwing_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Cholesky factorization of a positive definite band matrix.
inline int pbtrf(char uplo, int n, int kd, float* ab, int ldab) {
  return lapwing_spbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, double* ab, int ldab) {
  return lapwing_dpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab) {
  return lapwing_cpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab) {
  return lapwing_zpbtrf(uplo, n, kd, ab, ldab);
}

// Solves A X = B with the factor from pbtrf.
inline int pbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b, int ldb) {
  return lapwing_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb) {
  return lapwing_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Solves A X = B for a positive definite band matrix, by Cholesky factorization.
inline int pbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b, int ldb) {
  return lapwing_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b, int ldb) {
  return lapwing_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Cholesky factorization of a positive definite matrix in packed storage.
inline int pptrf(char uplo, int n, float* ap) {
  return lapwing_spptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, double* ap) {
  return lapwing_dpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_cpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_zpptrf(uplo, n, ap);
}

// C = alpha op(A) op(B) + beta C.
inline int gemm(char transa, char transb, int m, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for symmetric A.
inline int symm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for Hermitian A.
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(A)^T + beta C, for symmetric C.
inline int syrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc) {
  return lapwing_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    double beta, double* c, int ldc) {
  return lapwing_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc) {
  return lapwing_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(A)^H + beta C, for Hermitian C.
inline int herk(char uplo, char trans, int n, int k, float alpha, const lapwing_complex_float* a,
    int lda, float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int herk(char uplo, char trans, int n, int k, double alpha, const lapwing_complex_double* a,
    int lda, double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for symmetric C.
inline int syr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for Hermitian C.
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc) {
  return lapwing_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// B = alpha op(A) B, or alpha B op(A), for triangular A.
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B, for triangular A.
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Cholesky factorization of a positive definite matrix.
inline int potrf(char uplo, int n, float* a, int lda) {
  return lapwing_spotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, double* a, int lda) {
  return lapwing_dpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_cpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zpotrf(uplo, n, a, lda);
}

// Solves A X = B with the factor from potrf.
inline int potrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb) {
  return lapwing_spotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb) {
  return lapwing_dpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zpotrs(uplo, n, nrhs, a, lda, b, ldb);
}

// Solves A X = B for positive definite A, by Cholesky factorization.
inline int posv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_sposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_dposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zposv(uplo, n, nrhs, a, lda, b, ldb);
}

// Estimates the reciprocal condition number, given the norm and the factors from getrf.
inline int gecon(char norm, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_sgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_dgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_cgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_zgecon(norm, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number, given the 1-norm and the factor from potrf.
inline int pocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_spocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_dpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_cpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_zpocon(uplo, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number of a triangular matrix.
inline int trcon(char norm, char uplo, char diag, int n, const float* a, int lda, float* rcond) {
  return lapwing_strcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const double* a, int lda, double* rcond) {
  return lapwing_dtrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a, int lda,
    float* rcond) {
  return lapwing_ctrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a, int lda,
    double* rcond) {
  return lapwing_ztrcon(norm, uplo, diag, n, a, lda, rcond);
}

// Bunch-Kaufman factorization of a symmetric matrix.
inline int sytrf(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_ssytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_dsytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_csytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zsytrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf.
inline int sytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by Bunch-Kaufman factorization.
inline int sysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Bunch-Kaufman factorization of a Hermitian matrix.
inline int hetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_chetrf(uplo, n, a, lda, ipiv);
}
inline int hetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zhetrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf.
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by Bunch-Kaufman factorization.
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Inverts a matrix, given its factors from getrf.
inline int getri(int n, float* a, int lda, const int* ipiv) {
  return lapwing_sgetri(n, a, lda, ipiv);
}
inline int getri(int n, double* a, int lda, const int* ipiv) {
  return lapwing_dgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_cgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_zgetri(n, a, lda, ipiv);
}

// Inverts a positive definite matrix, given its factor from potrf.
inline int potri(char uplo, int n, float* a, int lda) {
  return lapwing_spotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, double* a, int lda) {
  return lapwing_dpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_cpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zpotri(uplo, n, a, lda);
}

// Inverts a triangular matrix.
inline int trtri(char uplo, char diag, int n, float* a, int lda) {
  return lapwing_strtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, double* a, int lda) {
  return lapwing_dtrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda) {
  return lapwing_ctrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda) {
  return lapwing_ztrtri(uplo, diag, n, a, lda);
}

// Replaces a triangular matrix by its triangle of U U^H, or of L^H L.
inline int lauum(char uplo, int n, float* a, int lda) {
  return lapwing_slauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, double* a, int lda) {
  return lapwing_dlauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_clauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_zlauum(uplo, n, a, lda);
}

// Solves op(A) X = B for triangular A, unless A is singular.
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a, int lda,
    float* b, int ldb) {
  return lapwing_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a, int lda,
    double* b, int ldb) {
  return lapwing_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb) {
  return lapwing_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb) {
  return lapwing_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}

// LU factorization with partial pivoting.
inline int getrf(int m, int n, float* a, int lda, int* ipiv) {
  return lapwing_sgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, double* a, int lda, int* ipiv) {
  return lapwing_dgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_cgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_zgetrf(m, n, a, lda, ipiv);
}

// Solves op(A) X = B with the factors from getrf.
inline int getrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B by LU factorization with partial pivoting.
inline int gesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_sgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_dgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zgesv(n, nrhs, a, lda, ipiv, b, ldb);
}

// y = alpha op(A) x + beta y.
inline int gemv(char trans, int m, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy) {
  return lapwing_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy) {
  return lapwing_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy) {
  return lapwing_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy) {
  return lapwing_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, for symmetric or Hermitian A.
inline int symv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int symv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_float alpha, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* x, int incx, lapwing_complex_float beta,
    lapwing_complex_float* y, int incy) {
  return lapwing_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_double alpha, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* x, int incx, lapwing_complex_double beta,
    lapwing_complex_double* y, int incy) {
  return lapwing_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

// x = op(A) x, for triangular A.
inline int trmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_strmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_dtrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_ctrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_ztrmv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves op(A) x = b, for triangular A.
inline int trsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_strsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_dtrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_ctrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_ztrsv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves A X = B by LU factorization in single precision, refined to double; if that fails, as
// gesv.
inline int dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}
inline int dsgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}

// Solves A X = B by Cholesky factorization in single precision, refined to double; if that fails,
// as posv.
inline int dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}
inline int dsposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}

// Generates a plane rotation for each pair of entries of x and y.
inline int largv(int n, float* x, int incx, float* y, int incy, float* c, int incc) {
  return lapwing_slargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, double* x, int incx, double* y, int incy, double* c, int incc) {
  return lapwing_dlargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    float* c, int incc) {
  return lapwing_clargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    double* c, int incc) {
  return lapwing_zlargv(n, x, incx, y, incy, c, incc);
}

// Applies a plane rotation to each pair of entries of x and y.
inline int lartv(int n, float* x, int incx, float* y, int incy, const float* c, const float* s,
    int incc) {
  return lapwing_slartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, double* x, int incx, double* y, int incy, const double* c, const double* s,
    int incc) {
  return lapwing_dlartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    const float* c, const lapwing_complex_float* s, int incc) {
  return lapwing_clartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    const double* c, const lapwing_complex_double* s, int incc) {
  return lapwing_zlartv(n, x, incx, y, incy, c, s, incc);
}

// Applies a plane rotation from both sides to each of n Hermitian 2 x 2 matrices.
inline int lar2v(int n, float* x, float* y, float* z, int incx, const float* c, const float* s,
    int incc) {
  return lapwing_slar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, double* x, double* y, double* z, int incx, const double* c, const double* s,
    int incc) {
  return lapwing_dlar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, lapwing_complex_float* x, lapwing_complex_float* y,
    lapwing_complex_float* z, int incx, const float* c, const lapwing_complex_float* s, int incc) {
  return lapwing_clar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, lapwing_complex_double* x, lapwing_complex_double* y,
    lapwing_complex_double* z, int incx, const double* c, const lapwing_complex_double* s,
    int incc) {
  return lapwing_zlar2v(n, x, y, z, incx, c, s, incc);
}

// Applies a sequence of real plane rotations to a matrix.
inline int lasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    float* a, int lda) {
  return lapwing_slasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const double* c, const double* s,
    double* a, int lda) {
  return lapwing_dlasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    lapwing_complex_float* a, int lda) {
  return lapwing_clasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const double* c, const double* s,
    lapwing_complex_double* a, int lda) {
  return lapwing_zlasr(side, pivot, direct, m, n, c, s, a, lda);
}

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

// LQ factorization by Householder reflectors.
inline int gelqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgelqf(m, n, a, lda, tau);
}

// Forms the first m rows of the Q of an LQ factorization.
inline int orglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorglq(m, n, k, a, lda, tau);
}
inline int orglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cunglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zunglq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an LQ factorization, or by its adjoint.
inline int ormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// QL factorization by Householder reflectors.
inline int geqlf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgeqlf(m, n, a, lda, tau);
}

// Forms the last n columns of the Q of a QL factorization.
inline int orgql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgql(m, n, k, a, lda, tau);
}
inline int orgql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungql(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QL factorization, or by its adjoint.
inline int ormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// RQ factorization by Householder reflectors.
inline int gerqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_sgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_dgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_cgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_zgerqf(m, n, a, lda, tau);
}

// Forms the last m rows of the Q of an RQ factorization.
inline int orgrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgrq(m, n, k, a, lda, tau);
}
inline int orgrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_sorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_cungrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_zungrq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an RQ factorization, or by its adjoint.
inline int ormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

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

namespace device {

// C = alpha op(A) + beta op(B), in one pass. C may be A or B if that one is not transposed.
inline int geam(char transa, char transb, int m, int n, float alpha, const float* a, int lda,
    float beta, const float* b, int ldb, float* c, int ldc) {
  return lapwing_device_sgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, double alpha, const double* a, int lda,
    double beta, const double* b, int ldb, double* c, int ldc) {
  return lapwing_device_dgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}
inline int geam(char transa, char transb, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgeam(transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
}

// B = the transpose of the m x n matrix A.
inline int transpose(int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_device_stranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dtranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_ctranspose(m, n, a, lda, b, ldb);
}
inline int transpose(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztranspose(m, n, a, lda, b, ldb);
}

// B = the conjugate transpose of the m x n matrix A.
inline int adjoint(int m, int n, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_cadjoint(m, n, a, lda, b, ldb);
}
inline int adjoint(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zadjoint(m, n, a, lda, b, ldb);
}

// Replaces a square matrix by its transpose.
inline int transpose_in_place(int n, float* a, int lda) {
  return lapwing_device_stranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, double* a, int lda) {
  return lapwing_device_dtranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_ctranspose_in_place(n, a, lda);
}
inline int transpose_in_place(int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_ztranspose_in_place(n, a, lda);
}

// Replaces a square matrix by its conjugate transpose.
inline int adjoint_in_place(int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cadjoint_in_place(n, a, lda);
}
inline int adjoint_in_place(int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zadjoint_in_place(n, a, lda);
}

// Conjugates every entry.
inline int conjugate(int m, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cconjugate(m, n, a, lda);
}
inline int conjugate(int m, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zconjugate(m, n, a, lda);
}

// Conjugates one triangle, without its diagonal if diag is 'U'.
inline int conjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_float* a,
    int lda) {
  return lapwing_device_cconjugate_triangle(uplo, diag, m, n, a, lda);
}
inline int conjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_double* a,
    int lda) {
  return lapwing_device_zconjugate_triangle(uplo, diag, m, n, a, lda);
}

// Returns 1 if an entry is NaN or infinite.
inline int check_finite(int m, int n, const float* a, int lda) {
  return lapwing_device_scheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const double* a, int lda) {
  return lapwing_device_dcheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const lapwing_complex_float* a, int lda) {
  return lapwing_device_ccheck_finite(m, n, a, lda);
}
inline int check_finite(int m, int n, const lapwing_complex_double* a, int lda) {
  return lapwing_device_zcheck_finite(m, n, a, lda);
}

// Copies a matrix, or one triangle of it.
inline int lacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb) {
  return lapwing_device_slacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dlacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_clacpy(uplo, m, n, a, lda, b, ldb);
}
inline int lacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zlacpy(uplo, m, n, a, lda, b, ldb);
}

// Sets the diagonal to beta, and the other entries or one triangle of them to alpha.
inline int laset(char uplo, int m, int n, float alpha, float beta, float* a, int lda) {
  return lapwing_device_slaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, double alpha, double beta, double* a, int lda) {
  return lapwing_device_dlaset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_float alpha, lapwing_complex_float beta,
    lapwing_complex_float* a, int lda) {
  return lapwing_device_claset(uplo, m, n, alpha, beta, a, lda);
}
inline int laset(char uplo, int m, int n, lapwing_complex_double alpha, lapwing_complex_double beta,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_zlaset(uplo, m, n, alpha, beta, a, lda);
}

// Rounds a matrix to single precision.
inline int lag2s(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlag2s(m, n, a, lda, sa, ldsa);
}
inline int lag2c(int m, int n, const lapwing_complex_double* a, int lda, lapwing_complex_float* sa,
    int ldsa) {
  return lapwing_device_zlag2c(m, n, a, lda, sa, ldsa);
}

// Widens a matrix to double precision.
inline int lag2d(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slag2d(m, n, sa, ldsa, a, lda);
}
inline int lag2z(int m, int n, const lapwing_complex_float* sa, int ldsa, lapwing_complex_double* a,
    int lda) {
  return lapwing_device_clag2z(m, n, sa, ldsa, a, lda);
}

// Rounds a triangle to single precision.
inline int lat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const double* a, int lda, float* sa, int ldsa) {
  return lapwing_device_dlat2s(uplo, n, a, lda, sa, ldsa);
}
inline int lat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa) {
  return lapwing_device_zlat2c(uplo, n, a, lda, sa, ldsa);
}

// Widens a triangle to double precision.
inline int lat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const float* sa, int ldsa, double* a, int lda) {
  return lapwing_device_slat2d(uplo, n, sa, ldsa, a, lda);
}
inline int lat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_clat2z(uplo, n, sa, ldsa, a, lda);
}

// Multiplies a matrix by cto / cfrom, even where that quotient would overflow or underflow.
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda) {
  return lapwing_device_slascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n, double* a,
    int lda) {
  return lapwing_device_dlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda) {
  return lapwing_device_clascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}
inline int lascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_zlascl(type, kl, ku, cfrom, cto, m, n, a, lda);
}

// Exchanges rows k1 to k2 with the rows that ipiv names. A device array must hold lda x n entries.
inline int laswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_device_slaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx) {
  return lapwing_device_dlaswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_device_claswp(n, a, lda, k1, k2, ipiv, incx);
}
inline int laswp(int n, lapwing_complex_double* a, int lda, int k1, int k2, const int* ipiv,
    int incx) {
  return lapwing_device_zlaswp(n, a, lda, k1, k2, ipiv, incx);
}

// A norm of a general matrix, or the largest magnitude in it.
inline int lange(char norm, int m, int n, const float* a, int lda, float* result) {
  return lapwing_device_slange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const double* a, int lda, double* result) {
  return lapwing_device_dlange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_float* a, int lda, float* result) {
  return lapwing_device_clange(norm, m, n, a, lda, result);
}
inline int lange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlange(norm, m, n, a, lda, result);
}

// A norm of a symmetric matrix, or the largest magnitude in it.
inline int lansy(char norm, char uplo, int n, const float* a, int lda, float* result) {
  return lapwing_device_slansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const double* a, int lda, double* result) {
  return lapwing_device_dlansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_device_clansy(norm, uplo, n, a, lda, result);
}
inline int lansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlansy(norm, uplo, n, a, lda, result);
}

// A norm of a Hermitian matrix, or the largest magnitude in it.
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result) {
  return lapwing_device_clanhe(norm, uplo, n, a, lda, result);
}
inline int lanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result) {
  return lapwing_device_zlanhe(norm, uplo, n, a, lda, result);
}

// LU factorization of a band matrix, with partial pivoting.
inline int gbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv) {
  return lapwing_device_sgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv) {
  return lapwing_device_dgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab, int* ipiv) {
  return lapwing_device_cgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}
inline int gbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab, int* ipiv) {
  return lapwing_device_zgbtrf(m, n, kl, ku, ab, ldab, ipiv);
}

// Solves op(A) X = B with the factors from gbtrf.
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb) {
  return lapwing_device_sgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb) {
  return lapwing_device_dgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_float* ab,
    int ldab, const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_double* ab,
    int ldab, const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgbtrs(trans, n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Solves A X = B for a band matrix, by LU factorization with partial pivoting.
inline int gbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb) {
  return lapwing_device_sgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}
inline int gbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgbsv(n, kl, ku, nrhs, ab, ldab, ipiv, b, ldb);
}

// Cholesky factorization of a positive definite band matrix.
inline int pbtrf(char uplo, int n, int kd, float* ab, int ldab) {
  return lapwing_device_spbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, double* ab, int ldab) {
  return lapwing_device_dpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab) {
  return lapwing_device_cpbtrf(uplo, n, kd, ab, ldab);
}
inline int pbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab) {
  return lapwing_device_zpbtrf(uplo, n, kd, ab, ldab);
}

// Solves A X = B with the factor from pbtrf.
inline int pbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b, int ldb) {
  return lapwing_device_spbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb) {
  return lapwing_device_dpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpbtrs(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Solves A X = B for a positive definite band matrix, by Cholesky factorization.
inline int pbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b, int ldb) {
  return lapwing_device_spbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b, int ldb) {
  return lapwing_device_dpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}
inline int pbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpbsv(uplo, n, kd, nrhs, ab, ldab, b, ldb);
}

// Cholesky factorization of a positive definite matrix in packed storage.
inline int pptrf(char uplo, int n, float* ap) {
  return lapwing_device_spptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, double* ap) {
  return lapwing_device_dpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_float* ap) {
  return lapwing_device_cpptrf(uplo, n, ap);
}
inline int pptrf(char uplo, int n, lapwing_complex_double* ap) {
  return lapwing_device_zpptrf(uplo, n, ap);
}

// C = alpha op(A) op(B) + beta C.
inline int gemm(char transa, char transb, int m, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_sgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int gemm(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zgemm(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for symmetric A.
inline int symm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_ssymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_csymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int symm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsymm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha A B + beta C, or alpha B A + beta C, for Hermitian A.
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_chemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int hemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zhemm(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(A)^T + beta C, for symmetric C.
inline int syrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc) {
  return lapwing_device_ssyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    double beta, double* c, int ldc) {
  return lapwing_device_dsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc) {
  return lapwing_device_csyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int syrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsyrk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(A)^H + beta C, for Hermitian C.
inline int herk(char uplo, char trans, int n, int k, float alpha, const lapwing_complex_float* a,
    int lda, float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}
inline int herk(char uplo, char trans, int n, int k, double alpha, const lapwing_complex_double* a,
    int lda, double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zherk(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for symmetric C.
inline int syr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc) {
  return lapwing_device_ssyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc) {
  return lapwing_device_dsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc) {
  return lapwing_device_csyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int syr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zsyr2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for Hermitian C.
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc) {
  return lapwing_device_cher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
inline int her2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc) {
  return lapwing_device_zher2k(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

// B = alpha op(A) B, or alpha B op(A), for triangular A.
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_device_strmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dtrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_ctrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrmm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Solves op(A) X = alpha B, or X op(A) = alpha B, for triangular A.
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb) {
  return lapwing_device_strsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dtrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb) {
  return lapwing_device_ctrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}
inline int trsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrsm(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

// Cholesky factorization of a positive definite matrix.
inline int potrf(char uplo, int n, float* a, int lda) {
  return lapwing_device_spotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, double* a, int lda) {
  return lapwing_device_dpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cpotrf(uplo, n, a, lda);
}
inline int potrf(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zpotrf(uplo, n, a, lda);
}

// Solves A X = B with the factor from potrf.
inline int potrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb) {
  return lapwing_device_spotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb) {
  return lapwing_device_dpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cpotrs(uplo, n, nrhs, a, lda, b, ldb);
}
inline int potrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zpotrs(uplo, n, nrhs, a, lda, b, ldb);
}

// Solves A X = B for positive definite A, by Cholesky factorization.
inline int posv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb) {
  return lapwing_device_sposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb) {
  return lapwing_device_dposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cposv(uplo, n, nrhs, a, lda, b, ldb);
}
inline int posv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zposv(uplo, n, nrhs, a, lda, b, ldb);
}

// Estimates the reciprocal condition number, given the norm and the factors from getrf.
inline int gecon(char norm, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_device_sgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_device_dgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_device_cgecon(norm, n, a, lda, anorm, rcond);
}
inline int gecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_device_zgecon(norm, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number, given the 1-norm and the factor from potrf.
inline int pocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond) {
  return lapwing_device_spocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond) {
  return lapwing_device_dpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond) {
  return lapwing_device_cpocon(uplo, n, a, lda, anorm, rcond);
}
inline int pocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond) {
  return lapwing_device_zpocon(uplo, n, a, lda, anorm, rcond);
}

// Estimates the reciprocal condition number of a triangular matrix.
inline int trcon(char norm, char uplo, char diag, int n, const float* a, int lda, float* rcond) {
  return lapwing_device_strcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const double* a, int lda, double* rcond) {
  return lapwing_device_dtrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a, int lda,
    float* rcond) {
  return lapwing_device_ctrcon(norm, uplo, diag, n, a, lda, rcond);
}
inline int trcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a, int lda,
    double* rcond) {
  return lapwing_device_ztrcon(norm, uplo, diag, n, a, lda, rcond);
}

// Bunch-Kaufman factorization of a symmetric matrix.
inline int sytrf(char uplo, int n, float* a, int lda, int* ipiv) {
  return lapwing_device_ssytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, double* a, int lda, int* ipiv) {
  return lapwing_device_dsytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_csytrf(uplo, n, a, lda, ipiv);
}
inline int sytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zsytrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from sytrf.
inline int sytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_device_ssytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_csytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsytrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for symmetric A, by Bunch-Kaufman factorization.
inline int sysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_device_ssysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_device_dsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_csysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int sysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsysv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Bunch-Kaufman factorization of a Hermitian matrix.
inline int hetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_chetrf(uplo, n, a, lda, ipiv);
}
inline int hetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zhetrf(uplo, n, a, lda, ipiv);
}

// Solves A X = B with the factors from hetrf.
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_chetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhetrs(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A, by Bunch-Kaufman factorization.
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_chesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int hesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhesv(uplo, n, nrhs, a, lda, ipiv, b, ldb);
}

// Inverts a matrix, given its factors from getrf.
inline int getri(int n, float* a, int lda, const int* ipiv) {
  return lapwing_device_sgetri(n, a, lda, ipiv);
}
inline int getri(int n, double* a, int lda, const int* ipiv) {
  return lapwing_device_dgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_float* a, int lda, const int* ipiv) {
  return lapwing_device_cgetri(n, a, lda, ipiv);
}
inline int getri(int n, lapwing_complex_double* a, int lda, const int* ipiv) {
  return lapwing_device_zgetri(n, a, lda, ipiv);
}

// Inverts a positive definite matrix, given its factor from potrf.
inline int potri(char uplo, int n, float* a, int lda) {
  return lapwing_device_spotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, double* a, int lda) {
  return lapwing_device_dpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_cpotri(uplo, n, a, lda);
}
inline int potri(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zpotri(uplo, n, a, lda);
}

// Inverts a triangular matrix.
inline int trtri(char uplo, char diag, int n, float* a, int lda) {
  return lapwing_device_strtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, double* a, int lda) {
  return lapwing_device_dtrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_ctrtri(uplo, diag, n, a, lda);
}
inline int trtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_ztrtri(uplo, diag, n, a, lda);
}

// Replaces a triangular matrix by its triangle of U U^H, or of L^H L.
inline int lauum(char uplo, int n, float* a, int lda) {
  return lapwing_device_slauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, double* a, int lda) {
  return lapwing_device_dlauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_float* a, int lda) {
  return lapwing_device_clauum(uplo, n, a, lda);
}
inline int lauum(char uplo, int n, lapwing_complex_double* a, int lda) {
  return lapwing_device_zlauum(uplo, n, a, lda);
}

// Solves op(A) X = B for triangular A, unless A is singular.
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a, int lda,
    float* b, int ldb) {
  return lapwing_device_strtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a, int lda,
    double* b, int ldb) {
  return lapwing_device_dtrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb) {
  return lapwing_device_ctrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}
inline int trtrs(char uplo, char trans, char diag, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb) {
  return lapwing_device_ztrtrs(uplo, trans, diag, n, nrhs, a, lda, b, ldb);
}

// LU factorization with partial pivoting.
inline int getrf(int m, int n, float* a, int lda, int* ipiv) {
  return lapwing_device_sgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, double* a, int lda, int* ipiv) {
  return lapwing_device_dgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv) {
  return lapwing_device_cgetrf(m, n, a, lda, ipiv);
}
inline int getrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv) {
  return lapwing_device_zgetrf(m, n, a, lda, ipiv);
}

// Solves op(A) X = B with the factors from getrf.
inline int getrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb) {
  return lapwing_device_sgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}
inline int getrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgetrs(trans, n, nrhs, a, lda, ipiv, b, ldb);
}

// Solves A X = B by LU factorization with partial pivoting.
inline int gesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb) {
  return lapwing_device_sgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb) {
  return lapwing_device_dgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cgesv(n, nrhs, a, lda, ipiv, b, ldb);
}
inline int gesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zgesv(n, nrhs, a, lda, ipiv, b, ldb);
}

// y = alpha op(A) x + beta y.
inline int gemv(char trans, int m, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy) {
  return lapwing_device_sgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy) {
  return lapwing_device_dgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy) {
  return lapwing_device_cgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int gemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy) {
  return lapwing_device_zgemv(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

// y = alpha A x + beta y, for symmetric or Hermitian A.
inline int symv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int symv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy) {
  return lapwing_device_ssymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, double alpha, const double* a, int lda, const double* x, int incx,
    double beta, double* y, int incy) {
  return lapwing_device_dsymv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_float alpha, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* x, int incx, lapwing_complex_float beta,
    lapwing_complex_float* y, int incy) {
  return lapwing_device_chemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}
inline int hemv(char uplo, int n, lapwing_complex_double alpha, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* x, int incx, lapwing_complex_double beta,
    lapwing_complex_double* y, int incy) {
  return lapwing_device_zhemv(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

// x = op(A) x, for triangular A.
inline int trmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_device_strmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_device_dtrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_device_ctrmv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_device_ztrmv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves op(A) x = b, for triangular A.
inline int trsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx) {
  return lapwing_device_strsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx) {
  return lapwing_device_dtrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx) {
  return lapwing_device_ctrsv(uplo, trans, diag, n, a, lda, x, incx);
}
inline int trsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx) {
  return lapwing_device_ztrsv(uplo, trans, diag, n, a, lda, x, incx);
}

// Solves A X = B by LU factorization in single precision, refined to double; if that fails, as
// gesv.
inline int dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_device_dsgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}
inline int dsgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_device_zcgesv(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter);
}

// Solves A X = B by Cholesky factorization in single precision, refined to double; if that fails,
// as posv.
inline int dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter) {
  return lapwing_device_dsposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}
inline int dsposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter) {
  return lapwing_device_zcposv(uplo, n, nrhs, a, lda, b, ldb, x, ldx, iter);
}

// Generates a plane rotation for each pair of entries of x and y.
inline int largv(int n, float* x, int incx, float* y, int incy, float* c, int incc) {
  return lapwing_device_slargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, double* x, int incx, double* y, int incy, double* c, int incc) {
  return lapwing_device_dlargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    float* c, int incc) {
  return lapwing_device_clargv(n, x, incx, y, incy, c, incc);
}
inline int largv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    double* c, int incc) {
  return lapwing_device_zlargv(n, x, incx, y, incy, c, incc);
}

// Applies a plane rotation to each pair of entries of x and y.
inline int lartv(int n, float* x, int incx, float* y, int incy, const float* c, const float* s,
    int incc) {
  return lapwing_device_slartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, double* x, int incx, double* y, int incy, const double* c, const double* s,
    int incc) {
  return lapwing_device_dlartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    const float* c, const lapwing_complex_float* s, int incc) {
  return lapwing_device_clartv(n, x, incx, y, incy, c, s, incc);
}
inline int lartv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    const double* c, const lapwing_complex_double* s, int incc) {
  return lapwing_device_zlartv(n, x, incx, y, incy, c, s, incc);
}

// Applies a plane rotation from both sides to each of n Hermitian 2 x 2 matrices.
inline int lar2v(int n, float* x, float* y, float* z, int incx, const float* c, const float* s,
    int incc) {
  return lapwing_device_slar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, double* x, double* y, double* z, int incx, const double* c, const double* s,
    int incc) {
  return lapwing_device_dlar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, lapwing_complex_float* x, lapwing_complex_float* y,
    lapwing_complex_float* z, int incx, const float* c, const lapwing_complex_float* s, int incc) {
  return lapwing_device_clar2v(n, x, y, z, incx, c, s, incc);
}
inline int lar2v(int n, lapwing_complex_double* x, lapwing_complex_double* y,
    lapwing_complex_double* z, int incx, const double* c, const lapwing_complex_double* s,
    int incc) {
  return lapwing_device_zlar2v(n, x, y, z, incx, c, s, incc);
}

// Applies a sequence of real plane rotations to a matrix.
inline int lasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    float* a, int lda) {
  return lapwing_device_slasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const double* c, const double* s,
    double* a, int lda) {
  return lapwing_device_dlasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    lapwing_complex_float* a, int lda) {
  return lapwing_device_clasr(side, pivot, direct, m, n, c, s, a, lda);
}
inline int lasr(char side, char pivot, char direct, int m, int n, const double* c, const double* s,
    lapwing_complex_double* a, int lda) {
  return lapwing_device_zlasr(side, pivot, direct, m, n, c, s, a, lda);
}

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

// LQ factorization by Householder reflectors.
inline int gelqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgelqf(m, n, a, lda, tau);
}
inline int gelqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgelqf(m, n, a, lda, tau);
}

// Forms the first m rows of the Q of an LQ factorization.
inline int orglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorglq(m, n, k, a, lda, tau);
}
inline int orglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cunglq(m, n, k, a, lda, tau);
}
inline int unglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zunglq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an LQ factorization, or by its adjoint.
inline int ormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmlq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmlq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// QL factorization by Householder reflectors.
inline int geqlf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgeqlf(m, n, a, lda, tau);
}
inline int geqlf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgeqlf(m, n, a, lda, tau);
}

// Forms the last n columns of the Q of a QL factorization.
inline int orgql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgql(m, n, k, a, lda, tau);
}
inline int orgql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungql(m, n, k, a, lda, tau);
}
inline int ungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungql(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of a QL factorization, or by its adjoint.
inline int ormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmql(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmql(side, trans, m, n, k, a, lda, tau, c, ldc);
}

// RQ factorization by Householder reflectors.
inline int gerqf(int m, int n, float* a, int lda, float* tau) {
  return lapwing_device_sgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, double* a, int lda, double* tau) {
  return lapwing_device_dgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau) {
  return lapwing_device_cgerqf(m, n, a, lda, tau);
}
inline int gerqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau) {
  return lapwing_device_zgerqf(m, n, a, lda, tau);
}

// Forms the last m rows of the Q of an RQ factorization.
inline int orgrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgrq(m, n, k, a, lda, tau);
}
inline int orgrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, float* a, int lda, const float* tau) {
  return lapwing_device_sorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, double* a, int lda, const double* tau) {
  return lapwing_device_dorgrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau) {
  return lapwing_device_cungrq(m, n, k, a, lda, tau);
}
inline int ungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau) {
  return lapwing_device_zungrq(m, n, k, a, lda, tau);
}

// Multiplies C by the Q of an RQ factorization, or by its adjoint.
inline int ormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int ormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc) {
  return lapwing_device_sormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc) {
  return lapwing_device_dormrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc) {
  return lapwing_device_cunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}
inline int unmrq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc) {
  return lapwing_device_zunmrq(side, trans, m, n, k, a, lda, tau, c, ldc);
}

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

}  // namespace device
}  // namespace lapwing

#endif
