// Symmetric and Hermitian eigenproblems.

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

template <char job, bool has_two_stages = false>
void syevd(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, job == 'V' ? 1 : 0);
  const Matrix w = trial.output("w", real_type(shape.type), n);
  trial.flops = (job == 'V' ? 14.0 : 4.0) / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, has_two_stages ? "syevd_2stage/heevd_2stage" : "syevd/heevd",
                        job, 'L', n, a, n, w);
  };
  trial.check = [=] {
    const double values = hermitian_eigenvalue_error(original, w);
    return job == 'V' ? worst({values, eigenpair_error(original, w, a), orthogonality(a)}) : values;
  };
}

// The lowest tenth of the eigenpairs.
void syevx(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const int wanted = (n + 9) / 10;
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, 0);
  const Matrix found = trial.output("found", Type::integer, 1);
  const Matrix w = trial.output("w", real_type(shape.type), n);
  const Matrix z = trial.output("z", shape.type, n, wanted);
  const Matrix failed = trial.output("failed", Type::integer, n);
  trial.flops = (4.0 / 3 * n + 2.0 * wanted) * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "syevx/heevx", 'V', 'I', 'L', n, a, n, 0.0, 0.0, 1, wanted, 0.0,
                        found, w, z, n, failed);
  };
  trial.check = [=] {
    return worst({require(found(0).real() == wanted), eigenpair_error(original, w.top(wanted), z),
                  orthogonality(z)});
  };
}

void sygvd(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix stiffness = random_hermitian(shape.type, n);
  const Matrix mass = random_positive_definite(shape.type, n, 1);
  const Matrix a = trial.update("a", stiffness, 0.5, 1);
  const Matrix b = trial.update("b", mass, 0.5, 0.5);
  const Matrix w = trial.output("w", real_type(shape.type), n);
  trial.flops = 7.0 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "sygvd/hegvd", 1, 'V', 'L', n, a, n, b, n, w);
  };
  trial.check = [=] { return pencil_error(stiffness, mass, w, a); };
}

const Cases symmetric{{"syevd", syevd<'V'>},
                      {"syevd-values", syevd<'N'>},
                      {"syevd_2stage", syevd<'N', true>},
                      {"syevx-tenth", syevx},
                      {"sygvd", sygvd}};

}  // namespace
}  // namespace lapwing::validation::benchmark
