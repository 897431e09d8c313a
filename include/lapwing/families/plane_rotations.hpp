/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Plane rotations.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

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

namespace device {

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

}  // namespace device
}  // namespace lapwing
