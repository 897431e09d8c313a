/* Calls MKL by each of its spellings: dgetrf 10 times and dgemm 3 times. With an argument, which is
 * the path of Lapwing's C library, it first switches Lapwing on. */
#include <dlfcn.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double matrix[] = {1, 4, 2, 4};
static double a[4];

/* Checks the four entries in storage order, and puts the matrix back. */
static void expect(const char* name, double first, double second, double third, double fourth) {
  if (a[0] != first || a[1] != second || a[2] != third || a[3] != fourth) {
    printf("%s gave %g %g %g %g\n", name, a[0], a[1], a[2], a[3]);
    exit(1);
  }
  memcpy(a, matrix, sizeof a);
}

#define FACTOR(call) (call), expect(#call, 4, 0.25, 4, 1)
#define FACTOR_ROWS(call) (call), expect(#call, 2, 4, 0.5, 2)
#define SQUARE(call, layout)                                                           \
  call(layout, CblasNoTrans, CblasNoTrans, 2, 2, 2, 1, matrix, 2, matrix, 2, 0, a, 2), \
      expect(#call, 9, 20, 10, 24)

int main(int count, char** words) {
  if (count > 1) ((int (*)(void))dlsym(dlopen(words[1], RTLD_NOW), "lapwing_enable"))();
  int n = 2, pivots[2], info;
  MKL_INT64 wide_n = 2, wide_pivots[2], wide_info;
  memcpy(a, matrix, sizeof a);
  FACTOR(dgetrf_(&n, &n, a, &n, pivots, &info));
  FACTOR(dgetrf(&n, &n, a, &n, pivots, &info));
  FACTOR(DGETRF(&n, &n, a, &n, pivots, &info));
  FACTOR(dgetrf_64_(&wide_n, &wide_n, a, &wide_n, wide_pivots, &wide_info));
  FACTOR(dgetrf_64(&wide_n, &wide_n, a, &wide_n, wide_pivots, &wide_info));
  FACTOR(DGETRF_64(&wide_n, &wide_n, a, &wide_n, wide_pivots, &wide_info));
  FACTOR(LAPACKE_dgetrf(LAPACK_COL_MAJOR, 2, 2, a, 2, pivots));
  FACTOR(LAPACKE_dgetrf_64(LAPACK_COL_MAJOR, 2, 2, a, 2, wide_pivots));
  FACTOR_ROWS(LAPACKE_dgetrf(LAPACK_ROW_MAJOR, 2, 2, a, 2, pivots));
  FACTOR_ROWS(LAPACKE_dgetrf_work(LAPACK_ROW_MAJOR, 2, 2, a, 2, pivots));
  SQUARE(cblas_dgemm, CblasColMajor);
  SQUARE(cblas_dgemm, CblasRowMajor);
  SQUARE(cblas_dgemm_64, CblasColMajor);
  return 0;
}
