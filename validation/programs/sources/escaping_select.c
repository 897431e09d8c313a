/* Leaves gees's callback by longjmp, as SciPy does when a `sort` function raises, and carries on.
 *
 *   escaping_select fortran|c */
#include <lapwing/lapwing.h>
#include <setjmp.h>
#include <string.h>

#include "common.h"

void dgees_(const char*, const char*, lapwing_dselect, const int*, double*, const int*, int*,
            double*, double*, double*, const int*, double*, const int*, int*, int*, size_t, size_t);
Gesv dgesv_;

enum { order = 30 };
static jmp_buf escape;
static int calls_until_jump;

static int is_large(const double* re, const double* im) {
  if (--calls_until_jump == 0) longjmp(escape, 1);
  return *re > 2 && *im == 0;
}

static void factor(int through_c, int jump_at) {
  static double a[order * order];
  static double vectors[order * order];
  static double work[order * order];
  double re[order];
  double im[order];
  int flags[order];
  const int n = order;
  const int work_size = order * order;
  int chosen = -1;
  int info = -1;
  make_system(n, a, re);
  calls_until_jump = jump_at;
  if (setjmp(escape) != 0) {
    puts("jumped");
    return;
  }
  if (through_c) {
    info = lapwing_dgees('V', 'S', is_large, n, a, n, &chosen, re, im, vectors, n);
  } else {
    dgees_("V", "S", is_large, &n, a, &n, &chosen, re, im, vectors, &n, work, &work_size, flags,
           &info, 1, 1);
  }
  REQUIRE(info == 0 && chosen > 0 && chosen < n);
  for (int i = 0; i < n; ++i) REQUIRE((re[i] > 2) == (i < chosen));
  puts("sorted");
}

int main(int argc, char** argv) {
  REQUIRE(argc == 2);
  const int through_c = strcmp(argv[1], "c") == 0;
  /* The eigenvalues are asked about twice: before they are reordered, and after. */
  factor(through_c, 1);
  factor(through_c, order + 2);
  factor(through_c, 0);
  solve_and_check(dgesv_, order);
  return 0;
}
