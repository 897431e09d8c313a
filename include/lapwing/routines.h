/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
#ifndef LAPWING_LAPWING_H
#error "Include <lapwing/lapwing.h>."
#endif

typedef int (*lapwing_sselect_pencil)(const float* alphar, const float* alphai, const float* beta);
typedef int (*lapwing_dselect_pencil)(const double* alphar, const double* alphai,
    const double* beta);
typedef int (*lapwing_cselect_pencil)(const lapwing_complex_float* alpha,
    const lapwing_complex_float* beta);
typedef int (*lapwing_zselect_pencil)(const lapwing_complex_double* alpha,
    const lapwing_complex_double* beta);
/* ---- Sums and transposes ---- */

/* C = alpha op(A) + beta op(B), in one pass. C may be A or B if that one is not transposed. */
int lapwing_sgeam(char transa, char transb, int m, int n, float alpha, const float* a, int lda,
    float beta, const float* b, int ldb, float* c, int ldc);
int lapwing_dgeam(char transa, char transb, int m, int n, double alpha, const double* a, int lda,
    double beta, const double* b, int ldb, double* c, int ldc);
int lapwing_cgeam(char transa, char transb, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc);
int lapwing_zgeam(char transa, char transb, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc);
int lapwing_device_sgeam(char transa, char transb, int m, int n, float alpha, const float* a,
    int lda, float beta, const float* b, int ldb, float* c, int ldc);
int lapwing_device_dgeam(char transa, char transb, int m, int n, double alpha, const double* a,
    int lda, double beta, const double* b, int ldb, double* c, int ldc);
int lapwing_device_cgeam(char transa, char transb, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc);
int lapwing_device_zgeam(char transa, char transb, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc);

/* B = the transpose of the m x n matrix A. */
int lapwing_stranspose(int m, int n, const float* a, int lda, float* b, int ldb);
int lapwing_dtranspose(int m, int n, const double* a, int lda, double* b, int ldb);
int lapwing_ctranspose(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_ztranspose(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_stranspose(int m, int n, const float* a, int lda, float* b, int ldb);
int lapwing_device_dtranspose(int m, int n, const double* a, int lda, double* b, int ldb);
int lapwing_device_ctranspose(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_ztranspose(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* B = the conjugate transpose of the m x n matrix A. */
int lapwing_cadjoint(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zadjoint(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_cadjoint(int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zadjoint(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* Replaces a square matrix by its transpose. */
int lapwing_stranspose_in_place(int n, float* a, int lda);
int lapwing_dtranspose_in_place(int n, double* a, int lda);
int lapwing_ctranspose_in_place(int n, lapwing_complex_float* a, int lda);
int lapwing_ztranspose_in_place(int n, lapwing_complex_double* a, int lda);
int lapwing_device_stranspose_in_place(int n, float* a, int lda);
int lapwing_device_dtranspose_in_place(int n, double* a, int lda);
int lapwing_device_ctranspose_in_place(int n, lapwing_complex_float* a, int lda);
int lapwing_device_ztranspose_in_place(int n, lapwing_complex_double* a, int lda);

/* Replaces a square matrix by its conjugate transpose. */
int lapwing_cadjoint_in_place(int n, lapwing_complex_float* a, int lda);
int lapwing_zadjoint_in_place(int n, lapwing_complex_double* a, int lda);
int lapwing_device_cadjoint_in_place(int n, lapwing_complex_float* a, int lda);
int lapwing_device_zadjoint_in_place(int n, lapwing_complex_double* a, int lda);

/* Conjugates every entry. */
int lapwing_cconjugate(int m, int n, lapwing_complex_float* a, int lda);
int lapwing_zconjugate(int m, int n, lapwing_complex_double* a, int lda);
int lapwing_device_cconjugate(int m, int n, lapwing_complex_float* a, int lda);
int lapwing_device_zconjugate(int m, int n, lapwing_complex_double* a, int lda);

/* Conjugates one triangle, without its diagonal if diag is 'U'. */
int lapwing_cconjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_float* a,
    int lda);
int lapwing_zconjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_double* a,
    int lda);
int lapwing_device_cconjugate_triangle(char uplo, char diag, int m, int n, lapwing_complex_float* a,
    int lda);
int lapwing_device_zconjugate_triangle(char uplo, char diag, int m, int n,
    lapwing_complex_double* a, int lda);

/* Returns 1 if an entry is NaN or infinite. */
int lapwing_scheck_finite(int m, int n, const float* a, int lda);
int lapwing_dcheck_finite(int m, int n, const double* a, int lda);
int lapwing_ccheck_finite(int m, int n, const lapwing_complex_float* a, int lda);
int lapwing_zcheck_finite(int m, int n, const lapwing_complex_double* a, int lda);
int lapwing_device_scheck_finite(int m, int n, const float* a, int lda);
int lapwing_device_dcheck_finite(int m, int n, const double* a, int lda);
int lapwing_device_ccheck_finite(int m, int n, const lapwing_complex_float* a, int lda);
int lapwing_device_zcheck_finite(int m, int n, const lapwing_complex_double* a, int lda);

/* ---- Copying, scaling and norms ---- */

/* Copies a matrix, or one triangle of it. */
int lapwing_slacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb);
int lapwing_dlacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb);
int lapwing_clacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zlacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_slacpy(char uplo, int m, int n, const float* a, int lda, float* b, int ldb);
int lapwing_device_dlacpy(char uplo, int m, int n, const double* a, int lda, double* b, int ldb);
int lapwing_device_clacpy(char uplo, int m, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zlacpy(char uplo, int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* Sets the diagonal to beta, and the other entries or one triangle of them to alpha. */
int lapwing_slaset(char uplo, int m, int n, float alpha, float beta, float* a, int lda);
int lapwing_dlaset(char uplo, int m, int n, double alpha, double beta, double* a, int lda);
int lapwing_claset(char uplo, int m, int n, lapwing_complex_float alpha, lapwing_complex_float beta,
    lapwing_complex_float* a, int lda);
int lapwing_zlaset(char uplo, int m, int n, lapwing_complex_double alpha,
    lapwing_complex_double beta, lapwing_complex_double* a, int lda);
int lapwing_device_slaset(char uplo, int m, int n, float alpha, float beta, float* a, int lda);
int lapwing_device_dlaset(char uplo, int m, int n, double alpha, double beta, double* a, int lda);
int lapwing_device_claset(char uplo, int m, int n, lapwing_complex_float alpha,
    lapwing_complex_float beta, lapwing_complex_float* a, int lda);
int lapwing_device_zlaset(char uplo, int m, int n, lapwing_complex_double alpha,
    lapwing_complex_double beta, lapwing_complex_double* a, int lda);

/* Rounds a matrix to single precision. */
int lapwing_dlag2s(int m, int n, const double* a, int lda, float* sa, int ldsa);
int lapwing_zlag2c(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa);
int lapwing_device_dlag2s(int m, int n, const double* a, int lda, float* sa, int ldsa);
int lapwing_device_zlag2c(int m, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa);

/* Widens a matrix to double precision. */
int lapwing_slag2d(int m, int n, const float* sa, int ldsa, double* a, int lda);
int lapwing_clag2z(int m, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda);
int lapwing_device_slag2d(int m, int n, const float* sa, int ldsa, double* a, int lda);
int lapwing_device_clag2z(int m, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda);

/* Rounds a triangle to single precision. */
int lapwing_dlat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa);
int lapwing_zlat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa);
int lapwing_device_dlat2s(char uplo, int n, const double* a, int lda, float* sa, int ldsa);
int lapwing_device_zlat2c(char uplo, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_float* sa, int ldsa);

/* Widens a triangle to double precision. */
int lapwing_slat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda);
int lapwing_clat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda);
int lapwing_device_slat2d(char uplo, int n, const float* sa, int ldsa, double* a, int lda);
int lapwing_device_clat2z(char uplo, int n, const lapwing_complex_float* sa, int ldsa,
    lapwing_complex_double* a, int lda);

/* Multiplies a matrix by cto / cfrom, even where that quotient would overflow or underflow. */
int lapwing_slascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda);
int lapwing_dlascl(char type, int kl, int ku, double cfrom, double cto, int m, int n, double* a,
    int lda);
int lapwing_clascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda);
int lapwing_zlascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda);
int lapwing_device_slascl(char type, int kl, int ku, float cfrom, float cto, int m, int n, float* a,
    int lda);
int lapwing_device_dlascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    double* a, int lda);
int lapwing_device_clascl(char type, int kl, int ku, float cfrom, float cto, int m, int n,
    lapwing_complex_float* a, int lda);
int lapwing_device_zlascl(char type, int kl, int ku, double cfrom, double cto, int m, int n,
    lapwing_complex_double* a, int lda);

/* Exchanges rows k1 to k2 with the rows that ipiv names. A device array must hold lda x n
 * entries. */
int lapwing_slaswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx);
int lapwing_dlaswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx);
int lapwing_claswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx);
int lapwing_zlaswp(int n, lapwing_complex_double* a, int lda, int k1, int k2, const int* ipiv,
    int incx);
int lapwing_device_slaswp(int n, float* a, int lda, int k1, int k2, const int* ipiv, int incx);
int lapwing_device_dlaswp(int n, double* a, int lda, int k1, int k2, const int* ipiv, int incx);
int lapwing_device_claswp(int n, lapwing_complex_float* a, int lda, int k1, int k2, const int* ipiv,
    int incx);
int lapwing_device_zlaswp(int n, lapwing_complex_double* a, int lda, int k1, int k2,
    const int* ipiv, int incx);

/* A norm of a general matrix, or the largest magnitude in it. */
int lapwing_slange(char norm, int m, int n, const float* a, int lda, float* result);
int lapwing_dlange(char norm, int m, int n, const double* a, int lda, double* result);
int lapwing_clange(char norm, int m, int n, const lapwing_complex_float* a, int lda, float* result);
int lapwing_zlange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result);
int lapwing_device_slange(char norm, int m, int n, const float* a, int lda, float* result);
int lapwing_device_dlange(char norm, int m, int n, const double* a, int lda, double* result);
int lapwing_device_clange(char norm, int m, int n, const lapwing_complex_float* a, int lda,
    float* result);
int lapwing_device_zlange(char norm, int m, int n, const lapwing_complex_double* a, int lda,
    double* result);

/* A norm of a symmetric matrix, or the largest magnitude in it. */
int lapwing_slansy(char norm, char uplo, int n, const float* a, int lda, float* result);
int lapwing_dlansy(char norm, char uplo, int n, const double* a, int lda, double* result);
int lapwing_clansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result);
int lapwing_zlansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result);
int lapwing_device_slansy(char norm, char uplo, int n, const float* a, int lda, float* result);
int lapwing_device_dlansy(char norm, char uplo, int n, const double* a, int lda, double* result);
int lapwing_device_clansy(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result);
int lapwing_device_zlansy(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result);

/* A norm of a Hermitian matrix, or the largest magnitude in it. */
int lapwing_clanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result);
int lapwing_zlanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result);
int lapwing_device_clanhe(char norm, char uplo, int n, const lapwing_complex_float* a, int lda,
    float* result);
int lapwing_device_zlanhe(char norm, char uplo, int n, const lapwing_complex_double* a, int lda,
    double* result);

/* ---- Band and packed matrices ---- */

/* LU factorization of a band matrix, with partial pivoting. */
int lapwing_sgbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv);
int lapwing_dgbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv);
int lapwing_cgbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab, int* ipiv);
int lapwing_zgbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab, int* ipiv);
int lapwing_device_sgbtrf(int m, int n, int kl, int ku, float* ab, int ldab, int* ipiv);
int lapwing_device_dgbtrf(int m, int n, int kl, int ku, double* ab, int ldab, int* ipiv);
int lapwing_device_cgbtrf(int m, int n, int kl, int ku, lapwing_complex_float* ab, int ldab,
    int* ipiv);
int lapwing_device_zgbtrf(int m, int n, int kl, int ku, lapwing_complex_double* ab, int ldab,
    int* ipiv);

/* Solves op(A) X = B with the factors from gbtrf. */
int lapwing_sgbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb);
int lapwing_dgbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb);
int lapwing_cgbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_float* ab,
    int ldab, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zgbtrs(char trans, int n, int kl, int ku, int nrhs, const lapwing_complex_double* ab,
    int ldab, const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_sgbtrs(char trans, int n, int kl, int ku, int nrhs, const float* ab, int ldab,
    const int* ipiv, float* b, int ldb);
int lapwing_device_dgbtrs(char trans, int n, int kl, int ku, int nrhs, const double* ab, int ldab,
    const int* ipiv, double* b, int ldb);
int lapwing_device_cgbtrs(char trans, int n, int kl, int ku, int nrhs,
    const lapwing_complex_float* ab, int ldab, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zgbtrs(char trans, int n, int kl, int ku, int nrhs,
    const lapwing_complex_double* ab, int ldab, const int* ipiv, lapwing_complex_double* b,
    int ldb);

/* Solves A X = B for a band matrix, by LU factorization with partial pivoting. */
int lapwing_sgbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb);
int lapwing_dgbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv, double* b,
    int ldb);
int lapwing_cgbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zgbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sgbsv(int n, int kl, int ku, int nrhs, float* ab, int ldab, int* ipiv, float* b,
    int ldb);
int lapwing_device_dgbsv(int n, int kl, int ku, int nrhs, double* ab, int ldab, int* ipiv,
    double* b, int ldb);
int lapwing_device_cgbsv(int n, int kl, int ku, int nrhs, lapwing_complex_float* ab, int ldab,
    int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zgbsv(int n, int kl, int ku, int nrhs, lapwing_complex_double* ab, int ldab,
    int* ipiv, lapwing_complex_double* b, int ldb);

/* Cholesky factorization of a positive definite band matrix. */
int lapwing_spbtrf(char uplo, int n, int kd, float* ab, int ldab);
int lapwing_dpbtrf(char uplo, int n, int kd, double* ab, int ldab);
int lapwing_cpbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab);
int lapwing_zpbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab);
int lapwing_device_spbtrf(char uplo, int n, int kd, float* ab, int ldab);
int lapwing_device_dpbtrf(char uplo, int n, int kd, double* ab, int ldab);
int lapwing_device_cpbtrf(char uplo, int n, int kd, lapwing_complex_float* ab, int ldab);
int lapwing_device_zpbtrf(char uplo, int n, int kd, lapwing_complex_double* ab, int ldab);

/* Solves A X = B with the factor from pbtrf. */
int lapwing_spbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b,
    int ldb);
int lapwing_dpbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb);
int lapwing_cpbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb);
int lapwing_zpbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb);
int lapwing_device_spbtrs(char uplo, int n, int kd, int nrhs, const float* ab, int ldab, float* b,
    int ldb);
int lapwing_device_dpbtrs(char uplo, int n, int kd, int nrhs, const double* ab, int ldab, double* b,
    int ldb);
int lapwing_device_cpbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* b, int ldb);
int lapwing_device_zpbtrs(char uplo, int n, int kd, int nrhs, const lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* b, int ldb);

/* Solves A X = B for a positive definite band matrix, by Cholesky factorization. */
int lapwing_spbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b, int ldb);
int lapwing_dpbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b, int ldb);
int lapwing_cpbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb);
int lapwing_zpbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb);
int lapwing_device_spbsv(char uplo, int n, int kd, int nrhs, float* ab, int ldab, float* b,
    int ldb);
int lapwing_device_dpbsv(char uplo, int n, int kd, int nrhs, double* ab, int ldab, double* b,
    int ldb);
int lapwing_device_cpbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_float* ab, int ldab,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zpbsv(char uplo, int n, int kd, int nrhs, lapwing_complex_double* ab, int ldab,
    lapwing_complex_double* b, int ldb);

/* Cholesky factorization of a positive definite matrix in packed storage. */
int lapwing_spptrf(char uplo, int n, float* ap);
int lapwing_dpptrf(char uplo, int n, double* ap);
int lapwing_cpptrf(char uplo, int n, lapwing_complex_float* ap);
int lapwing_zpptrf(char uplo, int n, lapwing_complex_double* ap);
int lapwing_device_spptrf(char uplo, int n, float* ap);
int lapwing_device_dpptrf(char uplo, int n, double* ap);
int lapwing_device_cpptrf(char uplo, int n, lapwing_complex_float* ap);
int lapwing_device_zpptrf(char uplo, int n, lapwing_complex_double* ap);

/* Solves A X = B with the packed factor from pptrf. */
int lapwing_spptrs(char uplo, int n, int nrhs, const float* ap, float* b, int ldb);
int lapwing_dpptrs(char uplo, int n, int nrhs, const double* ap, double* b, int ldb);
int lapwing_cpptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    lapwing_complex_float* b, int ldb);
int lapwing_zpptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    lapwing_complex_double* b, int ldb);
int lapwing_device_spptrs(char uplo, int n, int nrhs, const float* ap, float* b, int ldb);
int lapwing_device_dpptrs(char uplo, int n, int nrhs, const double* ap, double* b, int ldb);
int lapwing_device_cpptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zpptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    lapwing_complex_double* b, int ldb);

/* Solves A X = B for positive definite A in packed storage. */
int lapwing_sppsv(char uplo, int n, int nrhs, float* ap, float* b, int ldb);
int lapwing_dppsv(char uplo, int n, int nrhs, double* ap, double* b, int ldb);
int lapwing_cppsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, lapwing_complex_float* b,
    int ldb);
int lapwing_zppsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, lapwing_complex_double* b,
    int ldb);
