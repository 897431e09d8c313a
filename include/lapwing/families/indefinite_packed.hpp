/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Indefinite systems in packed storage.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Bunch-Kaufman factorization of a symmetric matrix in packed storage.
inline int sptrf(char uplo, int n, float* ap, int* ipiv) {
  return lapwing_ssptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, double* ap, int* ipiv) {
  return lapwing_dsptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv) {
  return lapwing_csptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv) {
  return lapwing_zsptrf(uplo, n, ap, ipiv);
}

// Solves A X = B with the factors from sptrf.
inline int sptrs(char uplo, int n, int nrhs, const float* ap, const int* ipiv, float* b, int ldb) {
  return lapwing_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const double* ap, const int* ipiv, double* b,
    int ldb) {
  return lapwing_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Solves A X = B for symmetric A in packed storage.
inline int spsv(char uplo, int n, int nrhs, float* ap, int* ipiv, float* b, int ldb) {
  return lapwing_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, double* ap, int* ipiv, double* b, int ldb) {
  return lapwing_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Inverts a symmetric matrix, given its packed factors from sptrf.
inline int sptri(char uplo, int n, float* ap, const int* ipiv) {
  return lapwing_ssptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, double* ap, const int* ipiv) {
  return lapwing_dsptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv) {
  return lapwing_csptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv) {
  return lapwing_zsptri(uplo, n, ap, ipiv);
}

// Bunch-Kaufman factorization of a Hermitian matrix in packed storage.
inline int hptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv) {
  return lapwing_chptrf(uplo, n, ap, ipiv);
}
inline int hptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv) {
  return lapwing_zhptrf(uplo, n, ap, ipiv);
}

// Solves A X = B with the factors from hptrf.
inline int hptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int hptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A in packed storage.
inline int hpsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int hpsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Inverts a Hermitian matrix, given its packed factors from hptrf.
inline int hptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv) {
  return lapwing_chptri(uplo, n, ap, ipiv);
}
inline int hptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv) {
  return lapwing_zhptri(uplo, n, ap, ipiv);
}

namespace device {

// Bunch-Kaufman factorization of a symmetric matrix in packed storage.
inline int sptrf(char uplo, int n, float* ap, int* ipiv) {
  return lapwing_device_ssptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, double* ap, int* ipiv) {
  return lapwing_device_dsptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv) {
  return lapwing_device_csptrf(uplo, n, ap, ipiv);
}
inline int sptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv) {
  return lapwing_device_zsptrf(uplo, n, ap, ipiv);
}

// Solves A X = B with the factors from sptrf.
inline int sptrs(char uplo, int n, int nrhs, const float* ap, const int* ipiv, float* b, int ldb) {
  return lapwing_device_ssptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const double* ap, const int* ipiv, double* b,
    int ldb) {
  return lapwing_device_dsptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_csptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int sptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zsptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Solves A X = B for symmetric A in packed storage.
inline int spsv(char uplo, int n, int nrhs, float* ap, int* ipiv, float* b, int ldb) {
  return lapwing_device_sspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, double* ap, int* ipiv, double* b, int ldb) {
  return lapwing_device_dspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_cspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int spsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zspsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Inverts a symmetric matrix, given its packed factors from sptrf.
inline int sptri(char uplo, int n, float* ap, const int* ipiv) {
  return lapwing_device_ssptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, double* ap, const int* ipiv) {
  return lapwing_device_dsptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv) {
  return lapwing_device_csptri(uplo, n, ap, ipiv);
}
inline int sptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv) {
  return lapwing_device_zsptri(uplo, n, ap, ipiv);
}

// Bunch-Kaufman factorization of a Hermitian matrix in packed storage.
inline int hptrf(char uplo, int n, lapwing_complex_float* ap, int* ipiv) {
  return lapwing_device_chptrf(uplo, n, ap, ipiv);
}
inline int hptrf(char uplo, int n, lapwing_complex_double* ap, int* ipiv) {
  return lapwing_device_zhptrf(uplo, n, ap, ipiv);
}

// Solves A X = B with the factors from hptrf.
inline int hptrs(char uplo, int n, int nrhs, const lapwing_complex_float* ap, const int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_chptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int hptrs(char uplo, int n, int nrhs, const lapwing_complex_double* ap, const int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhptrs(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Solves A X = B for Hermitian A in packed storage.
inline int hpsv(char uplo, int n, int nrhs, lapwing_complex_float* ap, int* ipiv,
    lapwing_complex_float* b, int ldb) {
  return lapwing_device_chpsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}
inline int hpsv(char uplo, int n, int nrhs, lapwing_complex_double* ap, int* ipiv,
    lapwing_complex_double* b, int ldb) {
  return lapwing_device_zhpsv(uplo, n, nrhs, ap, ipiv, b, ldb);
}

// Inverts a Hermitian matrix, given its packed factors from hptrf.
inline int hptri(char uplo, int n, lapwing_complex_float* ap, const int* ipiv) {
  return lapwing_device_chptri(uplo, n, ap, ipiv);
}
inline int hptri(char uplo, int n, lapwing_complex_double* ap, const int* ipiv) {
  return lapwing_device_zhptri(uplo, n, ap, ipiv);
}

}  // namespace device
}  // namespace lapwing
