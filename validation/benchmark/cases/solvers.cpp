// LU, Cholesky and indefinite factorizations, and the solvers over them with one right-hand side.

#include <algorithm>

#include "benchmark/trial.hpp"
#include "support/compact.hpp"

namespace lapwing::validation::benchmark {
namespace {

void getrf(Trial& trial, const Shape& shape) {
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original);
  const Matrix pivots = trial.output("pivots", Type::integer, shape.smaller());
  trial.flops = shape.qr_flops() / 2;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "getrf", shape.m, shape.n, a, a.ld(), pivots);
  };
  trial.check = [=] { return lu_error(original, a, pivots); };
}

void gesv(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_matrix(shape.type, n, n);
  const Matrix rhs = random_matrix(shape.type, n, 1, 1);
  const Matrix a = trial.update("a", original);
  const Matrix pivots = trial.output("pivots", Type::integer, n);
  const Matrix b = trial.update("b", rhs);
  trial.flops = 2.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gesv", n, 1, a, n, pivots, b, n);
  };
  trial.check = [=] {
    return worst({lu_error(original, a, pivots), solution_error(original, b, rhs)});
  };
}

template <char uplo>
void potrf(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "potrf", uplo, n, a, n);
  };
  trial.check = [=] { return cholesky_error(uplo, original, a); };
}

void posv(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix rhs = random_matrix(shape.type, n, 1, 1);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  const Matrix b = trial.update("b", rhs);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "posv", 'L', n, 1, a, n, b, n);
  };
  trial.check = [=] {
    return worst({cholesky_error('L', original, a), solution_error(original, b, rhs)});
  };
}

void pstrf(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_positive_definite(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  const Matrix order = trial.output("order", Type::integer, n);
  const Matrix rank = trial.output("rank", Type::integer, 1);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "pstrf", 'U', n, a, n, order, rank, -1.0);
  };
  trial.check = [=] {
    const int* from = order.column<int>(0);
    if (std::any_of(from, from + n, [&](int j) { return j < 1 || j > n; })) return require(false);
    const auto permuted = [&](int i, int j) { return original(from[i] - 1, from[j] - 1); };
    return cholesky_error('U', tabulate(shape.type, n, n, permuted), a);
  };
}

// The check solves with the factors.
template <char uplo>
void sytrf(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  const Matrix pivots = trial.output("pivots", Type::integer, n);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "sytrf/hetrf", uplo, n, a, n, pivots);
  };
  trial.check = [=] {
    const Matrix rhs = random_matrix(shape.type, n, 1, 1);
    const Matrix x = rhs.clone();
    Library::lapwing().call(shape.type, "sytrs/hetrs", uplo, n, 1, a, n, pivots, x, n);
    return solution_error(original, x, rhs);
  };
}

template <bool rook>
void sysv(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix rhs = random_matrix(shape.type, n, 1, 1);
  const Matrix a = trial.update("a", original, 0.5, 0.5);
  const Matrix e = trial.output("e", shape.type, rook ? n : 1);
  const Matrix pivots = trial.output("pivots", Type::integer, n);
  const Matrix b = trial.update("b", rhs);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return rook ? library.call(shape.type, "sysv_rk/hesv_rk", 'L', n, 1, a, n, e, pivots, b, n)
                : library.call(shape.type, "sysv/hesv", 'L', n, 1, a, n, pivots, b, n);
  };
  trial.check = [=] { return solution_error(original, b, rhs); };
}

template <bool definite>
void packed_solver(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original =
      definite ? random_positive_definite(shape.type, n) : random_hermitian(shape.type, n);
  const Matrix rhs = random_matrix(shape.type, n, 1, 1);
  const Matrix ap = trial.update("ap", packed_triangle(original, 'U'));
  const Matrix pivots = trial.output("pivots", Type::integer, n);
  const Matrix b = trial.update("b", rhs);
  trial.flops = 1.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return definite ? library.call(shape.type, "ppsv", 'U', n, 1, ap, b, n)
                    : library.call(shape.type, "spsv/hpsv", 'U', n, 1, ap, pivots, b, n);
  };
  trial.check = [=] { return solution_error(original, b, rhs); };
}

// dsgesv and zcgesv. A comes back only if the refinement fails.
void mixed_gesv(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_matrix(shape.type, n, n);
  const Matrix a = trial.update("a", original, 1, 0);
  const Matrix pivots = trial.output("pivots", Type::integer, n);
  const Matrix b = trial.input("b", random_matrix(shape.type, n, 1, 1));
  const Matrix x = trial.output("x", shape.type, n);
  const Matrix iterations = trial.output("iterations", Type::integer, 1);
  trial.flops = 2.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "sgesv/cgesv", n, 1, a, n, pivots, b, n, x, n, iterations);
  };
  trial.check = [=] { return solution_error(original, x, b); };
}

const Cases solvers{{"getrf", getrf},
                    {"gesv", gesv},
                    {"potrf", potrf<'L'>},
                    {"potrf-upper", potrf<'U'>},
                    {"posv", posv},
                    {"pstrf", pstrf},
                    {"sytrf", sytrf<'L'>},
                    {"sytrf-upper", sytrf<'U'>},
                    {"sysv", sysv<false>},
                    {"sysv_rk", sysv<true>},
                    {"ppsv", packed_solver<true>},
                    {"spsv", packed_solver<false>},
                    {"gesv-mixed", mixed_gesv, "dz"}};

}  // namespace
}  // namespace lapwing::validation::benchmark
