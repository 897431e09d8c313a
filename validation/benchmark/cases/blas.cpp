// Level-3 BLAS.

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// C = A B, where A is m x n and B is n x n.
template <bool three_products>
void gemm(Trial& trial, const Shape& shape) {
  const int n = shape.n;
  const Matrix a = trial.input("a", random_matrix(shape.type, shape.m, n));
  const Matrix b = trial.input("b", random_matrix(shape.type, n, n, 1));
  const Matrix c = trial.output("c", shape.type, shape.m, n);
  trial.flops = 2.0 * shape.m * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, three_products ? "gemm3m" : "gemm", 'N', 'N', shape.m, n, n,
                        Number(1), a, a.ld(), b, n, Number(0), c, c.ld());
  };
  trial.check = [=] {
    const Matrix p = probe(c);
    return reconstruction(c, p, a * (b * p));
  };
}

// The lower triangle of A A', which is Hermitian. A is m x n.
void gemmt(Trial& trial, const Shape& shape) {
  const int m = shape.m;
  const Matrix a = trial.input("a", random_matrix(shape.type, m, shape.n));
  const Matrix b = trial.input("b", a.clone());
  const Matrix c = trial.output("c", shape.type, m, m);
  trial.flops = 1.0 * m * m * shape.n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gemmt", 'L', 'N', 'C', m, shape.n, Number(1), a, m, b, m,
                        Number(0), c, m);
  };
  trial.check = [=] {
    const Matrix p = probe(c);
    return discrepancy(shape.type, shape.larger(), a * (adjoint(a) * p),
                       lower(c) * p + adjoint(lower(c, -1)) * p);
  };
}

// B = L^-1 B, where B is m x n.
void trsm(Trial& trial, const Shape& shape) {
  const int m = shape.m;
  const Matrix original = random_matrix(shape.type, m, shape.n, 1);
  const Matrix a = trial.input("a", random_positive_definite(shape.type, m));
  const Matrix b = trial.update("b", original);
  trial.flops = 1.0 * m * m * shape.n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "trsm", 'L', 'L', 'N', 'N', m, shape.n, Number(1), a, m, b, m);
  };
  trial.check = [=] {
    const Matrix p = probe(b);
    return reconstruction(original, p, lower(a) * (b * p));
  };
}

const Cases blas{
    {"gemm", gemm<false>}, {"gemm3m", gemm<true>, "cz"}, {"gemmt", gemmt}, {"trsm", trsm}};

}  // namespace
}  // namespace lapwing::validation::benchmark
