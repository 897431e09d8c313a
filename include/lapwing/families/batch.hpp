/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Batches.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// gemm for each of a batch of matrices, which lie side by side in each array.
inline int gemm_batched(char transa, char transb, int m, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc, int batch) {
  return lapwing_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc,
    int batch) {
  return lapwing_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc, int batch) {
  return lapwing_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc, int batch) {
  return lapwing_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, batch);
}

// getrf for each of a batch of matrices.
inline int getrf_batched(int m, int n, float* a, int lda, int* ipiv, int* infos, int batch) {
  return lapwing_sgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, double* a, int lda, int* ipiv, int* infos, int batch) {
  return lapwing_dgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, lapwing_complex_float* a, int lda, int* ipiv, int* infos,
    int batch) {
  return lapwing_cgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, lapwing_complex_double* a, int lda, int* ipiv, int* infos,
    int batch) {
  return lapwing_zgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}

// gesv for each of a batch of systems.
inline int gesv_batched(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb,
    int* infos, int batch) {
  return lapwing_sgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb,
    int* infos, int batch) {
  return lapwing_dgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb, int* infos, int batch) {
  return lapwing_cgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb, int* infos, int batch) {
  return lapwing_zgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}

// potrf for each of a batch of matrices.
inline int potrf_batched(char uplo, int n, float* a, int lda, int* infos, int batch) {
  return lapwing_spotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, double* a, int lda, int* infos, int batch) {
  return lapwing_dpotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, lapwing_complex_float* a, int lda, int* infos,
    int batch) {
  return lapwing_cpotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, lapwing_complex_double* a, int lda, int* infos,
    int batch) {
  return lapwing_zpotrf_batched(uplo, n, a, lda, infos, batch);
}

// posv for each of a batch of systems.
inline int posv_batched(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb,
    int* infos, int batch) {
  return lapwing_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb,
    int* infos, int batch) {
  return lapwing_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* infos, int batch) {
  return lapwing_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* infos, int batch) {
  return lapwing_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}

// syevd for each of a batch of symmetric or Hermitian matrices.
inline int syevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w, int* infos,
    int batch) {
  return lapwing_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int syevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w, int* infos,
    int batch) {
  return lapwing_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w, int* infos,
    int batch) {
  return lapwing_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w, int* infos,
    int batch) {
  return lapwing_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w,
    int* infos, int batch) {
  return lapwing_cheevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w,
    int* infos, int batch) {
  return lapwing_zheevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}

// gesdd for each of a batch of matrices; there is no jobz = 'O'.
inline int gesdd_batched(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu,
    float* vt, int ldvt, int* infos, int batch) {
  return lapwing_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu,
    double* vt, int ldvt, int* infos, int batch) {
  return lapwing_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt, int* infos, int batch) {
  return lapwing_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt, int* infos,
    int batch) {
  return lapwing_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}

namespace device {

// gemm for each of a batch of matrices, which lie side by side in each array.
inline int gemm_batched(char transa, char transb, int m, int n, int k, float alpha, const float* a,
    int lda, const float* b, int ldb, float beta, float* c, int ldc, int batch) {
  return lapwing_device_sgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
      batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, double alpha,
    const double* a, int lda, const double* b, int ldb, double beta, double* c, int ldc,
    int batch) {
  return lapwing_device_dgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
      batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, lapwing_complex_float alpha,
    const lapwing_complex_float* a, int lda, const lapwing_complex_float* b, int ldb,
    lapwing_complex_float beta, lapwing_complex_float* c, int ldc, int batch) {
  return lapwing_device_cgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
      batch);
}
inline int gemm_batched(char transa, char transb, int m, int n, int k, lapwing_complex_double alpha,
    const lapwing_complex_double* a, int lda, const lapwing_complex_double* b, int ldb,
    lapwing_complex_double beta, lapwing_complex_double* c, int ldc, int batch) {
  return lapwing_device_zgemm_batched(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc,
      batch);
}

// getrf for each of a batch of matrices.
inline int getrf_batched(int m, int n, float* a, int lda, int* ipiv, int* infos, int batch) {
  return lapwing_device_sgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, double* a, int lda, int* ipiv, int* infos, int batch) {
  return lapwing_device_dgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, lapwing_complex_float* a, int lda, int* ipiv, int* infos,
    int batch) {
  return lapwing_device_cgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}
