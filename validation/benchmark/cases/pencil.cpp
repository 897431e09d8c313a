// The generalized eigenproblem.

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

struct PencilArrays {
  Matrix original_a;
  Matrix original_b;
  Matrix a;
  Matrix b;
  Matrix alpha;  // In real precisions the two columns are alphar and alphai.
  Matrix beta;

  PencilArrays(Trial& trial, Type type, int n, double returned)
      : original_a(random_matrix(type, n, n, 1)),
        original_b(random_matrix(type, n, n, 2)),
        a(trial.update("a", original_a, 1, returned)),
        b(trial.update("b", original_b, 1, returned)),
        alpha(trial.output("alpha", type, n, is_complex(type) ? 1 : 2)),
        beta(trial.output("beta", type, n)) {}
};

template <bool blocked>
void ggev(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const PencilArrays pencil(trial, shape.type, n, 0);
  const Matrix vr = trial.output("vr", shape.type, n, n);
  trial.flops = 50.0 * n * n * n;
  trial.call = [=](const Library& library) {
    return spread(pencil.alpha, [&](const auto&... alpha) {
      return library.call(shape.type, blocked ? "ggev3" : "ggev", 'N', 'V', n, pencil.a, n,
                          pencil.b, n, alpha..., pencil.beta, Matrix{}, 1, vr, n);
    });
  };
  trial.check = [=] {
    const Matrix x = unpack_eigenvectors(pencil.alpha, vr);
    const Matrix alpha = unpack_eigenvalues(pencil.alpha);
    const Matrix p = probe(x);
    const auto combined = [&](const Matrix& factors) {
      return x * tabulate(x.type(), n, p.cols(), [&](int i, int j) {
               return factors(i) * p(i, j) / (std::abs(alpha(i)) + std::abs(pencil.beta(i)));
             });
    };
    return discrepancy(shape.type, n, pencil.original_a * combined(pencil.beta),
                       pencil.original_b * combined(alpha));
  };
}

template <bool blocked>
void gges(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const PencilArrays pencil(trial, shape.type, n, 1);
  const Matrix selected = trial.output("sdim", Type::integer, 1);
  const Matrix q = trial.output("vsl", shape.type, n, n);
  const Matrix z = trial.output("vsr", shape.type, n, n);
  trial.flops = 66.0 * n * n * n;
  trial.call = [=](const Library& library) {
    return spread(pencil.alpha, [&](const auto&... alpha) {
      return library.call(shape.type, blocked ? "gges3" : "gges", 'V', 'V', 'N', nullptr, n,
                          pencil.a, n, pencil.b, n, selected, alpha..., pencil.beta, q, n, z, n);
    });
  };
  trial.check = [=] {
    const Matrix p = probe(pencil.a);
    const Factor s = upper(pencil.a, is_complex(shape.type) ? 0 : 1);
    return worst({reconstruction(pencil.original_a, p, q * (s * (adjoint(z) * p))),
                  reconstruction(pencil.original_b, p, q * (upper(pencil.b) * (adjoint(z) * p))),
                  orthogonality(q), orthogonality(z)});
  };
}

const Cases pencils{
    {"ggev", ggev<false>}, {"ggev3", ggev<true>}, {"gges", gges<false>}, {"gges3", gges<true>}};

}  // namespace
}  // namespace lapwing::validation::benchmark
