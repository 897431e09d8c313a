// QR and its relatives.

#include <algorithm>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// LQ is QR of the adjoint, QL is QR with rows and columns reversed, and RQ is both.
void factorization(Trial& trial, const Shape& shape, std::string_view routine, char op, bool flip) {
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original);
  const Matrix tau = trial.output("tau", shape.type, shape.smaller());
  trial.flops = shape.qr_flops();
  trial.call = [=](const Library& library) {
    return library.call(shape.type, routine, shape.m, shape.n, a, a.ld(), tau);
  };
  trial.check = [=] {
    const auto ordered = [&](const Matrix& x) { return flip ? flipped(x) : x; };
    return qr_error(ordered(transformed(op, original)), ordered(transformed(op, a)), ordered(tau));
  };
}

void geqrf(Trial& trial, const Shape& shape) { factorization(trial, shape, "geqrf", 'N', false); }
void gelqf(Trial& trial, const Shape& shape) { factorization(trial, shape, "gelqf", 'C', false); }
void geqlf(Trial& trial, const Shape& shape) { factorization(trial, shape, "geqlf", 'N', true); }
void gerqf(Trial& trial, const Shape& shape) { factorization(trial, shape, "gerqf", 'C', true); }

// In blocks of 32. The diagonals of their T factors are geqrf's tau.
void geqrt(Trial& trial, const Shape& shape) {
  const int block = std::min(32, shape.smaller());
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original);
  const Matrix t = trial.output("t", shape.type, block, shape.smaller());
  trial.flops = shape.qr_flops();
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "geqrt", shape.m, shape.n, block, a, a.ld(), t, block);
  };
  trial.check = [=] {
    const auto tau = [&](int k, int) { return t(k % block, k); };
    return qr_error(original, a, tabulate(shape.type, shape.smaller(), 1, tau));
  };
}

void geqp3(Trial& trial, const Shape& shape) {
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original);
  const Matrix columns =
      trial.update("columns", tabulate(Type::integer, shape.n, 1, [](int, int) { return 0.0; }));
  const Matrix tau = trial.output("tau", shape.type, shape.smaller());
  trial.flops = shape.qr_flops();
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "geqp3", shape.m, shape.n, a, a.ld(), columns, tau);
  };
  trial.check = [=] {
    const int* from = columns.column<int>(0);
    if (std::any_of(from, from + shape.n, [&](int j) { return j < 1 || j > shape.n; })) {
      return require(false);
    }
    const auto permuted = [&](int i, int j) { return original(i, from[j] - 1); };
    return qr_error(tabulate(shape.type, shape.m, shape.n, permuted), a, tau);
  };
}

Reflectors random_reflectors(const Shape& shape) {
  Reflectors q{random_matrix(shape.type, shape.m, shape.smaller()),
               Matrix(shape.type, shape.smaller())};
  Library::lapwing().call(shape.type, "geqrf", shape.m, shape.smaller(), q.vectors, shape.m, q.tau);
  return q;
}

void orgqr(Trial& trial, const Shape& shape) {
  const Reflectors q = random_reflectors(shape);
  const int k = shape.smaller();
  const Matrix a = trial.update("a", q.vectors);
  trial.input("tau", q.tau);
  trial.flops = 2.0 * k * k * (shape.m - k / 3.0);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "orgqr/ungqr", shape.m, k, k, a, a.ld(), q.tau);
  };
  trial.check = [=] {
    const Matrix p = probe(a);
    return reconstruction(a, p, q.times(with_rows(shape.m, p)));
  };
}

void ormqr(Trial& trial, const Shape& shape) {
  const Reflectors q = random_reflectors(shape);
  const int k = shape.smaller();
  const Matrix original = random_matrix(shape.type, shape.m, shape.n, 1);
  trial.input("a", q.vectors);
  trial.input("tau", q.tau);
  const Matrix c = trial.update("c", original);
  trial.flops = 2.0 * shape.n * k * (2.0 * shape.m - k);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "ormqr/unmqr", 'L', 'N', shape.m, shape.n, k, q.vectors,
                        shape.m, q.tau, c, c.ld());
  };
  trial.check = [=] {
    const Matrix p = probe(c);
    return reconstruction(c, p, q.times(original * p));
  };
}

const Cases orthogonal{{"geqrf", geqrf}, {"gelqf", gelqf}, {"geqlf", geqlf}, {"gerqf", gerqf},
                       {"geqrt", geqrt}, {"geqp3", geqp3}, {"orgqr", orgqr}, {"ormqr", ormqr}};

}  // namespace
}  // namespace lapwing::validation::benchmark
