/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Sums and transposes.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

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

}  // namespace device
}  // namespace lapwing
