/* Prints what several LAPACKE routines return, in both layouts and with padded arrays. */
#include <lapacke.h>

#include "common.h"

enum { n = 12, m = 9, ld = 15 };
static double a[ld * ld];
static double b[ld * ld];
static double z[ld * ld];
static double w[ld];

static void fill(void) {
  for (int i = 0; i < ld * ld; ++i) {
    a[i] = entry(i / ld, i % ld) + 0.01 * (i % ld) + 0.1 * (i % (ld + 1) == 0 ? i / ld : 0);
    b[i] = sin(i * i);
    z[i] = w[i % ld] = 7;
  }
}

/* Vectors may differ in sign. */
static void show(int info) {
  printf("%d", info);
  for (int i = 0; i < ld * ld; ++i) printf(" %.17g %.17g %.17g", a[i], b[i], fabs(z[i]));
  for (int i = 0; i < ld; ++i) printf(" %.17g", w[i]);
  printf("\n");
  fill();
}

/* For a matrix that the routine destroys. */
static int spoiling_a(int info) {
  for (int i = 0; i < ld * ld; ++i) a[i] = 0;
  return info;
}

int main(void) {
  static double work[4000];
  int integers[2 * n];
  int found = 0;
  fill();
  for (int layout = LAPACK_ROW_MAJOR; layout <= LAPACK_COL_MAJOR; ++layout) {
    show(LAPACKE_dgesv(layout, n, 2, a, ld, integers, b, ld));
    show(LAPACKE_dpotrf(layout, 'U', n, a, ld));
    show(LAPACKE_dpotrf(layout, 'L', n, b, ld) > 0 ? (fill(), 1) : 0);
    show(LAPACKE_zgetrf(layout, 5, 4, (lapack_complex_double*)a, 7, integers));
    show(LAPACKE_dgecon(layout, '1', n, a, ld, 3.5, w));
    show(LAPACKE_dgeqrf_work(layout, n, m, a, ld, w, work, -1) + (work[0] < m));
    show(LAPACKE_dgeqrf_work(layout, n, m, a, ld, w, work, 4000));
    show(spoiling_a(LAPACKE_dgesvd(layout, 'S', 'N', n, m, a, ld, w, z, ld, NULL, ld, work)));
    show(spoiling_a(LAPACKE_dsyevr(layout, 'V', 'I', 'L', n, a, ld, 0, 0, 2, 4, 0, &found, w, z, ld,
                                   integers)));
    show(found);
    show(LAPACKE_dgesv(layout, n, 2, a, ld, integers, b, 1) < 0 ? -1 : 0);
    a[0] = NAN;
    const int refusal = LAPACKE_dgetrf(layout, n, n, a, ld, integers);
    show(spoiling_a(refusal));
  }
  return 0;
}

void xerbla_(void) {}
void LAPACKE_xerbla(const char* name, lapack_int info) { fprintf(stderr, "%s %d\n", name, info); }
