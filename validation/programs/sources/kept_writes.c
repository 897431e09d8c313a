/* Keeps a matrix on the GPU, and passes it to the CPU library in the ways that the arguments name.
 * After each, a product on the GPU must use the matrix as it then is. */
#include <cblas.h>
#include <dlfcn.h>
#include <lapwing/lapwing.h>
#include <setjmp.h>
#include <string.h>

#include "common.h"

void dscal_(const int*, const double*, double*, const int*);
void daxpy_(const int*, const double*, const double*, const int*, double*, const int*);
void dcopy_(const int*, const double*, const int*, double*, const int*);
void dger_(const int*, const int*, const double*, const double*, const int*, const double*,
           const int*, double*, const int*);
void dgemv_(const char*, const int*, const int*, const double*, const double*, const int*,
            const double*, const int*, const double*, double*, const int*, size_t);
void dgemm_(const char*, const char*, const int*, const int*, const int*, const double*,
            const double*, const int*, const double*, const int*, const double*, double*,
            const int*, size_t, size_t);
void dlaswp_(const int*, double*, const int*, const int*, const int*, const int*, const int*);
void dlarnv_(const int*, int*, const int*, double*);
void dsytrf_rook_(const char*, const int*, double*, const int*, int*, double*, const int*, int*,
                  size_t);
void dsytri_rook_(const char*, const int*, double*, const int*, const int*, double*, int*, size_t);
void dsterf_(const int*, double*, double*, int*);
double ddot_(const int*, const double*, const int*, const double*, const int*);
double dlange_(const char*, const int*, const int*, const double*, const int*, double*, size_t);

enum { order = 48 };
static const int n = order;
static const int unit = 1;
static const double zero = 0;
static const double two = 2;
static double a[order * order];
static double x[order];
static double y[order];
static jmp_buf escape;

void xerbla_(void) { longjmp(escape, 1); }

static int is_twice_the_product(const double* matrix, const double* result, int transposed) {
  for (int i = 0; i < n; ++i) {
    double sum = 0;
    for (int j = 0; j < n; ++j) sum += matrix[transposed ? j + i * n : i + j * n] * x[j];
    if (!(fabs(result[i] - 2 * sum) <= 1e-9 * (1 + fabs(sum)))) return 0;
  }
  return 1;
}

static int gpu_holds(const double* matrix) {
  double result[order];
  REQUIRE(lapwing_dgemv('N', n, n, 2, a, n, x, 1, 0, result, 1) == 0);
  REQUIRE(lapwing_last_device() >= 0);
  return is_twice_the_product(matrix, result, 0);
}

/* The inverse is built from products with the very array that is being written. */
static void invert(void) {
  int pivots[order];
  int info = -1;
  dsytrf_rook_("L", &n, a, &n, pivots, y, &n, &info, 1);
  REQUIRE(info == 0 && gpu_holds(a));
  dsytri_rook_("L", &n, a, &n, pivots, y, &info, 1);
  double corner = 0;
  for (int i = 0; i < n; ++i) corner += a[i] * entry(i, 0);
  REQUIRE(info == 0 && fabs(corner - 1) < 1e-12);
}

static void scale_in_plugin(const char* path) {
  void* address = dlsym(dlopen(path, RTLD_LAZY | RTLD_LOCAL), "scale");
  REQUIRE(address != NULL);
  void (*scale)(double*) = NULL;
  memcpy(&scale, &address, sizeof address);
  scale(a);
}