int lapwing_device_sppsv(char uplo, int n, int nrhs, float* ap, float* b, int ldb);
int lapwing_device_dppsv(char uplo, int n, int nrhs, double* ap, double* b, int ldb);
int lapwing_device_cppsv(char uplo, int n, int nrhs, lapwing_complex_float* ap,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zppsv(char uplo, int n, int nrhs, lapwing_complex_double* ap,
    lapwing_complex_double* b, int ldb);

/* Inverts a positive definite matrix, given its packed factor from pptrf. */
int lapwing_spptri(char uplo, int n, float* ap);
int lapwing_dpptri(char uplo, int n, double* ap);
int lapwing_cpptri(char uplo, int n, lapwing_complex_float* ap);
int lapwing_zpptri(char uplo, int n, lapwing_complex_double* ap);
int lapwing_device_spptri(char uplo, int n, float* ap);
int lapwing_device_dpptri(char uplo, int n, double* ap);
int lapwing_device_cpptri(char uplo, int n, lapwing_complex_float* ap);
int lapwing_device_zpptri(char uplo, int n, lapwing_complex_double* ap);

/* ---- Batches ---- */

/* gemm for each of a batch of matrices, which lie side by side in each array. */
int lapwing_sgemm_batched(char transa, char transb, int m, int n, int k, float alpha,
    const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc, int batch);
int lapwing_dgemm_batched(char transa, char transb, int m, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc, int batch);
int lapwing_cgemm_batched(char transa, char transb, int m, int n, int k,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc, int batch);
int lapwing_zgemm_batched(char transa, char transb, int m, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc, int batch);
int lapwing_device_sgemm_batched(char transa, char transb, int m, int n, int k, float alpha,
    const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc, int batch);
int lapwing_device_dgemm_batched(char transa, char transb, int m, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc, int batch);
int lapwing_device_cgemm_batched(char transa, char transb, int m, int n, int k,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc, int batch);
int lapwing_device_zgemm_batched(char transa, char transb, int m, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc, int batch);

/* getrf for each of a batch of matrices. */
int lapwing_sgetrf_batched(int m, int n, float* a, int lda, int* ipiv, int* infos, int batch);
int lapwing_dgetrf_batched(int m, int n, double* a, int lda, int* ipiv, int* infos, int batch);
int lapwing_cgetrf_batched(int m, int n, lapwing_complex_float* a, int lda, int* ipiv, int* infos,
    int batch);
int lapwing_zgetrf_batched(int m, int n, lapwing_complex_double* a, int lda, int* ipiv, int* infos,
    int batch);
int lapwing_device_sgetrf_batched(int m, int n, float* a, int lda, int* ipiv, int* infos,
    int batch);
int lapwing_device_dgetrf_batched(int m, int n, double* a, int lda, int* ipiv, int* infos,
    int batch);
int lapwing_device_cgetrf_batched(int m, int n, lapwing_complex_float* a, int lda, int* ipiv,
    int* infos, int batch);
int lapwing_device_zgetrf_batched(int m, int n, lapwing_complex_double* a, int lda, int* ipiv,
    int* infos, int batch);

/* gesv for each of a batch of systems. */
int lapwing_sgesv_batched(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb,
    int* infos, int batch);
int lapwing_dgesv_batched(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb,
    int* infos, int batch);
int lapwing_cgesv_batched(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb, int* infos, int batch);
int lapwing_zgesv_batched(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb, int* infos, int batch);
int lapwing_device_sgesv_batched(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb,
    int* infos, int batch);
int lapwing_device_dgesv_batched(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb,
    int* infos, int batch);
int lapwing_device_cgesv_batched(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb, int* infos, int batch);
int lapwing_device_zgesv_batched(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb, int* infos, int batch);

/* potrf for each of a batch of matrices. */
int lapwing_spotrf_batched(char uplo, int n, float* a, int lda, int* infos, int batch);
int lapwing_dpotrf_batched(char uplo, int n, double* a, int lda, int* infos, int batch);
int lapwing_cpotrf_batched(char uplo, int n, lapwing_complex_float* a, int lda, int* infos,
    int batch);
int lapwing_zpotrf_batched(char uplo, int n, lapwing_complex_double* a, int lda, int* infos,
    int batch);
int lapwing_device_spotrf_batched(char uplo, int n, float* a, int lda, int* infos, int batch);
int lapwing_device_dpotrf_batched(char uplo, int n, double* a, int lda, int* infos, int batch);
int lapwing_device_cpotrf_batched(char uplo, int n, lapwing_complex_float* a, int lda, int* infos,
    int batch);
int lapwing_device_zpotrf_batched(char uplo, int n, lapwing_complex_double* a, int lda, int* infos,
    int batch);

/* posv for each of a batch of systems. */
int lapwing_sposv_batched(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb,
    int* infos, int batch);
int lapwing_dposv_batched(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb,
    int* infos, int batch);
int lapwing_cposv_batched(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* infos, int batch);
int lapwing_zposv_batched(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* infos, int batch);
int lapwing_device_sposv_batched(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb,
    int* infos, int batch);
int lapwing_device_dposv_batched(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb,
    int* infos, int batch);
int lapwing_device_cposv_batched(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* infos, int batch);
int lapwing_device_zposv_batched(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* infos, int batch);

/* syevd for each of a batch of symmetric or Hermitian matrices. */
int lapwing_ssyevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w, int* infos,
    int batch);
int lapwing_dsyevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w, int* infos,
    int batch);
int lapwing_cheevd_batched(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w,
    int* infos, int batch);
int lapwing_zheevd_batched(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w, int* infos, int batch);
int lapwing_device_ssyevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w,
    int* infos, int batch);
int lapwing_device_dsyevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w,
    int* infos, int batch);
int lapwing_device_cheevd_batched(char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    float* w, int* infos, int batch);
int lapwing_device_zheevd_batched(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w, int* infos, int batch);

/* gesdd for each of a batch of matrices; there is no jobz = 'O'. */
int lapwing_sgesdd_batched(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu,
    float* vt, int ldvt, int* infos, int batch);
int lapwing_dgesdd_batched(char jobz, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt, int* infos, int batch);
int lapwing_cgesdd_batched(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt, int* infos, int batch);
int lapwing_zgesdd_batched(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt, int* infos,
    int batch);
int lapwing_device_sgesdd_batched(char jobz, int m, int n, float* a, int lda, float* s, float* u,
    int ldu, float* vt, int ldvt, int* infos, int batch);
int lapwing_device_dgesdd_batched(char jobz, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt, int* infos, int batch);
int lapwing_device_cgesdd_batched(char jobz, int m, int n, lapwing_complex_float* a, int lda,
    float* s, lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt, int* infos,
    int batch);
int lapwing_device_zgesdd_batched(char jobz, int m, int n, lapwing_complex_double* a, int lda,
    double* s, lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt, int* infos,
    int batch);

/* ---- Level-3 BLAS ---- */

/* C = alpha op(A) op(B) + beta C. */
int lapwing_sgemm(char transa, char transb, int m, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_dgemm(char transa, char transb, int m, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_cgemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zgemm(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_sgemm(char transa, char transb, int m, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_device_dgemm(char transa, char transb, int m, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_device_cgemm(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_device_zgemm(char transa, char transb, int m, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);

/* C = alpha A B + beta C, or alpha B A + beta C, for symmetric A. */
int lapwing_ssymm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_dsymm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_csymm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zsymm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_ssymm(char side, char uplo, int m, int n, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_device_dsymm(char side, char uplo, int m, int n, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_device_csymm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_device_zsymm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);

/* C = alpha A B + beta C, or alpha B A + beta C, for Hermitian A. */
int lapwing_chemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zhemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_chemm(char side, char uplo, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_device_zhemm(char side, char uplo, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);

/* C = alpha op(A) op(A)^T + beta C, for symmetric C. */
int lapwing_ssyrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc);
int lapwing_dsyrk(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    double beta, double* c, int ldc);
int lapwing_csyrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc);
int lapwing_zsyrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);
int lapwing_device_ssyrk(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    float beta, float* c, int ldc);
int lapwing_device_dsyrk(char uplo, char trans, int n, int k, double alpha, const double* a,
    int lda, double beta, double* c, int ldc);
int lapwing_device_csyrk(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc);
int lapwing_device_zsyrk(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);

/* C = alpha op(A) op(A)^H + beta C, for Hermitian C. */
int lapwing_cherk(char uplo, char trans, int n, int k, float alpha, const lapwing_complex_float* a,
    int lda, float beta, lapwing_complex_float* c, int ldc);
int lapwing_zherk(char uplo, char trans, int n, int k, double alpha,
    const lapwing_complex_double* a, int lda, double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_cherk(char uplo, char trans, int n, int k, float alpha,
    const lapwing_complex_float* a, int lda, float beta, lapwing_complex_float* c, int ldc);
int lapwing_device_zherk(char uplo, char trans, int n, int k, double alpha,
    const lapwing_complex_double* a, int lda, double beta, lapwing_complex_double* c, int ldc);

/* C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, for symmetric C. */
int lapwing_ssyr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_dsyr2k(char uplo, char trans, int n, int k, double alpha, const double* a, int lda,
    const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_csyr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zsyr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_ssyr2k(char uplo, char trans, int n, int k, float alpha, const float* a, int lda,
    const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_device_dsyr2k(char uplo, char trans, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_device_csyr2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_device_zsyr2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);

/* C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, for Hermitian C. */
int lapwing_cher2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc);
int lapwing_zher2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc);
int lapwing_device_cher2k(char uplo, char trans, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb, float beta,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zher2k(char uplo, char trans, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb, double beta,
    lapwing_complex_double* c, int ldc);

/* B = alpha op(A) B, or alpha B op(A), for triangular A. */
int lapwing_strmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb);
int lapwing_dtrmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb);
int lapwing_ctrmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb);
int lapwing_ztrmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_strmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb);
int lapwing_device_dtrmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb);
int lapwing_device_ctrmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb);
int lapwing_device_ztrmm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* Solves op(A) X = alpha B, or X op(A) = alpha B, for triangular A. */
int lapwing_strsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb);
int lapwing_dtrsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb);
int lapwing_ctrsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb);
int lapwing_ztrsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_strsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float* a, int lda, float* b, int ldb);
int lapwing_device_dtrsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double* a, int lda, double* b, int ldb);
int lapwing_device_ctrsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb);
int lapwing_device_ztrsm(char side, char uplo, char transa, char diag, int m, int n,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* The same as gemm, and with gemm's accuracy. */
int lapwing_cgemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zgemm3m(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_cgemm3m(char transa, char transb, int m, int n, int k,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc);
int lapwing_device_zgemm3m(char transa, char transb, int m, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);

/* One triangle of C = alpha op(A) op(B) + beta C. */
int lapwing_sgemmt(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_dgemmt(char uplo, char transa, char transb, int n, int k, double alpha, const double* a,
    int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_cgemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zgemmt(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_sgemmt(char uplo, char transa, char transb, int n, int k, float alpha,
    const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_device_dgemmt(char uplo, char transa, char transb, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_device_cgemmt(char uplo, char transa, char transb, int n, int k,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc);
int lapwing_device_zgemmt(char uplo, char transa, char transb, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);

/* The same as gemmt. */
int lapwing_sgemmtr(char uplo, char transa, char transb, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_dgemmtr(char uplo, char transa, char transb, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_cgemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc);
int lapwing_zgemmtr(char uplo, char transa, char transb, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc);
int lapwing_device_sgemmtr(char uplo, char transa, char transb, int n, int k, float alpha,
    const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc);
int lapwing_device_dgemmtr(char uplo, char transa, char transb, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc);
int lapwing_device_cgemmtr(char uplo, char transa, char transb, int n, int k,
    lapwing_complex_float alpha, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float beta, lapwing_complex_float* c,
    int ldc);
int lapwing_device_zgemmtr(char uplo, char transa, char transb, int n, int k,
    lapwing_complex_double alpha, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double beta,
    lapwing_complex_double* c, int ldc);

/* ---- Cholesky factorization ---- */

/* Cholesky factorization of a positive definite matrix. */
int lapwing_spotrf(char uplo, int n, float* a, int lda);
int lapwing_dpotrf(char uplo, int n, double* a, int lda);
int lapwing_cpotrf(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_zpotrf(char uplo, int n, lapwing_complex_double* a, int lda);
int lapwing_device_spotrf(char uplo, int n, float* a, int lda);
int lapwing_device_dpotrf(char uplo, int n, double* a, int lda);
int lapwing_device_cpotrf(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_device_zpotrf(char uplo, int n, lapwing_complex_double* a, int lda);

/* Solves A X = B with the factor from potrf. */
int lapwing_spotrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb);
int lapwing_dpotrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb);
int lapwing_cpotrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zpotrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_spotrs(char uplo, int n, int nrhs, const float* a, int lda, float* b, int ldb);
int lapwing_device_dpotrs(char uplo, int n, int nrhs, const double* a, int lda, double* b, int ldb);
int lapwing_device_cpotrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zpotrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* Solves A X = B for positive definite A, by Cholesky factorization. */
int lapwing_sposv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_dposv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb);
int lapwing_cposv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sposv(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_device_dposv(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb);
int lapwing_device_cposv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* Cholesky factorization of a semidefinite matrix, with complete pivoting. */
int lapwing_spstrf(char uplo, int n, float* a, int lda, int* piv, int* rank, float tol);
int lapwing_dpstrf(char uplo, int n, double* a, int lda, int* piv, int* rank, double tol);
int lapwing_cpstrf(char uplo, int n, lapwing_complex_float* a, int lda, int* piv, int* rank,
    float tol);
int lapwing_zpstrf(char uplo, int n, lapwing_complex_double* a, int lda, int* piv, int* rank,
    double tol);
int lapwing_device_spstrf(char uplo, int n, float* a, int lda, int* piv, int* rank, float tol);
int lapwing_device_dpstrf(char uplo, int n, double* a, int lda, int* piv, int* rank, double tol);
int lapwing_device_cpstrf(char uplo, int n, lapwing_complex_float* a, int lda, int* piv, int* rank,
    float tol);
int lapwing_device_zpstrf(char uplo, int n, lapwing_complex_double* a, int lda, int* piv, int* rank,
    double tol);

/* ---- Eigenproblems in packed and band storage ---- */

/* As syev, for a matrix in packed storage. */
int lapwing_sspev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz);
int lapwing_dspev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz);
int lapwing_chpev(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz);
int lapwing_zhpev(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz);
int lapwing_device_sspev(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz);
int lapwing_device_dspev(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz);
int lapwing_device_chpev(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz);
int lapwing_device_zhpev(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz);

/* As syevd, for a matrix in packed storage. */
int lapwing_sspevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz);
int lapwing_dspevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz);
int lapwing_chpevd(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz);
int lapwing_zhpevd(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz);
int lapwing_device_sspevd(char jobz, char uplo, int n, float* ap, float* w, float* z, int ldz);
int lapwing_device_dspevd(char jobz, char uplo, int n, double* ap, double* w, double* z, int ldz);
int lapwing_device_chpevd(char jobz, char uplo, int n, lapwing_complex_float* ap, float* w,
    lapwing_complex_float* z, int ldz);
int lapwing_device_zhpevd(char jobz, char uplo, int n, lapwing_complex_double* ap, double* w,
    lapwing_complex_double* z, int ldz);

/* As syevx, for a matrix in packed storage. */
int lapwing_sspevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_dspevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_chpevx(char jobz, char range, char uplo, int n, lapwing_complex_float* ap, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz,
    int* ifail);
int lapwing_zhpevx(char jobz, char range, char uplo, int n, lapwing_complex_double* ap, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail);
int lapwing_device_sspevx(char jobz, char range, char uplo, int n, float* ap, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_device_dspevx(char jobz, char range, char uplo, int n, double* ap, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_device_chpevx(char jobz, char range, char uplo, int n, lapwing_complex_float* ap,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail);
int lapwing_device_zhpevx(char jobz, char range, char uplo, int n, lapwing_complex_double* ap,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail);

/* As sygv, for matrices in packed storage. */
int lapwing_sspgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz);
int lapwing_dspgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz);
int lapwing_chpgv(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhpgv(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_sspgv(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w,
    float* z, int ldz);
int lapwing_device_dspgv(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz);
int lapwing_device_chpgv(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhpgv(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz);

/* As sygvd, for matrices in packed storage. */
int lapwing_sspgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w, float* z,
    int ldz);
int lapwing_dspgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz);
int lapwing_chpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_sspgvd(int itype, char jobz, char uplo, int n, float* ap, float* bp, float* w,
    float* z, int ldz);
int lapwing_device_dspgvd(int itype, char jobz, char uplo, int n, double* ap, double* bp, double* w,
    double* z, int ldz);
int lapwing_device_chpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhpgvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double* w, lapwing_complex_double* z, int ldz);

/* As sygvx, for matrices in packed storage. */
int lapwing_sspgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail);
int lapwing_dspgvx(int itype, char jobz, char range, char uplo, int n, double* ap, double* bp,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail);
int lapwing_chpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* ap,
    lapwing_complex_float* bp, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_zhpgvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* ap,
    lapwing_complex_double* bp, double vl, double vu, int il, int iu, double abstol, int* m,
    double* w, lapwing_complex_double* z, int ldz, int* ifail);
int lapwing_device_sspgvx(int itype, char jobz, char range, char uplo, int n, float* ap, float* bp,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail);
int lapwing_device_dspgvx(int itype, char jobz, char range, char uplo, int n, double* ap,
    double* bp, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail);
int lapwing_device_chpgvx(int itype, char jobz, char range, char uplo, int n,
    lapwing_complex_float* ap, lapwing_complex_float* bp, float vl, float vu, int il, int iu,
    float abstol, int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zhpgvx(int itype, char jobz, char range, char uplo, int n,
    lapwing_complex_double* ap, lapwing_complex_double* bp, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail);

/* As syev, for a band matrix. */
int lapwing_ssbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz);
int lapwing_dsbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz);
int lapwing_chbev(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhbev(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_ssbev(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_device_dsbev(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz);
int lapwing_device_chbev(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhbev(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);

/* As syevd, for a band matrix. */
int lapwing_ssbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w, float* z,
    int ldz);
int lapwing_dsbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w, double* z,
    int ldz);
int lapwing_chbevd(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhbevd(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_ssbevd(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_device_dsbevd(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz);
int lapwing_device_chbevd(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhbevd(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);

/* As syevx, for a band matrix; Q is the matrix that reduces it to tridiagonal form. */
int lapwing_ssbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab, float* q,
    int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail);
int lapwing_dsbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab, double* q,
    int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z,
    int ldz, int* ifail);
int lapwing_chbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, lapwing_complex_float* q, int ldq, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_zhbevx(char jobz, char range, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, lapwing_complex_double* q, int ldq, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail);
int lapwing_device_ssbevx(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail);
int lapwing_device_dsbevx(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail);
int lapwing_device_chbevx(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_float* ab, int ldab, lapwing_complex_float* q, int ldq, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zhbevx(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_double* ab, int ldab, lapwing_complex_double* q, int ldq, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail);

/* ---- Condition numbers ---- */

/* Estimates the reciprocal condition number, given the norm and the factors from getrf. */
int lapwing_sgecon(char norm, int n, const float* a, int lda, float anorm, float* rcond);
int lapwing_dgecon(char norm, int n, const double* a, int lda, double anorm, double* rcond);
int lapwing_cgecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond);
int lapwing_zgecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond);
int lapwing_device_sgecon(char norm, int n, const float* a, int lda, float anorm, float* rcond);
int lapwing_device_dgecon(char norm, int n, const double* a, int lda, double anorm, double* rcond);
int lapwing_device_cgecon(char norm, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond);
int lapwing_device_zgecon(char norm, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond);

/* Estimates the reciprocal condition number, given the 1-norm and the factor from potrf. */
int lapwing_spocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond);
int lapwing_dpocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond);
int lapwing_cpocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond);
int lapwing_zpocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond);
int lapwing_device_spocon(char uplo, int n, const float* a, int lda, float anorm, float* rcond);
int lapwing_device_dpocon(char uplo, int n, const double* a, int lda, double anorm, double* rcond);
int lapwing_device_cpocon(char uplo, int n, const lapwing_complex_float* a, int lda, float anorm,
    float* rcond);
