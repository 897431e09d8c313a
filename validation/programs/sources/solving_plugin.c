/* Solves through whichever library it is linked to. Integer is int or long, and GESV a name. */
#include "common.h"

typedef void Solver(const Integer*, const Integer*, double*, const Integer*, Integer*, double*,
                    const Integer*, Integer*);
Solver GESV;

enum { order = 20 };
static const Integer n = order;
static const Integer one = 1;

/* With -O2 this is a jump, so that its return address is no guide to who calls. */
void tail_call(const Integer* size, const Integer* nrhs, double* a, const Integer* lda,
               Integer* pivots, double* b, const Integer* ldb, Integer* info) {
  GESV(size, nrhs, a, lda, pivots, b, ldb, info);
}

void solve_with(Solver* solver) {
  double a[order * order];
  double b[order];
  Integer pivots[order];
  Integer info = -1;
  make_system(order, a, b);
  solver(&n, &one, a, &n, pivots, b, &n, &info);
  REQUIRE(info == 0 && pivots[0] == 1 && pivots[order - 1] == order);
  check_solution(order, b);
  fflush(stdout);
}

void solve(void) { solve_with(tail_call); }
