/* Generated from src/api/tables by src/api/generate.py. Do not edit. */
/* clang-format off */
// Sylvester equations.
#ifndef LAPWING_LAPWING_HPP
#error "Include <lapwing/lapwing.hpp>."
#endif

namespace lapwing {

// Solves op(A) X + isgn X op(B) = scale C, for A and B in Schur form.
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale) {
  return lapwing_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale) {
  return lapwing_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale) {
  return lapwing_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale) {
  return lapwing_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}

// As trsyl. On the CPU it is blocked, if the library has it.
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale) {
  return lapwing_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale) {
  return lapwing_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale) {
  return lapwing_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale) {
  return lapwing_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}

// Solves A R - L B = scale C and D R - L E = scale F, for pencils in Schur form.
inline int tgsyl(char trans, int ijob, int m, int n, const float* a, int lda, const float* b,
    int ldb, float* c, int ldc, const float* d, int ldd, const float* e, int lde, float* f, int ldf,
    float* scale, float* dif) {
  return lapwing_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, scale,
      dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const double* a, int lda, const double* b,
    int ldb, double* c, int ldc, const double* d, int ldd, const double* e, int lde, double* f,
    int ldf, double* scale, double* dif) {
  return lapwing_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, scale,
      dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    const lapwing_complex_float* d, int ldd, const lapwing_complex_float* e, int lde,
    lapwing_complex_float* f, int ldf, float* scale, float* dif) {
  return lapwing_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, scale,
      dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    const lapwing_complex_double* d, int ldd, const lapwing_complex_double* e, int lde,
    lapwing_complex_double* f, int ldf, double* scale, double* dif) {
  return lapwing_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf, scale,
      dif);
}

namespace device {

// Solves op(A) X + isgn X op(B) = scale C, for A and B in Schur form.
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale) {
  return lapwing_device_strsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale) {
  return lapwing_device_dtrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale) {
  return lapwing_device_ctrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale) {
  return lapwing_device_ztrsyl(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}

// As trsyl. On the CPU it is blocked, if the library has it.
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const float* a, int lda,
    const float* b, int ldb, float* c, int ldc, float* scale) {
  return lapwing_device_strsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const double* a, int lda,
    const double* b, int ldb, double* c, int ldc, double* scale) {
  return lapwing_device_dtrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_float* a,
    int lda, const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    float* scale) {
  return lapwing_device_ctrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}
inline int trsyl3(char trana, char tranb, int isgn, int m, int n, const lapwing_complex_double* a,
    int lda, const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    double* scale) {
  return lapwing_device_ztrsyl3(trana, tranb, isgn, m, n, a, lda, b, ldb, c, ldc, scale);
}

// Solves A R - L B = scale C and D R - L E = scale F, for pencils in Schur form.
inline int tgsyl(char trans, int ijob, int m, int n, const float* a, int lda, const float* b,
    int ldb, float* c, int ldc, const float* d, int ldd, const float* e, int lde, float* f, int ldf,
    float* scale, float* dif) {
  return lapwing_device_stgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf,
      scale, dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const double* a, int lda, const double* b,
    int ldb, double* c, int ldc, const double* d, int ldd, const double* e, int lde, double* f,
    int ldf, double* scale, double* dif) {
  return lapwing_device_dtgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf,
      scale, dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const lapwing_complex_float* a, int lda,
    const lapwing_complex_float* b, int ldb, lapwing_complex_float* c, int ldc,
    const lapwing_complex_float* d, int ldd, const lapwing_complex_float* e, int lde,
    lapwing_complex_float* f, int ldf, float* scale, float* dif) {
  return lapwing_device_ctgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf,
      scale, dif);
}
inline int tgsyl(char trans, int ijob, int m, int n, const lapwing_complex_double* a, int lda,
    const lapwing_complex_double* b, int ldb, lapwing_complex_double* c, int ldc,
    const lapwing_complex_double* d, int ldd, const lapwing_complex_double* e, int lde,
    lapwing_complex_double* f, int ldf, double* scale, double* dif) {
  return lapwing_device_ztgsyl(trans, ijob, m, n, a, lda, b, ldb, c, ldc, d, ldd, e, lde, f, ldf,
      scale, dif);
}

}  // namespace device
}  // namespace lapwing