int lapwing_device_zpocon(char uplo, int n, const lapwing_complex_double* a, int lda, double anorm,
    double* rcond);

/* Estimates the reciprocal condition number of a triangular matrix. */
int lapwing_strcon(char norm, char uplo, char diag, int n, const float* a, int lda, float* rcond);
int lapwing_dtrcon(char norm, char uplo, char diag, int n, const double* a, int lda, double* rcond);
int lapwing_ctrcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a, int lda,
    float* rcond);
int lapwing_ztrcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a, int lda,
    double* rcond);
int lapwing_device_strcon(char norm, char uplo, char diag, int n, const float* a, int lda,
    float* rcond);
int lapwing_device_dtrcon(char norm, char uplo, char diag, int n, const double* a, int lda,
    double* rcond);
int lapwing_device_ctrcon(char norm, char uplo, char diag, int n, const lapwing_complex_float* a,
    int lda, float* rcond);
int lapwing_device_ztrcon(char norm, char uplo, char diag, int n, const lapwing_complex_double* a,
    int lda, double* rcond);

/* ---- Expert drivers and refinement ---- */

/* Solves op(A) X = B by LU factorization, with equilibration, refinement and error bounds. */
int lapwing_sgesvx(char fact, char trans, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    int* ipiv, char* equed, float* r, float* c, float* b, int ldb, float* x, int ldx, float* rcond,
    float* ferr, float* berr, float* rpivot);
int lapwing_dgesvx(char fact, char trans, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    int* ipiv, char* equed, double* r, double* c, double* b, int ldb, double* x, int ldx,
    double* rcond, double* ferr, double* berr, double* rpivot);
int lapwing_cgesvx(char fact, char trans, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, char* equed, float* r, float* c,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr,
    float* berr, float* rpivot);
int lapwing_zgesvx(char fact, char trans, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, char* equed, double* r, double* c,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, double* rcond,
    double* ferr, double* berr, double* rpivot);
int lapwing_device_sgesvx(char fact, char trans, int n, int nrhs, float* a, int lda, float* af,
    int ldaf, int* ipiv, char* equed, float* r, float* c, float* b, int ldb, float* x, int ldx,
    float* rcond, float* ferr, float* berr, float* rpivot);
int lapwing_device_dgesvx(char fact, char trans, int n, int nrhs, double* a, int lda, double* af,
    int ldaf, int* ipiv, char* equed, double* r, double* c, double* b, int ldb, double* x, int ldx,
    double* rcond, double* ferr, double* berr, double* rpivot);
int lapwing_device_cgesvx(char fact, char trans, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, char* equed, float* r, float* c,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr,
    float* berr, float* rpivot);
int lapwing_device_zgesvx(char fact, char trans, int n, int nrhs, lapwing_complex_double* a,
    int lda, lapwing_complex_double* af, int ldaf, int* ipiv, char* equed, double* r, double* c,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, double* rcond,
    double* ferr, double* berr, double* rpivot);

/* Refines a solution from the factors of getrf, and bounds its errors. */
int lapwing_sgerfs(char trans, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr);
int lapwing_dgerfs(char trans, int n, int nrhs, const double* a, int lda, const double* af,
    int ldaf, const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr,
    double* berr);
int lapwing_cgerfs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_zgerfs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);
int lapwing_device_sgerfs(char trans, int n, int nrhs, const float* a, int lda, const float* af,
    int ldaf, const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr,
    float* berr);
int lapwing_device_dgerfs(char trans, int n, int nrhs, const double* a, int lda, const double* af,
    int ldaf, const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr,
    double* berr);
int lapwing_device_cgerfs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_device_zgerfs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);

/* Solves A X = B for positive definite A, with equilibration, refinement and error bounds. */
int lapwing_sposvx(char fact, char uplo, int n, int nrhs, float* a, int lda, float* af, int ldaf,
    char* equed, float* s, float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr);
int lapwing_dposvx(char fact, char uplo, int n, int nrhs, double* a, int lda, double* af, int ldaf,
    char* equed, double* s, double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr);
int lapwing_cposvx(char fact, char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, char* equed, float* s, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_zposvx(char fact, char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, char* equed, double* s, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);
int lapwing_device_sposvx(char fact, char uplo, int n, int nrhs, float* a, int lda, float* af,
    int ldaf, char* equed, float* s, float* b, int ldb, float* x, int ldx, float* rcond,
    float* ferr, float* berr);
int lapwing_device_dposvx(char fact, char uplo, int n, int nrhs, double* a, int lda, double* af,
    int ldaf, char* equed, double* s, double* b, int ldb, double* x, int ldx, double* rcond,
    double* ferr, double* berr);
int lapwing_device_cposvx(char fact, char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, char* equed, float* s, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_device_zposvx(char fact, char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, char* equed, double* s, lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);

/* Refines a solution from the factor of potrf, and bounds its errors. */
int lapwing_sporfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const float* b, int ldb, float* x, int ldx, float* ferr, float* berr);
int lapwing_dporfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const double* b, int ldb, double* x, int ldx, double* ferr, double* berr);
int lapwing_cporfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_zporfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* ferr, double* berr);
int lapwing_device_sporfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af,
    int ldaf, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr);
int lapwing_device_dporfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af,
    int ldaf, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr);
int lapwing_device_cporfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_device_zporfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* ferr, double* berr);

/* Solves A X = B for symmetric A, with refinement and error bounds. */
int lapwing_ssysvx(char fact, char uplo, int n, int nrhs, const float* a, int lda, float* af,
    int ldaf, int* ipiv, const float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr);
int lapwing_dsysvx(char fact, char uplo, int n, int nrhs, const double* a, int lda, double* af,
    int ldaf, int* ipiv, const double* b, int ldb, double* x, int ldx, double* rcond, double* ferr,
    double* berr);
int lapwing_csysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_zsysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);
int lapwing_device_ssysvx(char fact, char uplo, int n, int nrhs, const float* a, int lda, float* af,
    int ldaf, int* ipiv, const float* b, int ldb, float* x, int ldx, float* rcond, float* ferr,
    float* berr);
int lapwing_device_dsysvx(char fact, char uplo, int n, int nrhs, const double* a, int lda,
    double* af, int ldaf, int* ipiv, const double* b, int ldb, double* x, int ldx, double* rcond,
    double* ferr, double* berr);
int lapwing_device_csysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_device_zsysvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);

/* Refines a solution from the factors of sytrf, and bounds its errors. */
int lapwing_ssyrfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af, int ldaf,
    const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr, float* berr);
int lapwing_dsyrfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af, int ldaf,
    const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr, double* berr);
int lapwing_csyrfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_zsyrfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);
int lapwing_device_ssyrfs(char uplo, int n, int nrhs, const float* a, int lda, const float* af,
    int ldaf, const int* ipiv, const float* b, int ldb, float* x, int ldx, float* ferr,
    float* berr);
int lapwing_device_dsyrfs(char uplo, int n, int nrhs, const double* a, int lda, const double* af,
    int ldaf, const int* ipiv, const double* b, int ldb, double* x, int ldx, double* ferr,
    double* berr);
int lapwing_device_csyrfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_device_zsyrfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);

/* Solves A X = B for Hermitian A, with refinement and error bounds. */
int lapwing_chesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_zhesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);
int lapwing_device_chesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* af, int ldaf, int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* rcond, float* ferr, float* berr);
int lapwing_device_zhesvx(char fact, char uplo, int n, int nrhs, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* af, int ldaf, int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* rcond, double* ferr, double* berr);

/* Refines a solution from the factors of hetrf, and bounds its errors. */
int lapwing_cherfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_zherfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);
int lapwing_device_cherfs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* af, int ldaf, const int* ipiv, const lapwing_complex_float* b,
    int ldb, lapwing_complex_float* x, int ldx, float* ferr, float* berr);
int lapwing_device_zherfs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* af, int ldaf, const int* ipiv, const lapwing_complex_double* b,
    int ldb, lapwing_complex_double* x, int ldx, double* ferr, double* berr);

/* ---- Symmetric and Hermitian indefinite systems ---- */

/* Bunch-Kaufman factorization of a symmetric matrix. */
int lapwing_ssytrf(char uplo, int n, float* a, int lda, int* ipiv);
int lapwing_dsytrf(char uplo, int n, double* a, int lda, int* ipiv);
int lapwing_csytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_zsytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);
int lapwing_device_ssytrf(char uplo, int n, float* a, int lda, int* ipiv);
int lapwing_device_dsytrf(char uplo, int n, double* a, int lda, int* ipiv);
int lapwing_device_csytrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_device_zsytrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);

/* Solves A X = B with the factors from sytrf. */
int lapwing_ssytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb);
int lapwing_dsytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv, double* b,
    int ldb);
int lapwing_csytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zsytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_ssytrs(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb);
int lapwing_device_dsytrs(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb);
int lapwing_device_csytrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsytrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for symmetric A, by Bunch-Kaufman factorization. */
int lapwing_ssysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb);
int lapwing_dsysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb);
int lapwing_csysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zsysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_ssysv(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b,
    int ldb);
int lapwing_device_dsysv(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b,
    int ldb);
int lapwing_device_csysv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zsysv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);

/* Bunch-Kaufman factorization of a Hermitian matrix. */
int lapwing_chetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_zhetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);
int lapwing_device_chetrf(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_device_zhetrf(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);

/* Solves A X = B with the factors from hetrf. */
int lapwing_chetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zhetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_chetrs(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhetrs(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for Hermitian A, by Bunch-Kaufman factorization. */
int lapwing_chesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zhesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_chesv(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zhesv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);

/* Inverts a symmetric matrix, given the factors from sytrf. */
int lapwing_ssytri(char uplo, int n, float* a, int lda, const int* ipiv);
int lapwing_dsytri(char uplo, int n, double* a, int lda, const int* ipiv);
int lapwing_csytri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_zsytri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);
int lapwing_device_ssytri(char uplo, int n, float* a, int lda, const int* ipiv);
int lapwing_device_dsytri(char uplo, int n, double* a, int lda, const int* ipiv);
int lapwing_device_csytri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_device_zsytri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);

/* The same as sytri. */
int lapwing_ssytri2(char uplo, int n, float* a, int lda, const int* ipiv);
int lapwing_dsytri2(char uplo, int n, double* a, int lda, const int* ipiv);
int lapwing_csytri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_zsytri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);
int lapwing_device_ssytri2(char uplo, int n, float* a, int lda, const int* ipiv);
int lapwing_device_dsytri2(char uplo, int n, double* a, int lda, const int* ipiv);
int lapwing_device_csytri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_device_zsytri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);

/* Estimates the reciprocal condition number, given the 1-norm and the factors from sytrf. */
int lapwing_ssycon(char uplo, int n, const float* a, int lda, const int* ipiv, float anorm,
    float* rcond);
int lapwing_dsycon(char uplo, int n, const double* a, int lda, const int* ipiv, double anorm,
    double* rcond);
int lapwing_csycon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond);
int lapwing_zsycon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond);
int lapwing_device_ssycon(char uplo, int n, const float* a, int lda, const int* ipiv, float anorm,
    float* rcond);
int lapwing_device_dsycon(char uplo, int n, const double* a, int lda, const int* ipiv, double anorm,
    double* rcond);
int lapwing_device_csycon(char uplo, int n, const lapwing_complex_float* a, int lda,
    const int* ipiv, float anorm, float* rcond);
int lapwing_device_zsycon(char uplo, int n, const lapwing_complex_double* a, int lda,
    const int* ipiv, double anorm, double* rcond);

/* Inverts a Hermitian matrix, given the factors from hetrf. */
int lapwing_chetri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_zhetri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);
int lapwing_device_chetri(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_device_zhetri(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);

/* The same as hetri. */
int lapwing_chetri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_zhetri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);
int lapwing_device_chetri2(char uplo, int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_device_zhetri2(char uplo, int n, lapwing_complex_double* a, int lda, const int* ipiv);

/* Estimates the reciprocal condition number, given the 1-norm and the factors from hetrf. */
int lapwing_checon(char uplo, int n, const lapwing_complex_float* a, int lda, const int* ipiv,
    float anorm, float* rcond);
int lapwing_zhecon(char uplo, int n, const lapwing_complex_double* a, int lda, const int* ipiv,
    double anorm, double* rcond);
int lapwing_device_checon(char uplo, int n, const lapwing_complex_float* a, int lda,
    const int* ipiv, float anorm, float* rcond);
int lapwing_device_zhecon(char uplo, int n, const lapwing_complex_double* a, int lda,
    const int* ipiv, double anorm, double* rcond);

/* ---- Indefinite systems in packed storage ---- */

/* Bunch-Kaufman factorization of a symmetric matrix in packed storage. */
int lapwing_ssptrf(char uplo, int n, float* ap, int* ipiv);
int lapwing_dsptrf(char uplo, int n, double* ap, int* ipiv);
int lapwing_csptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv);
int lapwing_zsptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv);
int lapwing_device_ssptrf(char uplo, int n, float* ap, int* ipiv);
int lapwing_device_dsptrf(char uplo, int n, double* ap, int* ipiv);
int lapwing_device_csptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv);
int lapwing_device_zsptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv);

/* Solves A X = B with the factors from sptrf. */
int lapwing_ssptrs(char uplo, int n, int nrhs, const float* ap, const int* ipiv, float* b, int ldb);
int lapwing_dsptrs(char uplo, int n, int nrhs, const double* ap, const int* ipiv, double* b,
    int ldb);
int lapwing_csptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zsptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_ssptrs(char uplo, int n, int nrhs, const float* ap, const int* ipiv, float* b,
    int ldb);
int lapwing_device_dsptrs(char uplo, int n, int nrhs, const double* ap, const int* ipiv, double* b,
    int ldb);
int lapwing_device_csptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for symmetric A in packed storage. */
int lapwing_sspsv(char uplo, int n, int nrhs, float* ap, int* ipiv, float* b, int ldb);
int lapwing_dspsv(char uplo, int n, int nrhs, double* ap, int* ipiv, double* b, int ldb);
int lapwing_cspsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zspsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sspsv(char uplo, int n, int nrhs, float* ap, int* ipiv, float* b, int ldb);
int lapwing_device_dspsv(char uplo, int n, int nrhs, double* ap, int* ipiv, double* b, int ldb);
int lapwing_device_cspsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zspsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb);

/* Inverts a symmetric matrix, given its packed factors from sptrf. */
int lapwing_ssptri(char uplo, int n, float* ap, const int* ipiv);
int lapwing_dsptri(char uplo, int n, double* ap, const int* ipiv);
int lapwing_csptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv);
int lapwing_zsptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv);
int lapwing_device_ssptri(char uplo, int n, float* ap, const int* ipiv);
int lapwing_device_dsptri(char uplo, int n, double* ap, const int* ipiv);
int lapwing_device_csptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv);
int lapwing_device_zsptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv);

/* Bunch-Kaufman factorization of a Hermitian matrix in packed storage. */
int lapwing_chptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv);
int lapwing_zhptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv);
int lapwing_device_chptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv);
int lapwing_device_zhptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv);

/* Solves A X = B with the factors from hptrf. */
int lapwing_chptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zhptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_chptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for Hermitian A in packed storage. */
int lapwing_chpsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zhpsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_chpsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zhpsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb);

/* Inverts a Hermitian matrix, given its packed factors from hptrf. */
int lapwing_chptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv);
int lapwing_zhptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv);
int lapwing_device_chptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv);
int lapwing_device_zhptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv);

/* ---- Indefinite systems with rook pivoting ---- */

/* Factorization of a symmetric matrix, with rook pivoting. */
int lapwing_ssytrf_rook(char uplo, int n, float* a, int lda, int* ipiv);
int lapwing_dsytrf_rook(char uplo, int n, double* a, int lda, int* ipiv);
int lapwing_csytrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_zsytrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);
int lapwing_device_ssytrf_rook(char uplo, int n, float* a, int lda, int* ipiv);
int lapwing_device_dsytrf_rook(char uplo, int n, double* a, int lda, int* ipiv);
int lapwing_device_csytrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_device_zsytrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);

/* Solves A X = B with the factors from sytrf_rook. */
int lapwing_ssytrs_rook(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb);
int lapwing_dsytrs_rook(char uplo, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb);
int lapwing_csytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zsytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_ssytrs_rook(char uplo, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb);
int lapwing_device_dsytrs_rook(char uplo, int n, int nrhs, const double* a, int lda,
    const int* ipiv, double* b, int ldb);
int lapwing_device_csytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsytrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for symmetric A, with rook pivoting. */
int lapwing_ssysv_rook(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb);
int lapwing_dsysv_rook(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b,
    int ldb);
int lapwing_csysv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zsysv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_ssysv_rook(char uplo, int n, int nrhs, float* a, int lda, int* ipiv, float* b,
    int ldb);
int lapwing_device_dsysv_rook(char uplo, int n, int nrhs, double* a, int lda, int* ipiv, double* b,
    int ldb);
int lapwing_device_csysv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsysv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    int* ipiv, lapwing_complex_double* b, int ldb);

