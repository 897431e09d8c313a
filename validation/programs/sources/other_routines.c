/* Calls routines that Lapwing does not take, in awkward ways: "other_routines values threads". */
#include <complex.h>
#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common.h"

typedef double Dot(const int* n, const double* x, const int* incx, const double* y,
                   const int* incy);

Dot ddot_;
double complex zdotc_(const int* n, const void* x, const int* incx, const void* y, const int* incy);
int idamax_(const int* n, const double* x, const int* incx);
void cblas_drot(int n, double* x, int incx, double* y, int incy, double c, double s);
void dggsvd3_(const char* left, const char* right, const char* common, const int* m, const int* n,
              const int* p, int* k, int* l, double* a, const int* lda, double* b, const int* ldb,
              double* alpha, double* beta, double* u, const int* ldu, double* v, const int* ldv,
              double* q, const int* ldq, double* work, const int* lwork, int* indices, int* info,
              size_t left_length, size_t right_length, size_t common_length);
__attribute__((weak)) void dggsvd3_64_(void);

enum { order = 40, thread_count = 4 };
static const int one = 1;
static const int two = 2;
static Dot* volatile dot_in_a_table = ddot_;
static jmp_buf way_out;

static void values(void) {
  double x[] = {1, -7, 3, 4};
  double y[] = {0.5, 6, -2, 8};
  const double complex product = zdotc_(&two, x, &one, y, &one);
  printf("%g %g %d", creal(product), cimag(product), idamax_(&two, x, &one));
  cblas_drot(2, x, 1, y, 1, 0.6, 0.8);
  printf(" %g %g %g %g\n", x[0], y[1], ddot_(&two, x, &one, y, &one),
         dot_in_a_table(&two, x, &one, x, &one));
}

static void probes(void) {
  REQUIRE(dggsvd3_64_ == NULL && dot_in_a_table == ddot_);
  const char* const names[] = {"dggsvd3_", "dggsvd3_64_", "scipy_dggsvd3_", "dgedmd_",
                               "mkl_dcsrmv_"};
  for (size_t i = 0; i < sizeof names / sizeof names[0]; ++i) {
    Dl_info owner = {.dli_fname = "missing"};
    const void* const address = dlsym(RTLD_DEFAULT, names[i]);
    if (address != NULL) dladdr(address, &owner);
    printf("%s %s\n", names[i], owner.dli_fname);
  }
}

static void (*on_illegal_argument)(void);

void xerbla_(void) { on_illegal_argument(); }

static void decompose(const char* job) {
  const int n = order;
  const int length = 100 * order;
  double a[order * order], b[order * order], work[100 * order], alpha[order], beta[order];
  int indices[order], infinite = 0, rank = 0, info = -1;
  for (int i = 0; i < n * n; ++i) {
    a[i] = entry(i % n, i / n);
    b[i] = i % (n + 1) == 0 && i / n < 30 ? i + 1 : 0;
  }
  dggsvd3_(job, "N", "N", &n, &n, &n, &infinite, &rank, a, &n, b, &n, alpha, beta, NULL, &one, NULL,
           &one, NULL, &one, work, &length, indices, &info, 1, 1, 1);
  printf("info %d, rank %d\n", info, rank);
}

static void gives_up(void) { longjmp(way_out, 1); }

/* Spends far longer in a routine that Lapwing takes than dggsvd3 does by itself. */
static void solves(void) {
  extern Gesv dgesv_;
  for (int i = 0; i < order; ++i) solve_and_check(dgesv_, 150);
}

static void driver(void) { decompose("N"); }

static void nested(void) {
  on_illegal_argument = solves;
  decompose("?");
  driver();
}

static void jump(void) {
  on_illegal_argument = gives_up;
  if (setjmp(way_out) == 0) decompose("?");
  puts("jumped");
}

static void* dot_many_times(void* unused) {
  const double x[] = {3, 4};
  for (int i = 0; i < 1000; ++i) REQUIRE(ddot_(&two, x, &one, x, &one) == 25);
  return unused;
}

static void threads(void) {
  pthread_t team[thread_count];
  for (int i = 0; i < thread_count; ++i) pthread_create(&team[i], NULL, dot_many_times, NULL);
  for (int i = 0; i < thread_count; ++i) pthread_join(team[i], NULL);
}

static void child(void) {
  if (fork() == 0) {
    dot_many_times(NULL);
    _exit(0);
  }
  int status = -1;
  REQUIRE(wait(&status) > 0 && status == 0);
}

int main(int argc, char** argv) {
  const struct {
    const char* name;
    void (*run)(void);
  } actions[] = {{"values", values}, {"probes", probes},   {"driver", driver}, {"nested", nested},
                 {"jump", jump},     {"threads", threads}, {"child", child}};
  const size_t count = sizeof actions / sizeof actions[0];
  for (int i = 1; i < argc; ++i) {
    size_t found = 0;
    while (found < count && strcmp(actions[found].name, argv[i]) != 0) ++found;
    REQUIRE(found < count);
    actions[found].run();
  }
  return 0;
}