static void write_by(const char* way) {
  const int pivots[] = {5, 7};
  const int last = 2;
  int seed[] = {1, 2, 3, 5};
  if (!strcmp(way, "dscal")) dscal_(&n, &two, a + n, &unit);
  if (!strcmp(way, "daxpy")) daxpy_(&n, &two, x, &unit, a + 3, &n);
  if (!strcmp(way, "dcopy")) dcopy_(&n, x, &unit, a + 2 * n, &unit);
  if (!strcmp(way, "dger")) dger_(&n, &n, &two, x, &unit, x, &unit, a, &n);
  if (!strcmp(way, "dlaswp")) dlaswp_(&n, a, &n, &unit, &last, pivots, &unit);
  if (!strcmp(way, "dlarnv")) dlarnv_(&unit, seed, &n, a);
  if (!strcmp(way, "dgemm")) dgemm_("N", "T", &n, &n, &unit, &two, x, &n, x, &n, &two, a, &n, 1, 1);
  if (!strcmp(way, "dsytri_rook")) invert();
  if (!strcmp(way, "cblas_dscal")) cblas_dscal(n, 3, a, 1);
  if (!strcmp(way, "cblas_zdscal")) cblas_zdscal(n / 2, 3, a, 1);
  if (!strcmp(way, "cblas_zaxpy")) cblas_zaxpy(n / 2, x, x, 1, a, 1);
  if (!strcmp(way, "cblas_dcopy")) cblas_dcopy(n, x, 1, a, n);
  if (!strcmp(way, "cblas_dger")) cblas_dger(CblasRowMajor, n, n, 2, x, 1, x, 1, a, n);
  if (!strcmp(way, "cblas_zher")) cblas_zher(CblasColMajor, CblasLower, 4, 2, x, 1, a, 4);
  if (!strcmp(way, "cblas_dsyrk")) {
    cblas_dsyrk(CblasRowMajor, CblasUpper, CblasNoTrans, n, 1, 2, x, 1, 1, a, n);
  }
  if (way[0] == '/') scale_in_plugin(way);
}

/* Breaks the promise, to see that these routines leave the GPU's image as it was. */
static void only_read(const double* before) {
  double diagonal[] = {2, 2};
  double beside[] = {1};
  const int size = 2;
  int info = -1;
  a[0] += 1;
  REQUIRE(ddot_(&n, a, &unit, x, &unit) > 0 && cblas_dnrm2(n, a, 1) > 0);
  REQUIRE(cblas_idamax(n, a, 1) == 0 && dlange_("I", &n, &n, a, &n, y, 1) > 0);
  daxpy_(&n, &two, a, &unit, y, &unit);
  cblas_daxpy(n, 2, a, 1, y, 1);
  dcopy_(&n, a, &unit, y, &unit);
  dgemv_("T", &n, &n, &two, a, &n, x, &unit, &zero, y, &unit, 1);
  cblas_dgbmv(CblasColMajor, CblasNoTrans, n, n, 1, 1, 2, a, n, x, 1, 0, y, 1);
  dsterf_(&size, diagonal, beside, &info);
  REQUIRE(info == 0 && gpu_holds(before));
  REQUIRE(lapwing_changed(a) == 0);
}

static void multiply_through_every_name(void) {
  const long long calls_before = lapwing_gpu_calls("dgemv");
  dgemv_("N", &n, &n, &two, a, &n, x, &unit, &zero, y, &unit, 1);
  REQUIRE(is_twice_the_product(a, y, 0));
  cblas_dgemv(CblasRowMajor, CblasNoTrans, n, n, 2, a, n, x, 1, 0, y, 1);
  REQUIRE(is_twice_the_product(a, y, 1));
  cblas_dgemv(CblasColMajor, CblasNoTrans, n, n, 2, a, n, x, 1, 0, y, 1);
  REQUIRE(is_twice_the_product(a, y, 0));
  printf("%lld on the GPU\n", lapwing_gpu_calls("dgemv") - calls_before);
}

static void jump_out_of_a_write(void) {
  int info = 0;
  if (setjmp(escape) != 0) return;
  dsytri_rook_("?", &n, a, &n, &unit, y, &info, 1);
  REQUIRE(!"xerbla was called");
}

int main(int argc, char** argv) {
  static double before[order * order];
  make_system(n, a, x);
  for (int i = 0; i < n; ++i) x[i] = 1.0 / (i + 1);
  REQUIRE(lapwing_keep(a, sizeof a) == 0);
  for (int i = 1; i < argc; ++i) {
    REQUIRE(gpu_holds(a));
    memcpy(before, a, sizeof a);
    if (!strcmp(argv[i], "read")) {
      only_read(before);
    } else if (!strcmp(argv[i], "multiply")) {
      multiply_through_every_name();
    } else if (!strcmp(argv[i], "jump")) {
      jump_out_of_a_write();
    } else {
      fprintf(stderr, "%s\n", argv[i]);
      write_by(argv[i]);
      REQUIRE(!gpu_holds(before));
    }
    REQUIRE(gpu_holds(a));
  }
  return lapwing_release(a);
}