/* As sytrf_rook, with a true triangular factor, and D's off-diagonal in e. */
int lapwing_ssytrf_rk(char uplo, int n, float* a, int lda, float* e, int* ipiv);
int lapwing_dsytrf_rk(char uplo, int n, double* a, int lda, double* e, int* ipiv);
int lapwing_csytrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv);
int lapwing_zsytrf_rk(char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv);
int lapwing_device_ssytrf_rk(char uplo, int n, float* a, int lda, float* e, int* ipiv);
int lapwing_device_dsytrf_rk(char uplo, int n, double* a, int lda, double* e, int* ipiv);
int lapwing_device_csytrf_rk(char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv);
int lapwing_device_zsytrf_rk(char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv);

/* Solves A X = B with the factors from sytrf_rk. */
int lapwing_ssytrs_3(char uplo, int n, int nrhs, const float* a, int lda, const float* e,
    const int* ipiv, float* b, int ldb);
int lapwing_dsytrs_3(char uplo, int n, int nrhs, const double* a, int lda, const double* e,
    const int* ipiv, double* b, int ldb);
int lapwing_csytrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zsytrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_ssytrs_3(char uplo, int n, int nrhs, const float* a, int lda, const float* e,
    const int* ipiv, float* b, int ldb);
int lapwing_device_dsytrs_3(char uplo, int n, int nrhs, const double* a, int lda, const double* e,
    const int* ipiv, double* b, int ldb);
int lapwing_device_csytrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsytrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for symmetric A, by sytrf_rk. */
int lapwing_ssysv_rk(char uplo, int n, int nrhs, float* a, int lda, float* e, int* ipiv, float* b,
    int ldb);
int lapwing_dsysv_rk(char uplo, int n, int nrhs, double* a, int lda, double* e, int* ipiv,
    double* b, int ldb);
int lapwing_csysv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zsysv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_ssysv_rk(char uplo, int n, int nrhs, float* a, int lda, float* e, int* ipiv,
    float* b, int ldb);
int lapwing_device_dsysv_rk(char uplo, int n, int nrhs, double* a, int lda, double* e, int* ipiv,
    double* b, int ldb);
int lapwing_device_csysv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zsysv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb);

/* Factorization of a Hermitian matrix, with rook pivoting. */
int lapwing_chetrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_zhetrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);
int lapwing_device_chetrf_rook(char uplo, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_device_zhetrf_rook(char uplo, int n, lapwing_complex_double* a, int lda, int* ipiv);

/* Solves A X = B with the factors from hetrf_rook. */
int lapwing_chetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zhetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_chetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhetrs_rook(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for Hermitian A, with rook pivoting. */
int lapwing_chesv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zhesv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_chesv_rook(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhesv_rook(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    int* ipiv, lapwing_complex_double* b, int ldb);

/* As hetrf_rook, with a true triangular factor, and D's off-diagonal in e. */
int lapwing_chetrf_rk(char uplo, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* e,
    int* ipiv);
int lapwing_zhetrf_rk(char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv);
int lapwing_device_chetrf_rk(char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv);
int lapwing_device_zhetrf_rk(char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv);

/* Solves A X = B with the factors from hetrf_rk. */
int lapwing_chetrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zhetrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_chetrs_3(char uplo, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* e, const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhetrs_3(char uplo, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* e, const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B for Hermitian A, by hetrf_rk. */
int lapwing_chesv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zhesv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_chesv_rk(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* e, int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zhesv_rk(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* e, int* ipiv, lapwing_complex_double* b, int ldb);

/* ---- Inverses and triangular systems ---- */

/* Inverts a matrix, given its factors from getrf. */
int lapwing_sgetri(int n, float* a, int lda, const int* ipiv);
int lapwing_dgetri(int n, double* a, int lda, const int* ipiv);
int lapwing_cgetri(int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_zgetri(int n, lapwing_complex_double* a, int lda, const int* ipiv);
int lapwing_device_sgetri(int n, float* a, int lda, const int* ipiv);
int lapwing_device_dgetri(int n, double* a, int lda, const int* ipiv);
int lapwing_device_cgetri(int n, lapwing_complex_float* a, int lda, const int* ipiv);
int lapwing_device_zgetri(int n, lapwing_complex_double* a, int lda, const int* ipiv);

/* Inverts a positive definite matrix, given its factor from potrf. */
int lapwing_spotri(char uplo, int n, float* a, int lda);
int lapwing_dpotri(char uplo, int n, double* a, int lda);
int lapwing_cpotri(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_zpotri(char uplo, int n, lapwing_complex_double* a, int lda);
int lapwing_device_spotri(char uplo, int n, float* a, int lda);
int lapwing_device_dpotri(char uplo, int n, double* a, int lda);
int lapwing_device_cpotri(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_device_zpotri(char uplo, int n, lapwing_complex_double* a, int lda);

/* Inverts a triangular matrix. */
int lapwing_strtri(char uplo, char diag, int n, float* a, int lda);
int lapwing_dtrtri(char uplo, char diag, int n, double* a, int lda);
int lapwing_ctrtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda);
int lapwing_ztrtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda);
int lapwing_device_strtri(char uplo, char diag, int n, float* a, int lda);
int lapwing_device_dtrtri(char uplo, char diag, int n, double* a, int lda);
int lapwing_device_ctrtri(char uplo, char diag, int n, lapwing_complex_float* a, int lda);
int lapwing_device_ztrtri(char uplo, char diag, int n, lapwing_complex_double* a, int lda);

/* Replaces a triangular matrix by its triangle of U U^H, or of L^H L. */
int lapwing_slauum(char uplo, int n, float* a, int lda);
int lapwing_dlauum(char uplo, int n, double* a, int lda);
int lapwing_clauum(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_zlauum(char uplo, int n, lapwing_complex_double* a, int lda);
int lapwing_device_slauum(char uplo, int n, float* a, int lda);
int lapwing_device_dlauum(char uplo, int n, double* a, int lda);
int lapwing_device_clauum(char uplo, int n, lapwing_complex_float* a, int lda);
int lapwing_device_zlauum(char uplo, int n, lapwing_complex_double* a, int lda);

/* Solves op(A) X = B for triangular A, unless A is singular. */
int lapwing_strtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a, int lda,
    float* b, int ldb);
int lapwing_dtrtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a, int lda,
    double* b, int ldb);
int lapwing_ctrtrs(char uplo, char trans, char diag, int n, int nrhs,
    const lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb);
int lapwing_ztrtrs(char uplo, char trans, char diag, int n, int nrhs,
    const lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb);
int lapwing_device_strtrs(char uplo, char trans, char diag, int n, int nrhs, const float* a,
    int lda, float* b, int ldb);
int lapwing_device_dtrtrs(char uplo, char trans, char diag, int n, int nrhs, const double* a,
    int lda, double* b, int ldb);
int lapwing_device_ctrtrs(char uplo, char trans, char diag, int n, int nrhs,
    const lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb);
int lapwing_device_ztrtrs(char uplo, char trans, char diag, int n, int nrhs,
    const lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb);

/* ---- Singular values to high relative accuracy ---- */

/* The SVD of a tall or square matrix by Jacobi's method; A becomes U. */
int lapwing_sgesvj(char joba, char jobu, char jobv, int m, int n, float* a, int lda, float* sva,
    int mv, float* v, int ldv, float* stat);
int lapwing_dgesvj(char joba, char jobu, char jobv, int m, int n, double* a, int lda, double* sva,
    int mv, double* v, int ldv, double* stat);
int lapwing_cgesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_float* a, int lda,
    float* sva, int mv, lapwing_complex_float* v, int ldv, float* stat);
int lapwing_zgesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_double* a,
    int lda, double* sva, int mv, lapwing_complex_double* v, int ldv, double* stat);
int lapwing_device_sgesvj(char joba, char jobu, char jobv, int m, int n, float* a, int lda,
    float* sva, int mv, float* v, int ldv, float* stat);
int lapwing_device_dgesvj(char joba, char jobu, char jobv, int m, int n, double* a, int lda,
    double* sva, int mv, double* v, int ldv, double* stat);
int lapwing_device_cgesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_float* a,
    int lda, float* sva, int mv, lapwing_complex_float* v, int ldv, float* stat);
int lapwing_device_zgesvj(char joba, char jobu, char jobv, int m, int n, lapwing_complex_double* a,
    int lda, double* sva, int mv, lapwing_complex_double* v, int ldv, double* stat);

/* The SVD of a tall or square matrix by Jacobi's method after a QR factorization. */
int lapwing_sgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    float* a, int lda, float* sva, float* u, int ldu, float* v, int ldv, float* stat, int* istat);
int lapwing_dgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    double* a, int lda, double* sva, double* u, int ldu, double* v, int ldv, double* stat,
    int* istat);
int lapwing_cgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_float* a, int lda, float* sva, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* v, int ldv, float* stat, int* istat);
int lapwing_zgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m, int n,
    lapwing_complex_double* a, int lda, double* sva, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* v, int ldv, double* stat, int* istat);
int lapwing_device_sgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m,
    int n, float* a, int lda, float* sva, float* u, int ldu, float* v, int ldv, float* stat,
    int* istat);
int lapwing_device_dgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m,
    int n, double* a, int lda, double* sva, double* u, int ldu, double* v, int ldv, double* stat,
    int* istat);
int lapwing_device_cgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m,
    int n, lapwing_complex_float* a, int lda, float* sva, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* v, int ldv, float* stat, int* istat);
int lapwing_device_zgejsv(char joba, char jobu, char jobv, char jobr, char jobt, char jobp, int m,
    int n, lapwing_complex_double* a, int lda, double* sva, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* v, int ldv, double* stat, int* istat);

/* ---- LU factorization ---- */

/* LU factorization with partial pivoting. */
int lapwing_sgetrf(int m, int n, float* a, int lda, int* ipiv);
int lapwing_dgetrf(int m, int n, double* a, int lda, int* ipiv);
int lapwing_cgetrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_zgetrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv);
int lapwing_device_sgetrf(int m, int n, float* a, int lda, int* ipiv);
int lapwing_device_dgetrf(int m, int n, double* a, int lda, int* ipiv);
int lapwing_device_cgetrf(int m, int n, lapwing_complex_float* a, int lda, int* ipiv);
int lapwing_device_zgetrf(int m, int n, lapwing_complex_double* a, int lda, int* ipiv);

/* Solves op(A) X = B with the factors from getrf. */
int lapwing_sgetrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv, float* b,
    int ldb);
int lapwing_dgetrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb);
int lapwing_cgetrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_zgetrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);
int lapwing_device_sgetrs(char trans, int n, int nrhs, const float* a, int lda, const int* ipiv,
    float* b, int ldb);
int lapwing_device_dgetrs(char trans, int n, int nrhs, const double* a, int lda, const int* ipiv,
    double* b, int ldb);
int lapwing_device_cgetrs(char trans, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const int* ipiv, lapwing_complex_float* b, int ldb);
int lapwing_device_zgetrs(char trans, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const int* ipiv, lapwing_complex_double* b, int ldb);

/* Solves A X = B by LU factorization with partial pivoting. */
int lapwing_sgesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb);
int lapwing_dgesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb);
int lapwing_cgesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_zgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sgesv(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb);
int lapwing_device_dgesv(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb);
int lapwing_device_cgesv(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb);

/* ---- Level-2 BLAS ---- */

/* y = alpha op(A) x + beta y. */
int lapwing_sgemv(char trans, int m, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy);
int lapwing_dgemv(char trans, int m, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy);
int lapwing_cgemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy);
int lapwing_zgemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy);
int lapwing_device_sgemv(char trans, int m, int n, float alpha, const float* a, int lda,
    const float* x, int incx, float beta, float* y, int incy);
int lapwing_device_dgemv(char trans, int m, int n, double alpha, const double* a, int lda,
    const double* x, int incx, double beta, double* y, int incy);
int lapwing_device_cgemv(char trans, int m, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy);
int lapwing_device_zgemv(char trans, int m, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy);

/* y = alpha A x + beta y, for symmetric or Hermitian A. */
int lapwing_ssymv(char uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
    float beta, float* y, int incy);
int lapwing_dsymv(char uplo, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy);
int lapwing_chemv(char uplo, int n, lapwing_complex_float alpha, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* x, int incx, lapwing_complex_float beta,
    lapwing_complex_float* y, int incy);
int lapwing_zhemv(char uplo, int n, lapwing_complex_double alpha, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* x, int incx, lapwing_complex_double beta,
    lapwing_complex_double* y, int incy);
int lapwing_device_ssymv(char uplo, int n, float alpha, const float* a, int lda, const float* x,
    int incx, float beta, float* y, int incy);
int lapwing_device_dsymv(char uplo, int n, double alpha, const double* a, int lda, const double* x,
    int incx, double beta, double* y, int incy);
int lapwing_device_chemv(char uplo, int n, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* x, int incx,
    lapwing_complex_float beta, lapwing_complex_float* y, int incy);
int lapwing_device_zhemv(char uplo, int n, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* x, int incx,
    lapwing_complex_double beta, lapwing_complex_double* y, int incy);

/* x = op(A) x, for triangular A. */
int lapwing_strmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx);
int lapwing_dtrmv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx);
int lapwing_ctrmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx);
int lapwing_ztrmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx);
int lapwing_device_strmv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx);
int lapwing_device_dtrmv(char uplo, char trans, char diag, int n, const double* a, int lda,
    double* x, int incx);
int lapwing_device_ctrmv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* x, int incx);
int lapwing_device_ztrmv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* x, int incx);

/* Solves op(A) x = b, for triangular A. */
int lapwing_strsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx);
int lapwing_dtrsv(char uplo, char trans, char diag, int n, const double* a, int lda, double* x,
    int incx);
int lapwing_ctrsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a, int lda,
    lapwing_complex_float* x, int incx);
int lapwing_ztrsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a, int lda,
    lapwing_complex_double* x, int incx);
int lapwing_device_strsv(char uplo, char trans, char diag, int n, const float* a, int lda, float* x,
    int incx);
int lapwing_device_dtrsv(char uplo, char trans, char diag, int n, const double* a, int lda,
    double* x, int incx);
int lapwing_device_ctrsv(char uplo, char trans, char diag, int n, const lapwing_complex_float* a,
    int lda, lapwing_complex_float* x, int incx);
int lapwing_device_ztrsv(char uplo, char trans, char diag, int n, const lapwing_complex_double* a,
    int lda, lapwing_complex_double* x, int incx);

/* ---- Mixed precision ---- */

/* Solves A X = B by LU factorization in single precision, refined to double; if that fails, as
 * gesv. */
int lapwing_dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter);
int lapwing_zcgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter);
int lapwing_device_dsgesv(int n, int nrhs, double* a, int lda, int* ipiv, const double* b, int ldb,
    double* x, int ldx, int* iter);
int lapwing_device_zcgesv(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter);

/* Solves A X = B by Cholesky factorization in single precision, refined to double; if that fails,
 * as posv. */
int lapwing_dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter);
int lapwing_zcposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter);
int lapwing_device_dsposv(char uplo, int n, int nrhs, double* a, int lda, const double* b, int ldb,
    double* x, int ldx, int* iter);
int lapwing_device_zcposv(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* x, int ldx, int* iter);

/* ---- Plane rotations ---- */

/* Generates a plane rotation for each pair of entries of x and y. */
int lapwing_slargv(int n, float* x, int incx, float* y, int incy, float* c, int incc);
int lapwing_dlargv(int n, double* x, int incx, double* y, int incy, double* c, int incc);
int lapwing_clargv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    float* c, int incc);
int lapwing_zlargv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    double* c, int incc);
int lapwing_device_slargv(int n, float* x, int incx, float* y, int incy, float* c, int incc);
int lapwing_device_dlargv(int n, double* x, int incx, double* y, int incy, double* c, int incc);
int lapwing_device_clargv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y,
    int incy, float* c, int incc);
int lapwing_device_zlargv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y,
    int incy, double* c, int incc);

/* Applies a plane rotation to each pair of entries of x and y. */
int lapwing_slartv(int n, float* x, int incx, float* y, int incy, const float* c, const float* s,
    int incc);
int lapwing_dlartv(int n, double* x, int incx, double* y, int incy, const double* c,
    const double* s, int incc);
int lapwing_clartv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y, int incy,
    const float* c, const lapwing_complex_float* s, int incc);
int lapwing_zlartv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y, int incy,
    const double* c, const lapwing_complex_double* s, int incc);
int lapwing_device_slartv(int n, float* x, int incx, float* y, int incy, const float* c,
    const float* s, int incc);
int lapwing_device_dlartv(int n, double* x, int incx, double* y, int incy, const double* c,
    const double* s, int incc);
int lapwing_device_clartv(int n, lapwing_complex_float* x, int incx, lapwing_complex_float* y,
    int incy, const float* c, const lapwing_complex_float* s, int incc);
int lapwing_device_zlartv(int n, lapwing_complex_double* x, int incx, lapwing_complex_double* y,
    int incy, const double* c, const lapwing_complex_double* s, int incc);

/* Applies a plane rotation from both sides to each of n Hermitian 2 x 2 matrices. */
int lapwing_slar2v(int n, float* x, float* y, float* z, int incx, const float* c, const float* s,
    int incc);
int lapwing_dlar2v(int n, double* x, double* y, double* z, int incx, const double* c,
    const double* s, int incc);
int lapwing_clar2v(int n, lapwing_complex_float* x, lapwing_complex_float* y,
    lapwing_complex_float* z, int incx, const float* c, const lapwing_complex_float* s, int incc);
int lapwing_zlar2v(int n, lapwing_complex_double* x, lapwing_complex_double* y,
    lapwing_complex_double* z, int incx, const double* c, const lapwing_complex_double* s,
    int incc);
int lapwing_device_slar2v(int n, float* x, float* y, float* z, int incx, const float* c,
    const float* s, int incc);
int lapwing_device_dlar2v(int n, double* x, double* y, double* z, int incx, const double* c,
    const double* s, int incc);
int lapwing_device_clar2v(int n, lapwing_complex_float* x, lapwing_complex_float* y,
    lapwing_complex_float* z, int incx, const float* c, const lapwing_complex_float* s, int incc);
int lapwing_device_zlar2v(int n, lapwing_complex_double* x, lapwing_complex_double* y,
    lapwing_complex_double* z, int incx, const double* c, const lapwing_complex_double* s,
    int incc);

/* Applies a sequence of real plane rotations to a matrix. */
int lapwing_slasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    float* a, int lda);
int lapwing_dlasr(char side, char pivot, char direct, int m, int n, const double* c,
    const double* s, double* a, int lda);
