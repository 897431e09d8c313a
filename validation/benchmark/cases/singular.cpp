// The singular value decomposition, and the reduction to bidiagonal form.

#include <stdexcept>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {
namespace {

// With vectors, the thin decomposition.
template <char job>
void gesdd(Trial& trial, const Shape& shape) {
  const int k = shape.smaller();
  const int vectors = job == 'S' ? k : 1;
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original, 1, 0);
  const Matrix s = trial.output("s", real_type(shape.type), k);
  const Matrix u = trial.output("u", shape.type, shape.m, vectors);
  const Matrix vt = trial.output("vt", shape.type, vectors, shape.n);
  trial.flops = job == 'S' ? 3 * shape.qr_flops() + 16.0 / 3 * k * k * k
                           : shape.qr_flops() + 4.0 / 3 * k * k * k;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gesdd", job, shape.m, shape.n, a, a.ld(), s, u, u.ld(), vt,
                        vt.ld());
  };
  trial.check = [=] {
    return job == 'S' ? svd_error(original, u, s, vt) : singular_value_error(original, s);
  };
}

// The largest tenth of the singular triplets.
void gesvdx(Trial& trial, const Shape& shape) {
  const int k = shape.smaller();
  const int wanted = (k + 9) / 10;
  const Matrix original = random_matrix(shape.type, shape.m, shape.n);
  const Matrix a = trial.update("a", original, 1, 0);
  const Matrix found = trial.output("found", Type::integer, 1);
  const Matrix s = trial.output("s", real_type(shape.type), k);
  const Matrix u = trial.output("u", shape.type, shape.m, wanted);
  const Matrix vt = trial.output("vt", shape.type, wanted, shape.n);
  const Matrix failed = trial.output("failed", Type::integer, 12 * k);
  trial.flops = shape.qr_flops() + (4.0 / 3 * k + 4.0 * wanted) * k * k;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gesvdx", 'V', 'V', 'I', shape.m, shape.n, a, a.ld(), 0.0, 0.0,
                        1, wanted, found, s, u, u.ld(), vt, vt.ld(), failed);
  };
  trial.check = [=] {
    const Matrix p = probe(u);
    return worst({require(found(0).real() == wanted), orthogonality(u),
                  discrepancy(shape.type, shape.larger(), u * scale_rows(s.top(wanted), p),
                              original * (adjoint(vt) * p))});
  };
}

// gejsv, or else gesvj, with both sets of vectors.
template <bool is_preconditioned>
void jacobi(Trial& trial, const Shape& shape) {
  const int m = shape.m;
  const int n = shape.n;
  if (m < n) throw std::invalid_argument("the routine needs m >= n");
  const Matrix original = random_matrix(shape.type, m, n);
  const Matrix a = trial.update("a", original, 1, is_preconditioned ? 0 : 1);
  const Matrix s = trial.output("s", real_type(shape.type), n);
  const Matrix u = is_preconditioned ? trial.output("u", shape.type, m, n) : a;
  const Matrix v = trial.output("v", shape.type, n, n);
  const Matrix stat = trial.update("stat", Matrix(real_type(shape.type), 7));
  const Matrix ranks = trial.output("ranks", Type::integer, 3);
  trial.flops = 3 * shape.qr_flops() + 16.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return is_preconditioned
               ? library.call(shape.type, "gejsv", 'C', 'U', 'V', 'R', 'N', 'N', m, n, a, m, s, u,
                              m, v, n, stat, ranks)
               : library.call(shape.type, "gesvj", 'G', 'U', 'V', m, n, a, m, s, 0, v, n, stat);
  };
  trial.check = [=] { return svd_error(original, u, s, transformed('C', v)); };
}

void gebrd(Trial& trial, const Shape& shape) {
  const int n = shape.n;
  if (shape.m < n) throw std::invalid_argument("the check needs m >= n");
  const Matrix original = random_matrix(shape.type, shape.m, n);
  const Matrix a = trial.update("a", original);
  const Matrix d = trial.output("d", real_type(shape.type), n);
  const Matrix e = trial.output("e", real_type(shape.type), n);
  const Matrix tau_q = trial.output("tauq", shape.type, n);
  const Matrix tau_p = trial.output("taup", shape.type, n);
  trial.flops = 2 * shape.qr_flops();
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "gebrd", shape.m, n, a, a.ld(), d, e, tau_q, tau_p);
  };
  trial.check = [=] {
    const Reflectors right{transformed('C', a.block(0, 1, n - 1, n - 1)), tau_p.top(n - 1)};
    const Matrix p = probe(a);
    const Matrix x = right.adjoint_times(p);
    const Matrix bx = tabulate(Type::z, n, x.cols(), [&](int i, int j) {
      return d(i) * x(i, j) + (i + 1 < n ? e(i) * x(i + 1, j) : 0);
    });
    return reconstruction(original, p, Reflectors{a, tau_q}.times(with_rows(shape.m, bx)));
  };
}

const Cases singular{{"gesdd", gesdd<'S'>},    {"gesdd-values", gesdd<'N'>},
                     {"gesvdx-tenth", gesvdx}, {"gesvj", jacobi<false>},
                     {"gejsv", jacobi<true>},  {"gebrd", gebrd}};

}  // namespace
}  // namespace lapwing::validation::benchmark