inline int getrf_batched(int m, int n, lapwing_complex_double* a, int lda, int* ipiv, int* infos,
    int batch) {
  return lapwing_device_zgetrf_batched(m, n, a, lda, ipiv, infos, batch);
}

// gesv for each of a batch of systems.
inline int gesv_batched(int n, int nrhs, float* a, int lda, int* ipiv, float* b, int ldb,
    int* infos, int batch) {
  return lapwing_device_sgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, double* a, int lda, int* ipiv, double* b, int ldb,
    int* infos, int batch) {
  return lapwing_device_dgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, lapwing_complex_float* a, int lda, int* ipiv,
    lapwing_complex_float* b, int ldb, int* infos, int batch) {
  return lapwing_device_cgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}
inline int gesv_batched(int n, int nrhs, lapwing_complex_double* a, int lda, int* ipiv,
    lapwing_complex_double* b, int ldb, int* infos, int batch) {
  return lapwing_device_zgesv_batched(n, nrhs, a, lda, ipiv, b, ldb, infos, batch);
}

// potrf for each of a batch of matrices.
inline int potrf_batched(char uplo, int n, float* a, int lda, int* infos, int batch) {
  return lapwing_device_spotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, double* a, int lda, int* infos, int batch) {
  return lapwing_device_dpotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, lapwing_complex_float* a, int lda, int* infos,
    int batch) {
  return lapwing_device_cpotrf_batched(uplo, n, a, lda, infos, batch);
}
inline int potrf_batched(char uplo, int n, lapwing_complex_double* a, int lda, int* infos,
    int batch) {
  return lapwing_device_zpotrf_batched(uplo, n, a, lda, infos, batch);
}

// posv for each of a batch of systems.
inline int posv_batched(char uplo, int n, int nrhs, float* a, int lda, float* b, int ldb,
    int* infos, int batch) {
  return lapwing_device_sposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, double* a, int lda, double* b, int ldb,
    int* infos, int batch) {
  return lapwing_device_dposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, lapwing_complex_float* a, int lda,
    lapwing_complex_float* b, int ldb, int* infos, int batch) {
  return lapwing_device_cposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}
inline int posv_batched(char uplo, int n, int nrhs, lapwing_complex_double* a, int lda,
    lapwing_complex_double* b, int ldb, int* infos, int batch) {
  return lapwing_device_zposv_batched(uplo, n, nrhs, a, lda, b, ldb, infos, batch);
}

// syevd for each of a batch of symmetric or Hermitian matrices.
inline int syevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w, int* infos,
    int batch) {
  return lapwing_device_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int syevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w, int* infos,
    int batch) {
  return lapwing_device_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, float* a, int lda, float* w, int* infos,
    int batch) {
  return lapwing_device_ssyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, double* a, int lda, double* w, int* infos,
    int batch) {
  return lapwing_device_dsyevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, lapwing_complex_float* a, int lda, float* w,
    int* infos, int batch) {
  return lapwing_device_cheevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}
inline int heevd_batched(char jobz, char uplo, int n, lapwing_complex_double* a, int lda, double* w,
    int* infos, int batch) {
  return lapwing_device_zheevd_batched(jobz, uplo, n, a, lda, w, infos, batch);
}

// gesdd for each of a batch of matrices; there is no jobz = 'O'.
inline int gesdd_batched(char jobz, int m, int n, float* a, int lda, float* s, float* u, int ldu,
    float* vt, int ldvt, int* infos, int batch) {
  return lapwing_device_sgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, double* a, int lda, double* s, double* u, int ldu,
    double* vt, int ldvt, int* infos, int batch) {
  return lapwing_device_dgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, lapwing_complex_float* a, int lda, float* s,
    lapwing_complex_float* u, int ldu, lapwing_complex_float* vt, int ldvt, int* infos, int batch) {
  return lapwing_device_cgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}
inline int gesdd_batched(char jobz, int m, int n, lapwing_complex_double* a, int lda, double* s,
    lapwing_complex_double* u, int ldu, lapwing_complex_double* vt, int ldvt, int* infos,
    int batch) {
  return lapwing_device_zgesdd_batched(jobz, m, n, a, lda, s, u, ldu, vt, ldvt, infos, batch);
}

}  // namespace device
}  // namespace lapwing