int lapwing_clasr(char side, char pivot, char direct, int m, int n, const float* c, const float* s,
    lapwing_complex_float* a, int lda);
int lapwing_zlasr(char side, char pivot, char direct, int m, int n, const double* c,
    const double* s, lapwing_complex_double* a, int lda);
int lapwing_device_slasr(char side, char pivot, char direct, int m, int n, const float* c,
    const float* s, float* a, int lda);
int lapwing_device_dlasr(char side, char pivot, char direct, int m, int n, const double* c,
    const double* s, double* a, int lda);
int lapwing_device_clasr(char side, char pivot, char direct, int m, int n, const float* c,
    const float* s, lapwing_complex_float* a, int lda);
int lapwing_device_zlasr(char side, char pivot, char direct, int m, int n, const double* c,
    const double* s, lapwing_complex_double* a, int lda);

/* ---- QR factorization and least squares ---- */

/* QR factorization by Householder reflectors. */
int lapwing_sgeqrf(int m, int n, float* a, int lda, float* tau);
int lapwing_dgeqrf(int m, int n, double* a, int lda, double* tau);
int lapwing_cgeqrf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau);
int lapwing_zgeqrf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau);
int lapwing_device_sgeqrf(int m, int n, float* a, int lda, float* tau);
int lapwing_device_dgeqrf(int m, int n, double* a, int lda, double* tau);
int lapwing_device_cgeqrf(int m, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgeqrf(int m, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Forms the first n columns of the Q of a QR factorization. */
int lapwing_sorgqr(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_dorgqr(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_cungqr(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zungqr(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorgqr(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_device_dorgqr(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_device_cungqr(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zungqr(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of a QR factorization, or by its adjoint. */
int lapwing_sormqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmqr(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc);
int lapwing_zunmqr(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc);
int lapwing_device_sormqr(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_device_dormqr(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_device_cunmqr(char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmqr(char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* Least-squares or minimum-norm solution of op(A) X = B, for A of full rank. */
int lapwing_sgels(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_dgels(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb);
int lapwing_cgels(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zgels(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sgels(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_device_dgels(char trans, int m, int n, int nrhs, double* a, int lda, double* b,
    int ldb);
int lapwing_device_cgels(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zgels(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* The same as gels. */
int lapwing_sgelst(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_dgelst(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb);
int lapwing_cgelst(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zgelst(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sgelst(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_device_dgelst(char trans, int m, int n, int nrhs, double* a, int lda, double* b,
    int ldb);
int lapwing_device_cgelst(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zgelst(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* The same as gels. On the GPU, A is left as gels leaves it. */
int lapwing_sgetsls(char trans, int m, int n, int nrhs, float* a, int lda, float* b, int ldb);
int lapwing_dgetsls(char trans, int m, int n, int nrhs, double* a, int lda, double* b, int ldb);
int lapwing_cgetsls(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_zgetsls(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);
int lapwing_device_sgetsls(char trans, int m, int n, int nrhs, float* a, int lda, float* b,
    int ldb);
int lapwing_device_dgetsls(char trans, int m, int n, int nrhs, double* a, int lda, double* b,
    int ldb);
int lapwing_device_cgetsls(char trans, int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb);
int lapwing_device_zgetsls(char trans, int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb);

/* ---- LQ, QL and RQ factorizations ---- */

/* LQ factorization by Householder reflectors. */
int lapwing_sgelqf(int m, int n, float* a, int lda, float* tau);
int lapwing_dgelqf(int m, int n, double* a, int lda, double* tau);
int lapwing_cgelqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau);
int lapwing_zgelqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau);
int lapwing_device_sgelqf(int m, int n, float* a, int lda, float* tau);
int lapwing_device_dgelqf(int m, int n, double* a, int lda, double* tau);
int lapwing_device_cgelqf(int m, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgelqf(int m, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Forms the first m rows of the Q of an LQ factorization. */
int lapwing_sorglq(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_dorglq(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_cunglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zunglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorglq(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_device_dorglq(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_device_cunglq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zunglq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of an LQ factorization, or by its adjoint. */
int lapwing_sormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmlq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc);
int lapwing_zunmlq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc);
int lapwing_device_sormlq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_device_dormlq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_device_cunmlq(char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmlq(char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* QL factorization by Householder reflectors. */
int lapwing_sgeqlf(int m, int n, float* a, int lda, float* tau);
int lapwing_dgeqlf(int m, int n, double* a, int lda, double* tau);
int lapwing_cgeqlf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau);
int lapwing_zgeqlf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau);
int lapwing_device_sgeqlf(int m, int n, float* a, int lda, float* tau);
int lapwing_device_dgeqlf(int m, int n, double* a, int lda, double* tau);
int lapwing_device_cgeqlf(int m, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgeqlf(int m, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Forms the last n columns of the Q of a QL factorization. */
int lapwing_sorgql(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_dorgql(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_cungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorgql(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_device_dorgql(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_device_cungql(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zungql(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of a QL factorization, or by its adjoint. */
int lapwing_sormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmql(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc);
int lapwing_zunmql(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc);
int lapwing_device_sormql(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_device_dormql(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_device_cunmql(char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmql(char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* RQ factorization by Householder reflectors. */
int lapwing_sgerqf(int m, int n, float* a, int lda, float* tau);
int lapwing_dgerqf(int m, int n, double* a, int lda, double* tau);
int lapwing_cgerqf(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau);
int lapwing_zgerqf(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau);
int lapwing_device_sgerqf(int m, int n, float* a, int lda, float* tau);
int lapwing_device_dgerqf(int m, int n, double* a, int lda, double* tau);
int lapwing_device_cgerqf(int m, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgerqf(int m, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Forms the last m rows of the Q of an RQ factorization. */
int lapwing_sorgrq(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_dorgrq(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_cungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorgrq(int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_device_dorgrq(int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_device_cungrq(int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zungrq(int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of an RQ factorization, or by its adjoint. */
int lapwing_sormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmrq(char side, char trans, int m, int n, int k, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc);
int lapwing_zunmrq(char side, char trans, int m, int n, int k, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc);
int lapwing_device_sormrq(char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_device_dormrq(char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_device_cunmrq(char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmrq(char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* ---- Pivoted and generalized QR, and reflectors ---- */

/* QR factorization with column pivoting. */
int lapwing_sgeqp3(int m, int n, float* a, int lda, int* jpvt, float* tau);
int lapwing_dgeqp3(int m, int n, double* a, int lda, int* jpvt, double* tau);
int lapwing_cgeqp3(int m, int n, lapwing_complex_float* a, int lda, int* jpvt,
    lapwing_complex_float* tau);
int lapwing_zgeqp3(int m, int n, lapwing_complex_double* a, int lda, int* jpvt,
    lapwing_complex_double* tau);
int lapwing_device_sgeqp3(int m, int n, float* a, int lda, int* jpvt, float* tau);
int lapwing_device_dgeqp3(int m, int n, double* a, int lda, int* jpvt, double* tau);
int lapwing_device_cgeqp3(int m, int n, lapwing_complex_float* a, int lda, int* jpvt,
    lapwing_complex_float* tau);
int lapwing_device_zgeqp3(int m, int n, lapwing_complex_double* a, int lda, int* jpvt,
    lapwing_complex_double* tau);

/* QR factorization in which R has a non-negative diagonal. */
int lapwing_sgeqrfp(int m, int n, float* a, int lda, float* tau);
int lapwing_dgeqrfp(int m, int n, double* a, int lda, double* tau);
int lapwing_cgeqrfp(int m, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* tau);
int lapwing_zgeqrfp(int m, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* tau);
int lapwing_device_sgeqrfp(int m, int n, float* a, int lda, float* tau);
int lapwing_device_dgeqrfp(int m, int n, double* a, int lda, double* tau);
int lapwing_device_cgeqrfp(int m, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgeqrfp(int m, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Least-squares solution of A X = B from the factors that geqrf gave. */
int lapwing_sgeqrs(int m, int n, int nrhs, const float* a, int lda, const float* tau, float* b,
    int ldb);
int lapwing_dgeqrs(int m, int n, int nrhs, const double* a, int lda, const double* tau, double* b,
    int ldb);
int lapwing_cgeqrs(int m, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau, lapwing_complex_float* b, int ldb);
int lapwing_zgeqrs(int m, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau, lapwing_complex_double* b, int ldb);
int lapwing_device_sgeqrs(int m, int n, int nrhs, const float* a, int lda, const float* tau,
    float* b, int ldb);
int lapwing_device_dgeqrs(int m, int n, int nrhs, const double* a, int lda, const double* tau,
    double* b, int ldb);
int lapwing_device_cgeqrs(int m, int n, int nrhs, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau, lapwing_complex_float* b, int ldb);
int lapwing_device_zgeqrs(int m, int n, int nrhs, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau, lapwing_complex_double* b, int ldb);

/* Generalized RQ factorization: A = R Q and B = Z T Q. */
int lapwing_sggrqf(int m, int p, int n, float* a, int lda, float* taua, float* b, int ldb,
    float* taub);
int lapwing_dggrqf(int m, int p, int n, double* a, int lda, double* taua, double* b, int ldb,
    double* taub);
int lapwing_cggrqf(int m, int p, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub);
int lapwing_zggrqf(int m, int p, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb, lapwing_complex_double* taub);
int lapwing_device_sggrqf(int m, int p, int n, float* a, int lda, float* taua, float* b, int ldb,
    float* taub);
int lapwing_device_dggrqf(int m, int p, int n, double* a, int lda, double* taua, double* b, int ldb,
    double* taub);
int lapwing_device_cggrqf(int m, int p, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub);
int lapwing_device_zggrqf(int m, int p, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb, lapwing_complex_double* taub);

/* Minimizes the norm of c - A x subject to B x = d. */
int lapwing_sgglse(int m, int n, int p, float* a, int lda, float* b, int ldb, float* c, float* d,
    float* x);
int lapwing_dgglse(int m, int n, int p, double* a, int lda, double* b, int ldb, double* c,
    double* d, double* x);
int lapwing_cgglse(int m, int n, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* c, lapwing_complex_float* d, lapwing_complex_float* x);
int lapwing_zgglse(int m, int n, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* c, lapwing_complex_double* d,
    lapwing_complex_double* x);
int lapwing_device_sgglse(int m, int n, int p, float* a, int lda, float* b, int ldb, float* c,
    float* d, float* x);
int lapwing_device_dgglse(int m, int n, int p, double* a, int lda, double* b, int ldb, double* c,
    double* d, double* x);
int lapwing_device_cgglse(int m, int n, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* c, lapwing_complex_float* d,
    lapwing_complex_float* x);
int lapwing_device_zgglse(int m, int n, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* c, lapwing_complex_double* d,
    lapwing_complex_double* x);

/* Generalized QR factorization: A = Q R and B = Q T Z. */
int lapwing_sggqrf(int n, int m, int p, float* a, int lda, float* taua, float* b, int ldb,
    float* taub);
int lapwing_dggqrf(int n, int m, int p, double* a, int lda, double* taua, double* b, int ldb,
    double* taub);
int lapwing_cggqrf(int n, int m, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub);
int lapwing_zggqrf(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb, lapwing_complex_double* taub);
int lapwing_device_sggqrf(int n, int m, int p, float* a, int lda, float* taua, float* b, int ldb,
    float* taub);
int lapwing_device_dggqrf(int n, int m, int p, double* a, int lda, double* taua, double* b, int ldb,
    double* taub);
int lapwing_device_cggqrf(int n, int m, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* taua, lapwing_complex_float* b, int ldb, lapwing_complex_float* taub);
int lapwing_device_zggqrf(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* taua, lapwing_complex_double* b, int ldb, lapwing_complex_double* taub);

/* Minimizes the norm of y subject to d = A x + B y. */
int lapwing_sggglm(int n, int m, int p, float* a, int lda, float* b, int ldb, float* d, float* x,
    float* y);
int lapwing_dggglm(int n, int m, int p, double* a, int lda, double* b, int ldb, double* d,
    double* x, double* y);
int lapwing_cggglm(int n, int m, int p, lapwing_complex_float* a, int lda, lapwing_complex_float* b,
    int ldb, lapwing_complex_float* d, lapwing_complex_float* x, lapwing_complex_float* y);
int lapwing_zggglm(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* d, lapwing_complex_double* x,
    lapwing_complex_double* y);
int lapwing_device_sggglm(int n, int m, int p, float* a, int lda, float* b, int ldb, float* d,
    float* x, float* y);
int lapwing_device_dggglm(int n, int m, int p, double* a, int lda, double* b, int ldb, double* d,
    double* x, double* y);
int lapwing_device_cggglm(int n, int m, int p, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* d, lapwing_complex_float* x,
    lapwing_complex_float* y);
int lapwing_device_zggglm(int n, int m, int p, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* d, lapwing_complex_double* x,
    lapwing_complex_double* y);

/* QR factorization, with the T factor of each block of nb reflectors. */
int lapwing_sgeqrt(int m, int n, int nb, float* a, int lda, float* t, int ldt);
int lapwing_dgeqrt(int m, int n, int nb, double* a, int lda, double* t, int ldt);
int lapwing_cgeqrt(int m, int n, int nb, lapwing_complex_float* a, int lda,
    lapwing_complex_float* t, int ldt);
int lapwing_zgeqrt(int m, int n, int nb, lapwing_complex_double* a, int lda,
    lapwing_complex_double* t, int ldt);
int lapwing_device_sgeqrt(int m, int n, int nb, float* a, int lda, float* t, int ldt);
int lapwing_device_dgeqrt(int m, int n, int nb, double* a, int lda, double* t, int ldt);
int lapwing_device_cgeqrt(int m, int n, int nb, lapwing_complex_float* a, int lda,
    lapwing_complex_float* t, int ldt);
int lapwing_device_zgeqrt(int m, int n, int nb, lapwing_complex_double* a, int lda,
    lapwing_complex_double* t, int ldt);

/* Multiplies C by the Q from geqrt, or by its adjoint. */
int lapwing_sgemqrt(char side, char trans, int m, int n, int k, int nb, const float* v, int ldv,
    const float* t, int ldt, float* c, int ldc);
int lapwing_dgemqrt(char side, char trans, int m, int n, int k, int nb, const double* v, int ldv,
    const double* t, int ldt, double* c, int ldc);
int lapwing_cgemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc);
int lapwing_zgemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc);
int lapwing_device_sgemqrt(char side, char trans, int m, int n, int k, int nb, const float* v,
    int ldv, const float* t, int ldt, float* c, int ldc);
int lapwing_device_dgemqrt(char side, char trans, int m, int n, int k, int nb, const double* v,
    int ldv, const double* t, int ldt, double* c, int ldc);
int lapwing_device_cgemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zgemqrt(char side, char trans, int m, int n, int k, int nb,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc);

/* Multiplies C by a block reflector, or by its adjoint. */
int lapwing_slarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const float* v, int ldv, const float* t, int ldt, float* c, int ldc);
int lapwing_dlarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const double* v, int ldv, const double* t, int ldt, double* c, int ldc);
int lapwing_clarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc);
int lapwing_zlarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc);
int lapwing_device_slarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const float* v, int ldv, const float* t, int ldt, float* c, int ldc);
int lapwing_device_dlarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const double* v, int ldv, const double* t, int ldt, double* c, int ldc);
int lapwing_device_clarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_float* v, int ldv, const lapwing_complex_float* t, int ldt,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zlarfb(char side, char trans, char direct, char storev, int m, int n, int k,
    const lapwing_complex_double* v, int ldv, const lapwing_complex_double* t, int ldt,
    lapwing_complex_double* c, int ldc);

/* Generates a Householder reflector. */
int lapwing_slarfg(int n, float* alpha, float* x, int incx, float* tau);
int lapwing_dlarfg(int n, double* alpha, double* x, int incx, double* tau);
int lapwing_clarfg(int n, lapwing_complex_float* alpha, lapwing_complex_float* x, int incx,
    lapwing_complex_float* tau);
int lapwing_zlarfg(int n, lapwing_complex_double* alpha, lapwing_complex_double* x, int incx,
    lapwing_complex_double* tau);
int lapwing_device_slarfg(int n, float* alpha, float* x, int incx, float* tau);
int lapwing_device_dlarfg(int n, double* alpha, double* x, int incx, double* tau);
int lapwing_device_clarfg(int n, lapwing_complex_float* alpha, lapwing_complex_float* x, int incx,
    lapwing_complex_float* tau);
int lapwing_device_zlarfg(int n, lapwing_complex_double* alpha, lapwing_complex_double* x, int incx,
    lapwing_complex_double* tau);

/* ---- Generalized eigenproblems ---- */

/* Eigenvalues and eigenvectors of a general pencil. */
int lapwing_sggev(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb,
    float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr);
int lapwing_dggev(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr);
int lapwing_cggev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr);
int lapwing_zggev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr);
int lapwing_device_sggev(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb,
    float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr);
int lapwing_device_dggev(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr);
int lapwing_device_cggev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr);
int lapwing_device_zggev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr);

/* As ggev. On the CPU it is the blocked routine of LAPACK 3.6. */
int lapwing_sggev3(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb,
    float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr);
int lapwing_dggev3(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr);
int lapwing_cggev3(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr);
int lapwing_zggev3(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr);
int lapwing_device_sggev3(char jobvl, char jobvr, int n, float* a, int lda, float* b, int ldb,
    float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr, int ldvr);
int lapwing_device_dggev3(char jobvl, char jobvr, int n, double* a, int lda, double* b, int ldb,
    double* alphar, double* alphai, double* beta, double* vl, int ldvl, double* vr, int ldvr);
int lapwing_device_cggev3(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr);
int lapwing_device_zggev3(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr);

/* As ggev, with a choice of balancing and with condition numbers, which the CPU estimates. */
int lapwing_sggevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv);
int lapwing_dggevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* vl, int ldvl,
    double* vr, int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm,
    double* bbnrm, double* rconde, double* rcondv);
int lapwing_cggevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* alpha,
    lapwing_complex_float* beta, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv);
int lapwing_zggevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vl,
    int ldvl, lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* lscale,
    double* rscale, double* abnrm, double* bbnrm, double* rconde, double* rcondv);
int lapwing_device_sggevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* vl, int ldvl, float* vr,
    int ldvr, int* ilo, int* ihi, float* lscale, float* rscale, float* abnrm, float* bbnrm,
    float* rconde, float* rcondv);
int lapwing_device_dggevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a,
    int lda, double* b, int ldb, double* alphar, double* alphai, double* beta, double* vl, int ldvl,
    double* vr, int ldvr, int* ilo, int* ihi, double* lscale, double* rscale, double* abnrm,
    double* bbnrm, double* rconde, double* rcondv);
int lapwing_device_cggevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int* ilo, int* ihi, float* lscale, float* rscale,
    float* abnrm, float* bbnrm, float* rconde, float* rcondv);
int lapwing_device_zggevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vl,
    int ldvl, lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* lscale,
    double* rscale, double* abnrm, double* bbnrm, double* rconde, double* rcondv);

/* The generalized Schur factorization of a pencil, with chosen eigenvalues first. */
int lapwing_sgges(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr);
int lapwing_dgges(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr);
int lapwing_cgges(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr);
int lapwing_zgges(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr);
int lapwing_device_sgges(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr);
int lapwing_device_dgges(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr);
int lapwing_device_cgges(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr);
int lapwing_device_zgges(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr);

/* As gges. On the CPU it is the blocked routine of LAPACK 3.6. */
int lapwing_sgges3(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr);
int lapwing_dgges3(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr);
int lapwing_cgges3(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr);
int lapwing_zgges3(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr);
int lapwing_device_sgges3(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, int n,
    float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai, float* beta,
    float* vsl, int ldvsl, float* vsr, int ldvsr);
int lapwing_device_dgges3(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, int n,
    double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai, double* beta,
    double* vsl, int ldvsl, double* vsr, int ldvsr);
int lapwing_device_cgges3(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr);
int lapwing_device_zgges3(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr);

/* As gges, with condition numbers of the chosen eigenvalues, which the CPU estimates. */
int lapwing_sggesx(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg, char sense,
    int n, float* a, int lda, float* b, int ldb, int* sdim, float* alphar, float* alphai,
    float* beta, float* vsl, int ldvsl, float* vsr, int ldvsr, float* rconde, float* rcondv);
int lapwing_dggesx(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg, char sense,
    int n, double* a, int lda, double* b, int ldb, int* sdim, double* alphar, double* alphai,
    double* beta, double* vsl, int ldvsl, double* vsr, int ldvsr, double* rconde, double* rcondv);
int lapwing_cggesx(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg, char sense,
    int n, lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, int* sdim,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* vsl,
    int ldvsl, lapwing_complex_float* vsr, int ldvsr, float* rconde, float* rcondv);
int lapwing_zggesx(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg, char sense,
    int n, lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, int* sdim,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* vsl,
    int ldvsl, lapwing_complex_double* vsr, int ldvsr, double* rconde, double* rcondv);
int lapwing_device_sggesx(char jobvsl, char jobvsr, char sort, lapwing_sselect_pencil selctg,
    char sense, int n, float* a, int lda, float* b, int ldb, int* sdim, float* alphar,
    float* alphai, float* beta, float* vsl, int ldvsl, float* vsr, int ldvsr, float* rconde,
    float* rcondv);
int lapwing_device_dggesx(char jobvsl, char jobvsr, char sort, lapwing_dselect_pencil selctg,
    char sense, int n, double* a, int lda, double* b, int ldb, int* sdim, double* alphar,
    double* alphai, double* beta, double* vsl, int ldvsl, double* vsr, int ldvsr, double* rconde,
    double* rcondv);
int lapwing_device_cggesx(char jobvsl, char jobvsr, char sort, lapwing_cselect_pencil selctg,
    char sense, int n, lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb,
    int* sdim, lapwing_complex_float* alpha, lapwing_complex_float* beta,
    lapwing_complex_float* vsl, int ldvsl, lapwing_complex_float* vsr, int ldvsr, float* rconde,
    float* rcondv);
int lapwing_device_zggesx(char jobvsl, char jobvsr, char sort, lapwing_zselect_pencil selctg,
    char sense, int n, lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    int* sdim, lapwing_complex_double* alpha, lapwing_complex_double* beta,
    lapwing_complex_double* vsl, int ldvsl, lapwing_complex_double* vsr, int ldvsr, double* rconde,
    double* rcondv);

/* Reduces a pencil with a triangular B to Hessenberg-triangular form. */
int lapwing_sgghrd(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz);
int lapwing_dgghrd(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz);
int lapwing_cgghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_zgghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz);
int lapwing_device_sgghrd(char compq, char compz, int n, int ilo, int ihi, float* a, int lda,
    float* b, int ldb, float* q, int ldq, float* z, int ldz);
int lapwing_device_dgghrd(char compq, char compz, int n, int ilo, int ihi, double* a, int lda,
    double* b, int ldb, double* q, int ldq, double* z, int ldz);
int lapwing_device_cgghrd(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_device_zgghrd(char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* q, int ldq, lapwing_complex_double* z, int ldz);

/* As gghrd. On the CPU it is the blocked routine of LAPACK 3.6. */
int lapwing_sgghd3(char compq, char compz, int n, int ilo, int ihi, float* a, int lda, float* b,
    int ldb, float* q, int ldq, float* z, int ldz);
int lapwing_dgghd3(char compq, char compz, int n, int ilo, int ihi, double* a, int lda, double* b,
    int ldb, double* q, int ldq, double* z, int ldz);
int lapwing_cgghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_zgghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz);
int lapwing_device_sgghd3(char compq, char compz, int n, int ilo, int ihi, float* a, int lda,
    float* b, int ldb, float* q, int ldq, float* z, int ldz);
int lapwing_device_dgghd3(char compq, char compz, int n, int ilo, int ihi, double* a, int lda,
    double* b, int ldb, double* q, int ldq, double* z, int ldz);
int lapwing_device_cgghd3(char compq, char compz, int n, int ilo, int ihi, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_device_zgghd3(char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* q, int ldq, lapwing_complex_double* z, int ldz);

/* Eigenvalues and the generalized Schur form of a Hessenberg-triangular pencil. */
int lapwing_shgeqz(char job, char compq, char compz, int n, int ilo, int ihi, float* h, int ldh,
    float* t, int ldt, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz);
int lapwing_dhgeqz(char job, char compq, char compz, int n, int ilo, int ihi, double* h, int ldh,
    double* t, int ldt, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz);
int lapwing_chgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_float* h, int ldh, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_zhgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* h, int ldh, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz);
int lapwing_device_shgeqz(char job, char compq, char compz, int n, int ilo, int ihi, float* h,
    int ldh, float* t, int ldt, float* alphar, float* alphai, float* beta, float* q, int ldq,
    float* z, int ldz);
int lapwing_device_dhgeqz(char job, char compq, char compz, int n, int ilo, int ihi, double* h,
    int ldh, double* t, int ldt, double* alphar, double* alphai, double* beta, double* q, int ldq,
    double* z, int ldz);
int lapwing_device_chgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_float* h, int ldh, lapwing_complex_float* t, int ldt,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz);
int lapwing_device_zhgeqz(char job, char compq, char compz, int n, int ilo, int ihi,
    lapwing_complex_double* h, int ldh, lapwing_complex_double* t, int ldt,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz);

/* Eigenvectors of a pencil in generalized Schur form. */
int lapwing_stgevc(char side, char howmny, const int* select, int n, const float* s, int lds,
    const float* p, int ldp, float* vl, int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_dtgevc(char side, char howmny, const int* select, int n, const double* s, int lds,
    const double* p, int ldp, double* vl, int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_ctgevc(char side, char howmny, const int* select, int n, const lapwing_complex_float* s,
    int lds, const lapwing_complex_float* p, int ldp, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int mm, int* m);
int lapwing_ztgevc(char side, char howmny, const int* select, int n,
    const lapwing_complex_double* s, int lds, const lapwing_complex_double* p, int ldp,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm, int* m);
int lapwing_device_stgevc(char side, char howmny, const int* select, int n, const float* s, int lds,
    const float* p, int ldp, float* vl, int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_device_dtgevc(char side, char howmny, const int* select, int n, const double* s,
    int lds, const double* p, int ldp, double* vl, int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_device_ctgevc(char side, char howmny, const int* select, int n,
    const lapwing_complex_float* s, int lds, const lapwing_complex_float* p, int ldp,
    lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm, int* m);
int lapwing_device_ztgevc(char side, char howmny, const int* select, int n,
    const lapwing_complex_double* s, int lds, const lapwing_complex_double* p, int ldp,
    lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm, int* m);

/* Moves chosen eigenvalues to the top of a generalized Schur form. The CPU estimates their
 * condition. */
int lapwing_stgsen(int ijob, int wantq, int wantz, const int* select, int n, float* a, int lda,
    float* b, int ldb, float* alphar, float* alphai, float* beta, float* q, int ldq, float* z,
    int ldz, int* m, float* pl, float* pr, float* dif);
int lapwing_dtgsen(int ijob, int wantq, int wantz, const int* select, int n, double* a, int lda,
    double* b, int ldb, double* alphar, double* alphai, double* beta, double* q, int ldq, double* z,
    int ldz, int* m, double* pl, double* pr, double* dif);
int lapwing_ctgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz, int* m, float* pl, float* pr, float* dif);
int lapwing_ztgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz, int* m, double* pl, double* pr, double* dif);
int lapwing_device_stgsen(int ijob, int wantq, int wantz, const int* select, int n, float* a,
    int lda, float* b, int ldb, float* alphar, float* alphai, float* beta, float* q, int ldq,
    float* z, int ldz, int* m, float* pl, float* pr, float* dif);
int lapwing_device_dtgsen(int ijob, int wantq, int wantz, const int* select, int n, double* a,
    int lda, double* b, int ldb, double* alphar, double* alphai, double* beta, double* q, int ldq,
    double* z, int ldz, int* m, double* pl, double* pr, double* dif);
int lapwing_device_ctgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb,
    lapwing_complex_float* alpha, lapwing_complex_float* beta, lapwing_complex_float* q, int ldq,
    lapwing_complex_float* z, int ldz, int* m, float* pl, float* pr, float* dif);
int lapwing_device_ztgsen(int ijob, int wantq, int wantz, const int* select, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb,
    lapwing_complex_double* alpha, lapwing_complex_double* beta, lapwing_complex_double* q, int ldq,
    lapwing_complex_double* z, int ldz, int* m, double* pl, double* pr, double* dif);

/* ---- General eigenproblems ---- */

/* Eigenvalues and eigenvectors of a general matrix. */
int lapwing_sgeev(char jobvl, char jobvr, int n, float* a, int lda, float* wr, float* wi, float* vl,
    int ldvl, float* vr, int ldvr);
int lapwing_dgeev(char jobvl, char jobvr, int n, double* a, int lda, double* wr, double* wi,
    double* vl, int ldvl, double* vr, int ldvr);
int lapwing_cgeev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr);
int lapwing_zgeev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr);
int lapwing_device_sgeev(char jobvl, char jobvr, int n, float* a, int lda, float* wr, float* wi,
    float* vl, int ldvl, float* vr, int ldvr);
int lapwing_device_dgeev(char jobvl, char jobvr, int n, double* a, int lda, double* wr, double* wi,
    double* vl, int ldvl, double* vr, int ldvr);
int lapwing_device_cgeev(char jobvl, char jobvr, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr,
    int ldvr);
int lapwing_device_zgeev(char jobvl, char jobvr, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* w, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr,
    int ldvr);

/* As geev, with a choice of balancing and with condition numbers, which the CPU estimates. */
int lapwing_sgeevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* wr, float* wi, float* vl, int ldvl, float* vr, int ldvr, int* ilo, int* ihi,
    float* scale, float* abnrm, float* rconde, float* rcondv);
int lapwing_dgeevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a, int lda,
    double* wr, double* wi, double* vl, int ldvl, double* vr, int ldvr, int* ilo, int* ihi,
    double* scale, double* abnrm, double* rconde, double* rcondv);
int lapwing_cgeevx(char balanc, char jobvl, char jobvr, char sense, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* w, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int* ilo, int* ihi, float* scale, float* abnrm,
    float* rconde, float* rcondv);
int lapwing_zgeevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* w, lapwing_complex_double* vl,
    int ldvl, lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* scale,
    double* abnrm, double* rconde, double* rcondv);
int lapwing_device_sgeevx(char balanc, char jobvl, char jobvr, char sense, int n, float* a, int lda,
    float* wr, float* wi, float* vl, int ldvl, float* vr, int ldvr, int* ilo, int* ihi,
    float* scale, float* abnrm, float* rconde, float* rcondv);
int lapwing_device_dgeevx(char balanc, char jobvl, char jobvr, char sense, int n, double* a,
    int lda, double* wr, double* wi, double* vl, int ldvl, double* vr, int ldvr, int* ilo, int* ihi,
    double* scale, double* abnrm, double* rconde, double* rcondv);
int lapwing_device_cgeevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* w, lapwing_complex_float* vl,
    int ldvl, lapwing_complex_float* vr, int ldvr, int* ilo, int* ihi, float* scale, float* abnrm,
    float* rconde, float* rcondv);
int lapwing_device_zgeevx(char balanc, char jobvl, char jobvr, char sense, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* w, lapwing_complex_double* vl,
    int ldvl, lapwing_complex_double* vr, int ldvr, int* ilo, int* ihi, double* scale,
    double* abnrm, double* rconde, double* rcondv);

/* The Schur factorization of a general matrix, with chosen eigenvalues first. */
int lapwing_sgees(char jobvs, char sort, lapwing_sselect select, int n, float* a, int lda,
    int* sdim, float* wr, float* wi, float* vs, int ldvs);
int lapwing_dgees(char jobvs, char sort, lapwing_dselect select, int n, double* a, int lda,
    int* sdim, double* wr, double* wi, double* vs, int ldvs);
int lapwing_cgees(char jobvs, char sort, lapwing_cselect select, int n, lapwing_complex_float* a,
    int lda, int* sdim, lapwing_complex_float* w, lapwing_complex_float* vs, int ldvs);
int lapwing_zgees(char jobvs, char sort, lapwing_zselect select, int n, lapwing_complex_double* a,
    int lda, int* sdim, lapwing_complex_double* w, lapwing_complex_double* vs, int ldvs);
int lapwing_device_sgees(char jobvs, char sort, lapwing_sselect select, int n, float* a, int lda,
    int* sdim, float* wr, float* wi, float* vs, int ldvs);
int lapwing_device_dgees(char jobvs, char sort, lapwing_dselect select, int n, double* a, int lda,
    int* sdim, double* wr, double* wi, double* vs, int ldvs);
int lapwing_device_cgees(char jobvs, char sort, lapwing_cselect select, int n,
    lapwing_complex_float* a, int lda, int* sdim, lapwing_complex_float* w,
    lapwing_complex_float* vs, int ldvs);
int lapwing_device_zgees(char jobvs, char sort, lapwing_zselect select, int n,
    lapwing_complex_double* a, int lda, int* sdim, lapwing_complex_double* w,
    lapwing_complex_double* vs, int ldvs);

/* As gees, with condition numbers of the chosen eigenvalues, which the CPU estimates. */
int lapwing_sgeesx(char jobvs, char sort, lapwing_sselect select, char sense, int n, float* a,
    int lda, int* sdim, float* wr, float* wi, float* vs, int ldvs, float* rconde, float* rcondv);
int lapwing_dgeesx(char jobvs, char sort, lapwing_dselect select, char sense, int n, double* a,
    int lda, int* sdim, double* wr, double* wi, double* vs, int ldvs, double* rconde,
    double* rcondv);
int lapwing_cgeesx(char jobvs, char sort, lapwing_cselect select, char sense, int n,
    lapwing_complex_float* a, int lda, int* sdim, lapwing_complex_float* w,
    lapwing_complex_float* vs, int ldvs, float* rconde, float* rcondv);
int lapwing_zgeesx(char jobvs, char sort, lapwing_zselect select, char sense, int n,
    lapwing_complex_double* a, int lda, int* sdim, lapwing_complex_double* w,
    lapwing_complex_double* vs, int ldvs, double* rconde, double* rcondv);
int lapwing_device_sgeesx(char jobvs, char sort, lapwing_sselect select, char sense, int n,
    float* a, int lda, int* sdim, float* wr, float* wi, float* vs, int ldvs, float* rconde,
    float* rcondv);
int lapwing_device_dgeesx(char jobvs, char sort, lapwing_dselect select, char sense, int n,
    double* a, int lda, int* sdim, double* wr, double* wi, double* vs, int ldvs, double* rconde,
    double* rcondv);
int lapwing_device_cgeesx(char jobvs, char sort, lapwing_cselect select, char sense, int n,
    lapwing_complex_float* a, int lda, int* sdim, lapwing_complex_float* w,
    lapwing_complex_float* vs, int ldvs, float* rconde, float* rcondv);
int lapwing_device_zgeesx(char jobvs, char sort, lapwing_zselect select, char sense, int n,
    lapwing_complex_double* a, int lda, int* sdim, lapwing_complex_double* w,
    lapwing_complex_double* vs, int ldvs, double* rconde, double* rcondv);

/* Reduces a general matrix to Hessenberg form. */
int lapwing_sgehrd(int n, int ilo, int ihi, float* a, int lda, float* tau);
int lapwing_dgehrd(int n, int ilo, int ihi, double* a, int lda, double* tau);
int lapwing_cgehrd(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_zgehrd(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);
int lapwing_device_sgehrd(int n, int ilo, int ihi, float* a, int lda, float* tau);
int lapwing_device_dgehrd(int n, int ilo, int ihi, double* a, int lda, double* tau);
int lapwing_device_cgehrd(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    lapwing_complex_float* tau);
int lapwing_device_zgehrd(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    lapwing_complex_double* tau);

/* Forms Q from a reduction to Hessenberg form. */
int lapwing_sorghr(int n, int ilo, int ihi, float* a, int lda, const float* tau);
int lapwing_dorghr(int n, int ilo, int ihi, double* a, int lda, const double* tau);
int lapwing_cunghr(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zunghr(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorghr(int n, int ilo, int ihi, float* a, int lda, const float* tau);
int lapwing_device_dorghr(int n, int ilo, int ihi, double* a, int lda, const double* tau);
int lapwing_device_cunghr(int n, int ilo, int ihi, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zunghr(int n, int ilo, int ihi, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of a reduction to Hessenberg form, or by its adjoint. */
int lapwing_sormhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_zunmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);
int lapwing_device_sormhr(char side, char trans, int m, int n, int ilo, int ihi, const float* a,
    int lda, const float* tau, float* c, int ldc);
int lapwing_device_dormhr(char side, char trans, int m, int n, int ilo, int ihi, const double* a,
    int lda, const double* tau, double* c, int ldc);
int lapwing_device_cunmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmhr(char side, char trans, int m, int n, int ilo, int ihi,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* Eigenvalues and the Schur form of a Hessenberg matrix. */
int lapwing_shseqr(char job, char compz, int n, int ilo, int ihi, float* h, int ldh, float* wr,
    float* wi, float* z, int ldz);
int lapwing_dhseqr(char job, char compz, int n, int ilo, int ihi, double* h, int ldh, double* wr,
    double* wi, double* z, int ldz);
int lapwing_chseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_float* h, int ldh,
    lapwing_complex_float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_double* h,
    int ldh, lapwing_complex_double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_shseqr(char job, char compz, int n, int ilo, int ihi, float* h, int ldh,
    float* wr, float* wi, float* z, int ldz);
int lapwing_device_dhseqr(char job, char compz, int n, int ilo, int ihi, double* h, int ldh,
    double* wr, double* wi, double* z, int ldz);
int lapwing_device_chseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_float* h,
    int ldh, lapwing_complex_float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhseqr(char job, char compz, int n, int ilo, int ihi, lapwing_complex_double* h,
    int ldh, lapwing_complex_double* w, lapwing_complex_double* z, int ldz);

/* Eigenvectors of a matrix in Schur form. */
int lapwing_strevc(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_dtrevc(char side, char howmny, int* select, int n, const double* t, int ldt, double* vl,
    int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_ctrevc(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m);
int lapwing_ztrevc(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m);
int lapwing_device_strevc(char side, char howmny, int* select, int n, const float* t, int ldt,
    float* vl, int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_device_dtrevc(char side, char howmny, int* select, int n, const double* t, int ldt,
    double* vl, int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_device_ctrevc(char side, char howmny, const int* select, int n,
    lapwing_complex_float* t, int ldt, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int mm, int* m);
int lapwing_device_ztrevc(char side, char howmny, const int* select, int n,
    lapwing_complex_double* t, int ldt, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int mm, int* m);

/* As trevc. On the CPU it is the blocked routine of LAPACK 3.6. */
int lapwing_strevc3(char side, char howmny, int* select, int n, const float* t, int ldt, float* vl,
    int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_dtrevc3(char side, char howmny, int* select, int n, const double* t, int ldt,
    double* vl, int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_ctrevc3(char side, char howmny, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* vl, int ldvl, lapwing_complex_float* vr, int ldvr, int mm,
    int* m);
int lapwing_ztrevc3(char side, char howmny, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* vl, int ldvl, lapwing_complex_double* vr, int ldvr, int mm,
    int* m);
int lapwing_device_strevc3(char side, char howmny, int* select, int n, const float* t, int ldt,
    float* vl, int ldvl, float* vr, int ldvr, int mm, int* m);
int lapwing_device_dtrevc3(char side, char howmny, int* select, int n, const double* t, int ldt,
    double* vl, int ldvl, double* vr, int ldvr, int mm, int* m);
int lapwing_device_ctrevc3(char side, char howmny, const int* select, int n,
    lapwing_complex_float* t, int ldt, lapwing_complex_float* vl, int ldvl,
    lapwing_complex_float* vr, int ldvr, int mm, int* m);
int lapwing_device_ztrevc3(char side, char howmny, const int* select, int n,
    lapwing_complex_double* t, int ldt, lapwing_complex_double* vl, int ldvl,
    lapwing_complex_double* vr, int ldvr, int mm, int* m);

/* Moves chosen eigenvalues to the top of a Schur form. The CPU estimates their condition. */
int lapwing_strsen(char job, char compq, const int* select, int n, float* t, int ldt, float* q,
    int ldq, float* wr, float* wi, int* m, float* s, float* sep);
int lapwing_dtrsen(char job, char compq, const int* select, int n, double* t, int ldt, double* q,
    int ldq, double* wr, double* wi, int* m, double* s, double* sep);
int lapwing_ctrsen(char job, char compq, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* q, int ldq, lapwing_complex_float* w, int* m, float* s,
    float* sep);
int lapwing_ztrsen(char job, char compq, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* q, int ldq, lapwing_complex_double* w, int* m, double* s,
    double* sep);
int lapwing_device_strsen(char job, char compq, const int* select, int n, float* t, int ldt,
    float* q, int ldq, float* wr, float* wi, int* m, float* s, float* sep);
int lapwing_device_dtrsen(char job, char compq, const int* select, int n, double* t, int ldt,
    double* q, int ldq, double* wr, double* wi, int* m, double* s, double* sep);
int lapwing_device_ctrsen(char job, char compq, const int* select, int n, lapwing_complex_float* t,
    int ldt, lapwing_complex_float* q, int ldq, lapwing_complex_float* w, int* m, float* s,
    float* sep);
int lapwing_device_ztrsen(char job, char compq, const int* select, int n, lapwing_complex_double* t,
    int ldt, lapwing_complex_double* q, int ldq, lapwing_complex_double* w, int* m, double* s,
    double* sep);

/* ---- Singular value decomposition ---- */

/* Singular values and vectors of a general matrix. */
int lapwing_sgesvd(char jobu, char jobvt, int m, int n, float* a, int lda, float* s, float* u,
    int ldu, float* vt, int ldvt);
int lapwing_dgesvd(char jobu, char jobvt, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt);
int lapwing_cgesvd(char jobu, char jobvt, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt);
int lapwing_zgesvd(char jobu, char jobvt, int m, int n, lapwing_complex_double* a, int lda,
    double* s, lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt);
int lapwing_device_sgesvd(char jobu, char jobvt, int m, int n, float* a, int lda, float* s,
    float* u, int ldu, float* vt, int ldvt);
int lapwing_device_dgesvd(char jobu, char jobvt, int m, int n, double* a, int lda, double* s,
    double* u, int ldu, double* vt, int ldvt);
int lapwing_device_cgesvd(char jobu, char jobvt, int m, int n, lapwing_complex_float* a, int lda,
    float* s, lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt);
int lapwing_device_zgesvd(char jobu, char jobvt, int m, int n, lapwing_complex_double* a, int lda,
    double* s, lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt);

/* Singular values and vectors of a general matrix, by divide and conquer. */
int lapwing_sgesdd(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu,
    float* vt, int ldvt);
int lapwing_dgesdd(char jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu,
    double* vt, int ldvt);
int lapwing_cgesdd(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt);
int lapwing_zgesdd(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt);
int lapwing_device_sgesdd(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu,
    float* vt, int ldvt);
int lapwing_device_dgesdd(char jobz, int m, int n, double* a, int lda, double* s, double* u,
    int ldu, double* vt, int ldvt);
int lapwing_device_cgesdd(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt);
int lapwing_device_zgesdd(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt);

/* Selected singular values and vectors of a general matrix; il and iu count from the largest. */
int lapwing_sgesvdx(char jobu, char jobvt, char range, int m, int n, float* a, int lda, float vl,
    float vu, int il, int iu, int* ns, float* s, float* u, int ldu, float* vt, int ldvt,
    int* iwork);
int lapwing_dgesvdx(char jobu, char jobvt, char range, int m, int n, double* a, int lda, double vl,
    double vu, int il, int iu, int* ns, double* s, double* u, int ldu, double* vt, int ldvt,
    int* iwork);
int lapwing_cgesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, int* ns, float* s, lapwing_complex_float* u,
    int ldu, lapwing_complex_float* vt, int ldvt, int* iwork);
int lapwing_zgesvdx(char jobu, char jobvt, char range, int m, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, int* ns, double* s, lapwing_complex_double* u,
    int ldu, lapwing_complex_double* vt, int ldvt, int* iwork);
int lapwing_device_sgesvdx(char jobu, char jobvt, char range, int m, int n, float* a, int lda,
    float vl, float vu, int il, int iu, int* ns, float* s, float* u, int ldu, float* vt, int ldvt,
    int* iwork);
int lapwing_device_dgesvdx(char jobu, char jobvt, char range, int m, int n, double* a, int lda,
    double vl, double vu, int il, int iu, int* ns, double* s, double* u, int ldu, double* vt,
    int ldvt, int* iwork);
int lapwing_device_cgesvdx(char jobu, char jobvt, char range, int m, int n,
    lapwing_complex_float* a, int lda, float vl, float vu, int il, int iu, int* ns, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt, int* iwork);
int lapwing_device_zgesvdx(char jobu, char jobvt, char range, int m, int n,
    lapwing_complex_double* a, int lda, double vl, double vu, int il, int iu, int* ns, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt, int* iwork);

/* The least-squares solution of least norm, for a matrix of any rank. */
int lapwing_sgelsd(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank);
int lapwing_dgelsd(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank);
int lapwing_cgelsd(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank);
int lapwing_zgelsd(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank);
int lapwing_device_sgelsd(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank);
int lapwing_device_dgelsd(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank);
int lapwing_device_cgelsd(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank);
int lapwing_device_zgelsd(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank);

/* As gelsd, and leaves the right singular vectors in the first rows of A. */
int lapwing_sgelss(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank);
int lapwing_dgelss(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank);
int lapwing_cgelss(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank);
int lapwing_zgelss(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank);
int lapwing_device_sgelss(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, float* s,
    float rcond, int* rank);
int lapwing_device_dgelss(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, double* s,
    double rcond, int* rank);
int lapwing_device_cgelss(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* s, float rcond, int* rank);
int lapwing_device_zgelss(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* s, double rcond, int* rank);

/* As gelsd, by a QR factorization with column pivoting. */
int lapwing_sgelsy(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, int* jpvt,
    float rcond, int* rank);
int lapwing_dgelsy(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, int* jpvt,
    double rcond, int* rank);
int lapwing_cgelsy(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* jpvt, float rcond, int* rank);
int lapwing_zgelsy(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* jpvt, double rcond, int* rank);
int lapwing_device_sgelsy(int m, int n, int nrhs, float* a, int lda, float* b, int ldb, int* jpvt,
    float rcond, int* rank);
int lapwing_device_dgelsy(int m, int n, int nrhs, double* a, int lda, double* b, int ldb, int* jpvt,
    double rcond, int* rank);
int lapwing_device_cgelsy(int m, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* jpvt, float rcond, int* rank);
int lapwing_device_zgelsy(int m, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* jpvt, double rcond, int* rank);

/* Reduces a general matrix to bidiagonal form. */
int lapwing_sgebrd(int m, int n, float* a, int lda, float* d, float* e, float* tauq, float* taup);
int lapwing_dgebrd(int m, int n, double* a, int lda, double* d, double* e, double* tauq,
    double* taup);
int lapwing_cgebrd(int m, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tauq, lapwing_complex_float* taup);
int lapwing_zgebrd(int m, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tauq, lapwing_complex_double* taup);
int lapwing_device_sgebrd(int m, int n, float* a, int lda, float* d, float* e, float* tauq,
    float* taup);
int lapwing_device_dgebrd(int m, int n, double* a, int lda, double* d, double* e, double* tauq,
    double* taup);
int lapwing_device_cgebrd(int m, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tauq, lapwing_complex_float* taup);
int lapwing_device_zgebrd(int m, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tauq, lapwing_complex_double* taup);

/* Forms Q, or the adjoint of P, from a reduction to bidiagonal form. */
int lapwing_sorgbr(char vect, int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_dorgbr(char vect, int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_cungbr(char vect, int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zungbr(char vect, int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorgbr(char vect, int m, int n, int k, float* a, int lda, const float* tau);
int lapwing_device_dorgbr(char vect, int m, int n, int k, double* a, int lda, const double* tau);
int lapwing_device_cungbr(char vect, int m, int n, int k, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zungbr(char vect, int m, int n, int k, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by Q or P from a reduction to bidiagonal form, or by the adjoint. */
int lapwing_sormbr(char vect, char side, char trans, int m, int n, int k, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormbr(char vect, char side, char trans, int m, int n, int k, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_zunmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);
int lapwing_device_sormbr(char vect, char side, char trans, int m, int n, int k, const float* a,
    int lda, const float* tau, float* c, int ldc);
int lapwing_device_dormbr(char vect, char side, char trans, int m, int n, int k, const double* a,
    int lda, const double* tau, double* c, int ldc);
int lapwing_device_cunmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmbr(char vect, char side, char trans, int m, int n, int k,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* The SVD of a bidiagonal matrix, with singular values to high relative accuracy. */
int lapwing_sbdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e, float* vt,
    int ldvt, float* u, int ldu, float* c, int ldc);
int lapwing_dbdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e, double* vt,
    int ldvt, double* u, int ldu, double* c, int ldc);
int lapwing_cbdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e,
    lapwing_complex_float* vt, int ldvt, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* c, int ldc);
int lapwing_zbdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e,
    lapwing_complex_double* vt, int ldvt, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* c, int ldc);
int lapwing_device_sbdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e,
    float* vt, int ldvt, float* u, int ldu, float* c, int ldc);
int lapwing_device_dbdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e,
    double* vt, int ldvt, double* u, int ldu, double* c, int ldc);
int lapwing_device_cbdsqr(char uplo, int n, int ncvt, int nru, int ncc, float* d, float* e,
    lapwing_complex_float* vt, int ldvt, lapwing_complex_float* u, int ldu,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zbdsqr(char uplo, int n, int ncvt, int nru, int ncc, double* d, double* e,
    lapwing_complex_double* vt, int ldvt, lapwing_complex_double* u, int ldu,
    lapwing_complex_double* c, int ldc);

/* The SVD of a bidiagonal matrix, by divide and conquer; there is no compact form. */
int lapwing_sbdsdc(char uplo, char compq, int n, float* d, float* e, float* u, int ldu, float* vt,
    int ldvt);
int lapwing_dbdsdc(char uplo, char compq, int n, double* d, double* e, double* u, int ldu,
    double* vt, int ldvt);
int lapwing_device_sbdsdc(char uplo, char compq, int n, float* d, float* e, float* u, int ldu,
    float* vt, int ldvt);
int lapwing_device_dbdsdc(char uplo, char compq, int n, double* d, double* e, double* u, int ldu,
    double* vt, int ldvt);

/* ---- Sylvester equations ---- */

/* Solves op(A) X + isgn X op(B) = scale C, for A and B in Schur form. */
int lapwing_strsyl(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale);
int lapwing_dtrsyl(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale);
int lapwing_ctrsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale);
int lapwing_ztrsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale);
int lapwing_device_strsyl(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale);
int lapwing_device_dtrsyl(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale);
int lapwing_device_ctrsyl(char trana, char tranb, int isgn, int m, int n,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* c, int ldc, float* scale);
int lapwing_device_ztrsyl(char trana, char tranb, int isgn, int m, int n,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* c, int ldc, double* scale);

/* As trsyl. On the CPU it is blocked, if the library has it. */
int lapwing_strsyl3(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale);
int lapwing_dtrsyl3(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale);
int lapwing_ctrsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale);
int lapwing_ztrsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale);
int lapwing_device_strsyl3(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale);
int lapwing_device_dtrsyl3(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale);
int lapwing_device_ctrsyl3(char trana, char tranb, int isgn, int m, int n,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float* c, int ldc, float* scale);
int lapwing_device_ztrsyl3(char trana, char tranb, int isgn, int m, int n,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double* c, int ldc, double* scale);

/* Solves A R - L B = scale C and D R - L E = scale F, for pencils in Schur form. */
int lapwing_stgsyl(char trans, int ijob, int m, int n, const float* a, int lda, const float* b,
    int ldb, float* c, int ldc, const float* d, int ldd, const float* e, int lde, float* f, int ldf,
    float* scale, float* dif);
int lapwing_dtgsyl(char trans, int ijob, int m, int n, const double* a, int lda, const double* b,
    int ldb, double* c, int ldc, const double* d, int ldd, const double* e, int lde, double* f,
    int ldf, double* scale, double* dif);
int lapwing_ctgsyl(char trans, int ijob, int m, int n, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    const lapwing_complex_float* d, int ldd, const lapwing_complex_float* e, int lde,
    lapwing_complex_float* f, int ldf, float* scale, float* dif);
int lapwing_ztgsyl(char trans, int ijob, int m, int n, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    const lapwing_complex_double* d, int ldd, const lapwing_complex_double* e, int lde,
    lapwing_complex_double* f, int ldf, double* scale, double* dif);
int lapwing_device_stgsyl(char trans, int ijob, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, const float* d, int ldd, const float* e, int lde,
    float* f, int ldf, float* scale, float* dif);
int lapwing_device_dtgsyl(char trans, int ijob, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, const double* d, int ldd, const double* e,
    int lde, double* f, int ldf, double* scale, double* dif);
int lapwing_device_ctgsyl(char trans, int ijob, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    const lapwing_complex_float* d, int ldd, const lapwing_complex_float* e, int lde,
    lapwing_complex_float* f, int ldf, float* scale, float* dif);
int lapwing_device_ztgsyl(char trans, int ijob, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    const lapwing_complex_double* d, int ldd, const lapwing_complex_double* e, int lde,
    lapwing_complex_double* f, int ldf, double* scale, double* dif);

/* ---- Symmetric and Hermitian eigenproblems ---- */

/* All eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix. */
int lapwing_ssyev(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_dsyev(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_cheev(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_zheev(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w);
int lapwing_device_ssyev(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_device_dsyev(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_device_cheev(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_device_zheev(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);

/* As syev; the CPU library uses divide and conquer. */
int lapwing_ssyevd(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_dsyevd(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_cheevd(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_zheevd(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w);
int lapwing_device_ssyevd(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_device_dsyevd(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_device_cheevd(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_device_zheevd(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);

/* Selected eigenvalues, and optionally eigenvectors, of a symmetric or Hermitian matrix. */
int lapwing_ssyevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_dsyevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_cheevx(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* ifail);
int lapwing_zheevx(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail);
int lapwing_device_ssyevx(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_device_dsyevx(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_device_cheevx(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zheevx(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail);

/* As syevx; the CPU library uses relatively robust representations. */
int lapwing_ssyevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz);
int lapwing_dsyevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz);
int lapwing_cheevr(char jobz, char range, char uplo, int n, lapwing_complex_float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z,
    int ldz, int* isuppz);
int lapwing_zheevr(char jobz, char range, char uplo, int n, lapwing_complex_double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz);
int lapwing_device_ssyevr(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz);
int lapwing_device_dsyevr(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz);
int lapwing_device_cheevr(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* isuppz);
int lapwing_device_zheevr(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz);

/* All eigenvalues, and optionally eigenvectors, of a generalized problem with B positive
 * definite. */
int lapwing_ssygv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w);
int lapwing_dsygv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w);
int lapwing_chegv(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w);
int lapwing_zhegv(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w);
int lapwing_device_ssygv(int itype, char jobz, char uplo, int n, float* a, int lda, float* b,
    int ldb, float* w);
int lapwing_device_dsygv(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w);
int lapwing_device_chegv(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w);
int lapwing_device_zhegv(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w);

/* As sygv; the CPU library uses divide and conquer. */
int lapwing_ssygvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b, int ldb,
    float* w);
int lapwing_dsygvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b, int ldb,
    double* w);
int lapwing_chegvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w);
int lapwing_zhegvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w);
int lapwing_device_ssygvd(int itype, char jobz, char uplo, int n, float* a, int lda, float* b,
    int ldb, float* w);
int lapwing_device_dsygvd(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w);
int lapwing_device_chegvd(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w);
int lapwing_device_zhegvd(int itype, char jobz, char uplo, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, double* w);

/* Selected eigenvalues, and optionally eigenvectors, of a generalized problem with B positive
 * definite. */
int lapwing_ssygvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda, float* b,
    int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail);
int lapwing_dsygvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda,
    double* b, int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail);
int lapwing_chegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, float vl, float vu, int il, int iu, float abstol,
    int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_zhegvx(int itype, char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, double vl, double vu, int il, int iu,
    double abstol, int* m, double* w, lapwing_complex_double* z, int ldz, int* ifail);
int lapwing_device_ssygvx(int itype, char jobz, char range, char uplo, int n, float* a, int lda,
    float* b, int ldb, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail);
int lapwing_device_dsygvx(int itype, char jobz, char range, char uplo, int n, double* a, int lda,
    double* b, int ldb, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail);
int lapwing_device_chegvx(int itype, char jobz, char range, char uplo, int n,
    lapwing_complex_float* a, int lda, lapwing_complex_float* b, int ldb, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zhegvx(int itype, char jobz, char range, char uplo, int n,
    lapwing_complex_double* a, int lda, lapwing_complex_double* b, int ldb, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail);

/* Reduces a generalized eigenproblem to standard form, given B's Cholesky factor. */
int lapwing_ssygst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb);
int lapwing_dsygst(int itype, char uplo, int n, double* a, int lda, const double* b, int ldb);
int lapwing_chegst(int itype, char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb);
int lapwing_zhegst(int itype, char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb);
int lapwing_device_ssygst(int itype, char uplo, int n, float* a, int lda, const float* b, int ldb);
int lapwing_device_dsygst(int itype, char uplo, int n, double* a, int lda, const double* b,
    int ldb);
int lapwing_device_chegst(int itype, char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb);
int lapwing_device_zhegst(int itype, char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb);

/* ---- Tridiagonal form ---- */

/* Reduces a symmetric or Hermitian matrix to real tridiagonal form. */
int lapwing_ssytrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau);
int lapwing_dsytrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau);
int lapwing_chetrd(char uplo, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tau);
int lapwing_zhetrd(char uplo, int n, lapwing_complex_double* a, int lda, double* d, double* e,
    lapwing_complex_double* tau);
int lapwing_device_ssytrd(char uplo, int n, float* a, int lda, float* d, float* e, float* tau);
int lapwing_device_dsytrd(char uplo, int n, double* a, int lda, double* d, double* e, double* tau);
int lapwing_device_chetrd(char uplo, int n, lapwing_complex_float* a, int lda, float* d, float* e,
    lapwing_complex_float* tau);
int lapwing_device_zhetrd(char uplo, int n, lapwing_complex_double* a, int lda, double* d,
    double* e, lapwing_complex_double* tau);

/* Forms the Q of a reduction to tridiagonal form. */
int lapwing_sorgtr(char uplo, int n, float* a, int lda, const float* tau);
int lapwing_dorgtr(char uplo, int n, double* a, int lda, const double* tau);
int lapwing_cungtr(char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_zungtr(char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);
int lapwing_device_sorgtr(char uplo, int n, float* a, int lda, const float* tau);
int lapwing_device_dorgtr(char uplo, int n, double* a, int lda, const double* tau);
int lapwing_device_cungtr(char uplo, int n, lapwing_complex_float* a, int lda,
    const lapwing_complex_float* tau);
int lapwing_device_zungtr(char uplo, int n, lapwing_complex_double* a, int lda,
    const lapwing_complex_double* tau);

/* Multiplies C by the Q of a reduction to tridiagonal form, or by its adjoint. */
int lapwing_sormtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_dormtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_cunmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* tau, lapwing_complex_float* c, int ldc);
int lapwing_zunmtr(char side, char uplo, char trans, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* tau, lapwing_complex_double* c, int ldc);
int lapwing_device_sormtr(char side, char uplo, char trans, int m, int n, const float* a, int lda,
    const float* tau, float* c, int ldc);
int lapwing_device_dormtr(char side, char uplo, char trans, int m, int n, const double* a, int lda,
    const double* tau, double* c, int ldc);
int lapwing_device_cunmtr(char side, char uplo, char trans, int m, int n,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* tau,
    lapwing_complex_float* c, int ldc);
int lapwing_device_zunmtr(char side, char uplo, char trans, int m, int n,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* tau,
    lapwing_complex_double* c, int ldc);

/* Reduces to tridiagonal form by way of a band; A becomes Q if jobz is V, and Z becomes Z Q if it
 * is U. */
int lapwing_ssyrdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d, float* e,
    float* tau, float* z, int ldz);
int lapwing_dsyrdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d, double* e,
    double* tau, double* z, int ldz);
int lapwing_cherdb(char jobz, char uplo, int n, int kd, lapwing_complex_float* a, int lda, float* d,
    float* e, lapwing_complex_float* tau, lapwing_complex_float* z, int ldz);
int lapwing_zherdb(char jobz, char uplo, int n, int kd, lapwing_complex_double* a, int lda,
    double* d, double* e, lapwing_complex_double* tau, lapwing_complex_double* z, int ldz);
int lapwing_device_ssyrdb(char jobz, char uplo, int n, int kd, float* a, int lda, float* d,
    float* e, float* tau, float* z, int ldz);
int lapwing_device_dsyrdb(char jobz, char uplo, int n, int kd, double* a, int lda, double* d,
    double* e, double* tau, double* z, int ldz);
int lapwing_device_cherdb(char jobz, char uplo, int n, int kd, lapwing_complex_float* a, int lda,
    float* d, float* e, lapwing_complex_float* tau, lapwing_complex_float* z, int ldz);
int lapwing_device_zherdb(char jobz, char uplo, int n, int kd, lapwing_complex_double* a, int lda,
    double* d, double* e, lapwing_complex_double* tau, lapwing_complex_double* z, int ldz);

/* All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix. */
int lapwing_ssteqr(char compz, int n, float* d, float* e, float* z, int ldz);
int lapwing_dsteqr(char compz, int n, double* d, double* e, double* z, int ldz);
int lapwing_csteqr(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz);
int lapwing_zsteqr(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz);
int lapwing_device_ssteqr(char compz, int n, float* d, float* e, float* z, int ldz);
int lapwing_device_dsteqr(char compz, int n, double* d, double* e, double* z, int ldz);
int lapwing_device_csteqr(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz);
int lapwing_device_zsteqr(char compz, int n, double* d, double* e, lapwing_complex_double* z,
    int ldz);

/* As steqr; the CPU library uses divide and conquer. */
int lapwing_sstedc(char compz, int n, float* d, float* e, float* z, int ldz);
int lapwing_dstedc(char compz, int n, double* d, double* e, double* z, int ldz);
int lapwing_cstedc(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz);
int lapwing_zstedc(char compz, int n, double* d, double* e, lapwing_complex_double* z, int ldz);
int lapwing_device_sstedc(char compz, int n, float* d, float* e, float* z, int ldz);
int lapwing_device_dstedc(char compz, int n, double* d, double* e, double* z, int ldz);
int lapwing_device_cstedc(char compz, int n, float* d, float* e, lapwing_complex_float* z, int ldz);
int lapwing_device_zstedc(char compz, int n, double* d, double* e, lapwing_complex_double* z,
    int ldz);

/* Selected eigenvalues of a symmetric tridiagonal matrix, by bisection. */
int lapwing_sstebz(char range, char order, int n, float vl, float vu, int il, int iu, float abstol,
    const float* d, const float* e, int* m, int* nsplit, float* w, int* iblock, int* isplit);
int lapwing_dstebz(char range, char order, int n, double vl, double vu, int il, int iu,
    double abstol, const double* d, const double* e, int* m, int* nsplit, double* w, int* iblock,
    int* isplit);
int lapwing_device_sstebz(char range, char order, int n, float vl, float vu, int il, int iu,
    float abstol, const float* d, const float* e, int* m, int* nsplit, float* w, int* iblock,
    int* isplit);
int lapwing_device_dstebz(char range, char order, int n, double vl, double vu, int il, int iu,
    double abstol, const double* d, const double* e, int* m, int* nsplit, double* w, int* iblock,
    int* isplit);

/* All eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix. */
int lapwing_sstev(char jobz, int n, float* d, float* e, float* z, int ldz);
int lapwing_dstev(char jobz, int n, double* d, double* e, double* z, int ldz);
int lapwing_device_sstev(char jobz, int n, float* d, float* e, float* z, int ldz);
int lapwing_device_dstev(char jobz, int n, double* d, double* e, double* z, int ldz);

/* As stev; the CPU library uses divide and conquer. */
int lapwing_sstevd(char jobz, int n, float* d, float* e, float* z, int ldz);
int lapwing_dstevd(char jobz, int n, double* d, double* e, double* z, int ldz);
int lapwing_device_sstevd(char jobz, int n, float* d, float* e, float* z, int ldz);
int lapwing_device_dstevd(char jobz, int n, double* d, double* e, double* z, int ldz);

/* Selected eigenvalues, and optionally eigenvectors, of a symmetric tridiagonal matrix. */
int lapwing_sstevx(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_dstevx(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_device_sstevx(char jobz, char range, int n, float* d, float* e, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_device_dstevx(char jobz, char range, int n, double* d, double* e, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);

/* As stevx; the CPU library uses relatively robust representations. */
int lapwing_sstevr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz);
int lapwing_dstevr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz);
int lapwing_device_sstevr(char jobz, char range, int n, float* d, float* e, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz);
int lapwing_device_dstevr(char jobz, char range, int n, double* d, double* e, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz);

/* As stevr, with room for nzc vectors; tryrac asks for eigenvalues of high relative accuracy. */
int lapwing_sstemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, float* z, int ldz, int nzc, int* isuppz, int* tryrac);
int lapwing_dstemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, double* z, int ldz, int nzc, int* isuppz, int* tryrac);
int lapwing_cstemr(char jobz, char range, int n, float* d, float* e, float vl, float vu, int il,
    int iu, int* m, float* w, lapwing_complex_float* z, int ldz, int nzc, int* isuppz, int* tryrac);
int lapwing_zstemr(char jobz, char range, int n, double* d, double* e, double vl, double vu, int il,
    int iu, int* m, double* w, lapwing_complex_double* z, int ldz, int nzc, int* isuppz,
    int* tryrac);
int lapwing_device_sstemr(char jobz, char range, int n, float* d, float* e, float vl, float vu,
    int il, int iu, int* m, float* w, float* z, int ldz, int nzc, int* isuppz, int* tryrac);
int lapwing_device_dstemr(char jobz, char range, int n, double* d, double* e, double vl, double vu,
    int il, int iu, int* m, double* w, double* z, int ldz, int nzc, int* isuppz, int* tryrac);
int lapwing_device_cstemr(char jobz, char range, int n, float* d, float* e, float vl, float vu,
    int il, int iu, int* m, float* w, lapwing_complex_float* z, int ldz, int nzc, int* isuppz,
    int* tryrac);
int lapwing_device_zstemr(char jobz, char range, int n, double* d, double* e, double vl, double vu,
    int il, int iu, int* m, double* w, lapwing_complex_double* z, int ldz, int nzc, int* isuppz,
    int* tryrac);

/* ---- Eigenvalues by LAPACK's two-stage names ---- */

/* As syev without vectors; the CPU library reduces the matrix by way of a band. */
int lapwing_ssyev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_dsyev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_cheev_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_zheev_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);
int lapwing_device_ssyev_2stage(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_device_dsyev_2stage(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_device_cheev_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    float* w);
int lapwing_device_zheev_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);

/* As syevd without vectors; the CPU library reduces the matrix by way of a band. */
int lapwing_ssyevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_dsyevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_cheevd_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w);
int lapwing_zheevd_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);
int lapwing_device_ssyevd_2stage(char jobz, char uplo, int n, float* a, int lda, float* w);
int lapwing_device_dsyevd_2stage(char jobz, char uplo, int n, double* a, int lda, double* w);
int lapwing_device_cheevd_2stage(char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    float* w);
int lapwing_device_zheevd_2stage(char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    double* w);

/* As syevx without vectors; the CPU library reduces the matrix by way of a band. */
int lapwing_ssyevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* ifail);
int lapwing_dsyevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* ifail);
int lapwing_cheevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_zheevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail);
int lapwing_device_ssyevx_2stage(char jobz, char range, char uplo, int n, float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* ifail);
int lapwing_device_dsyevx_2stage(char jobz, char range, char uplo, int n, double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* ifail);
int lapwing_device_cheevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zheevx_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* ifail);

/* As syevr without vectors; the CPU library reduces the matrix by way of a band. */
int lapwing_ssyevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda, float vl,
    float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz, int* isuppz);
int lapwing_dsyevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda, double vl,
    double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz, int* isuppz);
int lapwing_cheevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* isuppz);
int lapwing_zheevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz);
int lapwing_device_ssyevr_2stage(char jobz, char range, char uplo, int n, float* a, int lda,
    float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z, int ldz,
    int* isuppz);
int lapwing_device_dsyevr_2stage(char jobz, char range, char uplo, int n, double* a, int lda,
    double vl, double vu, int il, int iu, double abstol, int* m, double* w, double* z, int ldz,
    int* isuppz);
int lapwing_device_cheevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_float* a,
    int lda, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    lapwing_complex_float* z, int ldz, int* isuppz);
int lapwing_device_zheevr_2stage(char jobz, char range, char uplo, int n, lapwing_complex_double* a,
    int lda, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    lapwing_complex_double* z, int ldz, int* isuppz);

/* As sygv without vectors; the CPU library reduces the matrix by way of a band. */
int lapwing_ssygv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b,
    int ldb, float* w);
int lapwing_dsygv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda, double* b,
    int ldb, double* w);
int lapwing_chegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, float* w);
int lapwing_zhegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, double* w);
int lapwing_device_ssygv_2stage(int itype, char jobz, char uplo, int n, float* a, int lda, float* b,
    int ldb, float* w);
int lapwing_device_dsygv_2stage(int itype, char jobz, char uplo, int n, double* a, int lda,
    double* b, int ldb, double* w);
int lapwing_device_chegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_float* a,
    int lda, lapwing_complex_float* b, int ldb, float* w);
int lapwing_device_zhegv_2stage(int itype, char jobz, char uplo, int n, lapwing_complex_double* a,
    int lda, lapwing_complex_double* b, int ldb, double* w);

/* As sbev without vectors; the CPU library chases bulges with reflectors. */
int lapwing_ssbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_dsbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz);
int lapwing_chbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_ssbev_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_device_dsbev_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab,
    double* w, double* z, int ldz);
int lapwing_device_chbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhbev_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, double* w, lapwing_complex_double* z, int ldz);

/* As sbevd without vectors; the CPU library chases bulges with reflectors. */
int lapwing_ssbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_dsbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab, double* w,
    double* z, int ldz);
int lapwing_chbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab, int ldab,
    float* w, lapwing_complex_float* z, int ldz);
int lapwing_zhbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab, int ldab,
    double* w, lapwing_complex_double* z, int ldz);
int lapwing_device_ssbevd_2stage(char jobz, char uplo, int n, int kd, float* ab, int ldab, float* w,
    float* z, int ldz);
int lapwing_device_dsbevd_2stage(char jobz, char uplo, int n, int kd, double* ab, int ldab,
    double* w, double* z, int ldz);
int lapwing_device_chbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_float* ab,
    int ldab, float* w, lapwing_complex_float* z, int ldz);
int lapwing_device_zhbevd_2stage(char jobz, char uplo, int n, int kd, lapwing_complex_double* ab,
    int ldab, double* w, lapwing_complex_double* z, int ldz);

/* As sbevx without vectors; the CPU library chases bulges with reflectors. */
int lapwing_ssbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab, int ldab,
    float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w, float* z,
    int ldz, int* ifail);
int lapwing_dsbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab, int ldab,
    double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m, double* w,
    double* z, int ldz, int* ifail);
int lapwing_chbevx_2stage(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_float* ab, int ldab, lapwing_complex_float* q, int ldq, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_zhbevx_2stage(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_double* ab, int ldab, lapwing_complex_double* q, int ldq, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail);
int lapwing_device_ssbevx_2stage(char jobz, char range, char uplo, int n, int kd, float* ab,
    int ldab, float* q, int ldq, float vl, float vu, int il, int iu, float abstol, int* m, float* w,
    float* z, int ldz, int* ifail);
int lapwing_device_dsbevx_2stage(char jobz, char range, char uplo, int n, int kd, double* ab,
    int ldab, double* q, int ldq, double vl, double vu, int il, int iu, double abstol, int* m,
    double* w, double* z, int ldz, int* ifail);
int lapwing_device_chbevx_2stage(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_float* ab, int ldab, lapwing_complex_float* q, int ldq, float vl, float vu,
    int il, int iu, float abstol, int* m, float* w, lapwing_complex_float* z, int ldz, int* ifail);
int lapwing_device_zhbevx_2stage(char jobz, char range, char uplo, int n, int kd,
    lapwing_complex_double* ab, int ldab, lapwing_complex_double* q, int ldq, double vl, double vu,
    int il, int iu, double abstol, int* m, double* w, lapwing_complex_double* z, int ldz,
    int* ifail);
