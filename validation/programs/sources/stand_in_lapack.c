/* A small CPU library that says when it is called. Macros choose what it is like:
 *
 *   NAME        what it calls itself
 *   Integer     int or long
 *   PROBE       it has an ilaver_, by which its integers can be told
 *   LIKE_MKL    it has every spelling, and none calls another by its public name
 *   OWN_DGESV   its bare dgesv is a C function that takes a value */
#include <stdio.h>

#ifdef PROBE
void ilaver_(Integer* major, Integer* minor, Integer* patch) { *major = *minor = *patch = 3; }
#endif

/* For a column-major matrix that needs no pivoting, and one right-hand side. */
static void solve(Integer n, double* a, Integer* pivots, double* b, Integer* info) {
  printf("%s solves\n", NAME);
  for (Integer k = 0; k < n; ++k) {
    pivots[k] = k + 1;
    for (Integer i = 0; i < n; ++i) {
      if (i == k) continue;
      const double factor = a[i + k * n] / a[k + k * n];
      for (Integer j = k; j < n; ++j) a[i + j * n] -= factor * a[k + j * n];
      b[i] -= factor * b[k];
    }
  }
  for (Integer k = 0; k < n; ++k) b[k] /= a[k + k * n];
  *info = 0;
}

#define DEFINE_GESV(name)                                                                          \
  void name(const Integer* n, const Integer* nrhs, double* a, const Integer* lda, Integer* pivots, \
            double* b, const Integer* ldb, Integer* info) {                                        \
    *info = -1;                                                                                    \
    if (*nrhs == 1 && *lda == *n && *ldb == *n) solve(*n, a, pivots, b, info);                     \
  }

DEFINE_GESV(dgesv_)

void cblas_dgemm(int layout, int transa, int transb, Integer m, Integer n, Integer k, double alpha,
                 const double* a, Integer lda, const double* b, Integer ldb, double beta, double* c,
                 Integer ldc) {
  printf("%d %d %d %ld %ld %ld %g %d %ld %d %ld %g %d %ld\n", layout, transa, transb, (long)m,
         (long)n, (long)k, alpha, a == NULL, (long)lda, b == NULL, (long)ldb, beta, c == NULL,
         (long)ldc);
}

#ifdef LIKE_MKL
DEFINE_GESV(dgesv)
DEFINE_GESV(DGESV)

Integer LAPACKE_dgesv(int layout, Integer n, Integer nrhs, double* a, Integer lda, Integer* pivots,
                      double* b, Integer ldb) {
  Integer info = -1;
  if (layout == 102 && nrhs == 1 && lda == n && ldb == n) solve(n, a, pivots, b, &info);
  return info;
}

void cblas_dgemm_64(void) { printf("%s multiplies\n", NAME); }
#endif

#ifdef OWN_DGESV
int dgesv(int value) { return value + 1; }
#endif
