// The triangular Sylvester equation.

#include <cmath>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// Like the Schur form of a stable random matrix, nearly all in 2 x 2 blocks if it is real.
Matrix stable_schur_form(Type type, int n, int seed) {
  const Matrix random = random_matrix(type, n, n, seed);
  const bool has_pairs = !is_complex(type);
  return tabulate(type, n, n, [&](int i, int j) -> Number {
    const int first = has_pairs ? i - i % 2 : i;
    if (i == j) return random(first, first) - 2.0;
    if (has_pairs && i / 2 == j / 2) return (j - i) * (1.5 + random(first, first + 1).real());
    return i < j ? random(i, j) / std::sqrt(n) : 0;
  });
}

template <bool blocked>
void trsyl(Trial& trial, const Shape& shape) {
  const auto [type, m, n] = shape;
  const Matrix a = trial.input("a", stable_schur_form(type, m, 1));
  const Matrix b = trial.input("b", stable_schur_form(type, n, 2));
  const Matrix c = random_matrix(type, m, n);
  const Matrix x = trial.update("c", c);
  const Matrix scale = trial.output("scale", real_type(type), 1);
  trial.flops = 1.0 * m * n * (m + n);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, blocked ? "trsyl3" : "trsyl", 'N', 'C', 1, shape.m, shape.n, a,
                        shape.m, b, shape.n, x, shape.m, scale);
  };
  trial.check = [=] {
    const Matrix p = probe(c);
    return worst({require(scale(0) == 1.0), discrepancy(shape.type, shape.larger(), c * p,
                                                        a * (x * p) + x * (adjoint(b) * p))});
  };
}

const Cases sylvester{{"trsyl", trsyl<false>}, {"trsyl3", trsyl<true>}};

}  // namespace
}  // namespace lapwing::validation::benchmark
