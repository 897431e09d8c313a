// Inverses. Lapwing makes the factors beforehand; the check is against the original matrix.

#include "benchmark/trial.hpp"
#include "support/compact.hpp"

namespace lapwing::validation::benchmark {
namespace {

// ||I - X A|| / (||X|| ||A|| n eps), with the norms estimated by the probe.
template <class Inverse>
double inverse_error(const Factor& a, const Inverse& times_inverse) {
  const Matrix p = probe(a.matrix);
  const Matrix ap = a * p;
  const double condition = one_norm(ap) / one_norm(p) * one_norm(times_inverse(p)) / one_norm(p);
  return discrepancy(a.matrix.type(), p.rows() * condition, p, times_inverse(ap));
}

// The same for the lower triangle of X.
double hermitian_inverse_error(const Matrix& a, const Matrix& x) {
  return inverse_error(a,
                       [&](const Matrix& v) { return lower(x) * v + adjoint(lower(x, -1)) * v; });
}

void getri(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_matrix(shape.type, n, n);
  const Matrix factors = original.clone();
  const Matrix pivots = trial.input("pivots", Matrix(Type::integer, n));
  Library::lapwing().call(shape.type, "getrf", n, n, factors, n, pivots);
  const Matrix a = trial.update("a", factors);
  trial.flops = 4.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "getri", n, a, n, pivots);
  };
  trial.check = [=] { return inverse_error(original, [&](const Matrix& x) { return a * x; }); };
}

void potri(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix factor = original.clone();
  Library::lapwing().call(shape.type, "potrf", 'L', n, factor, n);
  const Matrix a = trial.update("a", factor, 0.5, 0.5);
  trial.flops = 2.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "potri", 'L', n, a, n);
  };
  trial.check = [=] { return hermitian_inverse_error(original, a); };
}

void pptri(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix factor = packed_triangle(original, 'L');
  Library::lapwing().call(shape.type, "pptrf", 'L', n, factor);
  const Matrix ap = trial.update("ap", factor);
  trial.flops = 2.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "pptri", 'L', n, ap);
  };
  trial.check = [=] { return hermitian_inverse_error(original, unpacked_lower(ap, n)); };
}

template <bool blocked>
void sytri(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix factors = original.clone();
  const Matrix pivots = trial.input("pivots", Matrix(Type::integer, n));
  Library::lapwing().call(shape.type, "sytrf/hetrf", 'L', n, factors, n, pivots);
  const Matrix a = trial.update("a", factors, 0.5, 0.5);
  trial.flops = 2.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, blocked ? "sytri2/hetri2" : "sytri/hetri", 'L', n, a, n,
                        pivots);
  };
  trial.check = [=] { return hermitian_inverse_error(original, a); };
}

void trtri(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "trtri", 'U', 'N', n, a, n);
  };
  trial.check = [=] {
    return inverse_error(upper(original), [&](const Matrix& x) { return upper(a) * x; });
  };
}

const Cases inverses{{"getri", getri},        {"potri", potri},        {"pptri", pptri},
                     {"sytri", sytri<false>}, {"sytri2", sytri<true>}, {"trtri", trtri}};

}  // namespace
}  // namespace lapwing::validation::benchmark
