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

int block_of(const Shape& shape) { return std::min(32, shape.smaller()); }

// The diagonals of the blocks' T factors are geqrf's tau.
Matrix tau_of(const Matrix& t) {
  return tabulate(t.type(), t.cols(), 1, [&](int k, int) { return t(k % t.rows(), k); });
}

void geqrt(Trial& trial, const Shape& shape) {
  const int block = block_of(shape);
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original);
  const Matrix t = trial.output("t", shape.type, block, shape.smaller());
  trial.flops = shape.qr_flops();
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "geqrt", shape.m, shape.n, block, a, a.ld(), t, block);
  };
  trial.check = [=] { return qr_error(original, a, tau_of(t)); };
}

void gemqrt(Trial& trial, const Shape& shape) {
  const int k = shape.smaller();
  const int block = block_of(shape);
  const Matrix v = trial.input("v", random_matrix(shape.type, shape.m, k));
  const Matrix t = trial.input("t", Matrix(shape.type, block, k));
  Library::lapwing().call(shape.type, "geqrt", shape.m, k, block, v, shape.m, t, block);
  const Matrix original = random_matrix(shape.type, shape.m, shape.n, 1);
  const Matrix c = trial.update("c", original);
  trial.flops = 2.0 * shape.n * k * (2.0 * shape.m - k);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gemqrt", 'L', 'N', shape.m, shape.n, k, block, v, shape.m, t,
                        block, c, c.ld());
  };
  trial.check = [=] {
    const Matrix p = probe(c);
    return reconstruction(c, p, Reflectors{v, tau_of(t)}.times(original * p));
  };
}

// A = Q R and B = Q T Z, both of order n. Z is from an RQ factorization; see factorization().
void ggqrf(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix first = random_matrix(shape.type, n, n);
  const Matrix second = random_matrix(shape.type, n, n, 1);
  const Matrix a = trial.update("a", first);
  const Matrix b = trial.update("b", second);
  const Matrix tau_a = trial.output("tau_a", shape.type, n);
  const Matrix tau_b = trial.output("tau_b", shape.type, n);
  trial.flops = 2 * shape.qr_flops() + 2.0 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "ggqrf", n, n, n, a, n, tau_a, b, n, tau_b);
  };
  trial.check = [=] {
    const Reflectors z_adjoint{flipped(transformed('C', b)), flipped(tau_b)};
    const Matrix p = probe(b);
    const Matrix rotated = flipped(z_adjoint.times(flipped(p)));
    return worst(
        {qr_error(first, a, tau_a),
         discrepancy(shape.type, n, second * rotated, Reflectors{a, tau_a}.times(upper(b) * p))});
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

const Cases orthogonal{{"geqrf", geqrf},   {"gelqf", gelqf}, {"geqlf", geqlf}, {"gerqf", gerqf},
                       {"geqrt", geqrt},   {"geqp3", geqp3}, {"orgqr", orgqr}, {"ormqr", ormqr},
                       {"gemqrt", gemqrt}, {"ggqrf", ggqrf}};

}  // namespace
}  // namespace lapwing::validation::benchmark
