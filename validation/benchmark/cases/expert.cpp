// The expert drivers, from a matrix that is not yet factored, with one right-hand side.

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// What the three have in common. These matrices need no scaling, so A and B stay as they are.
struct System {
  int n;
  Matrix a, factors, pivots, scales, b, x, rcond, ferr, berr;

  System(Trial& trial, const Matrix& original, double share, double flops)
      : n(original.rows()),
        a(trial.update("a", original, share, 0)),
        factors(trial.output("factors", a.type(), n, n)),
        pivots(trial.output("pivots", Type::integer, n)),
        scales(trial.output("scales", real_type(a.type()), n)),
        b(trial.input("b", random_matrix(a.type(), n, 1, 1))),
        x(trial.output("x", a.type(), n)),
        rcond(trial.output("rcond", scales.type(), 1)),
        ferr(trial.output("ferr", scales.type(), 1)),
        berr(trial.output("berr", scales.type(), 1)) {
    trial.flops = flops * n * n * n;
    trial.check = [original, x = x, b = b] { return solution_error(original, x, b); };
  }

  // A random matrix in single precision may earn the warning that it is nearly singular.
  int outcome(int info) const { return info == n + 1 ? 0 : info; }
};

void gesvx(Trial& trial, const Shape& shape) {
  const System s(trial, random_matrix(shape.type, shape.order(), shape.n), 1, 2.0 / 3);
  const Matrix growth = trial.output("growth", s.scales.type(), 1);
  trial.call = [=](const Library& library) {
    char equed = 'N';
    return s.outcome(library.call(shape.type, "gesvx", 'N', 'N', s.n, 1, s.a, s.n, s.factors, s.n,
                                  s.pivots, &equed, s.scales, s.scales, s.b, s.n, s.x, s.n, s.rcond,
                                  s.ferr, s.berr, growth));
  };
}

void posvx(Trial& trial, const Shape& shape) {
  const System s(trial, random_positive_definite(shape.type, shape.order()), 0.5, 1.0 / 3);
  trial.call = [=](const Library& library) {
    char equed = 'N';
    return s.outcome(library.call(shape.type, "posvx", 'N', 'L', s.n, 1, s.a, s.n, s.factors, s.n,
                                  &equed, s.scales, s.b, s.n, s.x, s.n, s.rcond, s.ferr, s.berr));
  };
}

void sysvx(Trial& trial, const Shape& shape) {
  const System s(trial, random_hermitian(shape.type, shape.order()), 0.5, 1.0 / 3);
  trial.call = [=](const Library& library) {
    return s.outcome(library.call(shape.type, "sysvx/hesvx", 'N', 'L', s.n, 1, s.a, s.n, s.factors,
                                  s.n, s.pivots, s.b, s.n, s.x, s.n, s.rcond, s.ferr, s.berr));
  };
}

const Cases expert{{"gesvx", gesvx}, {"posvx", posvx}, {"sysvx", sysvx}};

}  // namespace
}  // namespace lapwing::validation::benchmark
