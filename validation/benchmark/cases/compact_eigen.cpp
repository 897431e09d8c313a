// Symmetric and Hermitian eigenproblems in packed, band and tridiagonal storage.

#include <algorithm>
#include <cstdlib>

#include "benchmark/trial.hpp"
#include "support/compact.hpp"

namespace lapwing::validation::benchmark {
namespace {

// The outputs of a routine that finds every eigenpair of `original`, and their check.
struct AllPairs {
  AllPairs(Trial& trial, const Matrix& original)
      : w(trial.output("w", real_type(original.type()), original.rows())),
        z(trial.output("z", original.type(), original.rows(), original.rows())) {
    trial.flops = 14.0 / 3 * original.rows() * original.rows() * original.rows();
    trial.check = [*this, original] {
      return worst({eigenpair_error(original, w, z), orthogonality(z)});
    };
  }

  Matrix w;
  Matrix z;
};

Matrix random_band(Type type, int n, int kd) {
  const Matrix full = random_hermitian(type, n);
  return tabulate(type, n, n, [&](int i, int j) { return std::abs(i - j) <= kd ? full(i, j) : 0; });
}

template <bool divides>
void spev(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = random_hermitian(shape.type, n);
  const Matrix ap = trial.update("ap", packed_triangle(original, 'L'), 1, 0);
  const AllPairs pairs(trial, original);
  trial.call = [=](const Library& library) {
    return library.call(shape.type, divides ? "spevd/hpevd" : "spev/hpev", 'V', 'L', n, ap, pairs.w,
                        pairs.z, n);
  };
}

void spgvd(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix stiffness = random_hermitian(shape.type, n);
  const Matrix mass = random_positive_definite(shape.type, n, 1);
  const Matrix ap = trial.update("ap", packed_triangle(stiffness, 'L'), 1, 0);
  const Matrix bp = trial.update("bp", packed_triangle(mass, 'L'));
  const AllPairs pairs(trial, stiffness);
  trial.flops = 7.0 * n * n * n;
  trial.call = [=](const Library& library) {
    return library.call(shape.type, "spgvd/hpgvd", 1, 'V', 'L', n, ap, bp, pairs.w, pairs.z, n);
  };
  trial.check = [=] { return pencil_error(stiffness, mass, pairs.w, pairs.z); };
}

template <int widest, char job>
void sbevd(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const int kd = std::min(widest, n - 1);
  const Matrix original = random_band(shape.type, n, kd);
  const Matrix ab = trial.update("ab", half_band(original, 'L', kd), 1, 0);
  if constexpr (job == 'V') {
    const AllPairs pairs(trial, original);
    trial.call = [=](const Library& library) {
      return library.call(shape.type, "sbevd/hbevd", 'V', 'L', n, kd, ab, kd + 1, pairs.w, pairs.z,
                          n);
    };
  } else {
    const Matrix w = trial.output("w", real_type(shape.type), n);
    trial.flops = 6.0 * kd * n * n;
    trial.call = [=](const Library& library) {
      return library.call(shape.type, "sbevd/hbevd", 'N', 'L', n, kd, ab, kd + 1, w, w, 1);
    };
    trial.check = [=] { return hermitian_eigenvalue_error(original, w); };
  }
}

// Every eigenpair of the second-difference matrix, whose vectors fill their rows.
template <bool divides>
void second_difference(Trial& trial, const Shape& shape) {
  const int n = shape.order();
  const Matrix original = tabulate(shape.type, n, n, [](int i, int j) {
    return i == j ? 2 : std::abs(i - j) == 1 ? -1 : 0;
  });
  const Matrix d = trial.update("d", tabulate(shape.type, n, 1, [](int, int) { return 2; }));
  const Matrix e = trial.update("e", tabulate(shape.type, n, 1, [](int, int) { return -1; }), 1, 0);
  const Matrix w = divides ? d : trial.output("w", shape.type, n);
  const Matrix z = trial.output("z", shape.type, n, n);
  const Matrix found = trial.output("found", Type::integer, 1);
  const Matrix supports = trial.output("supports", Type::integer, 2 * n);
  trial.flops = 4.0 / 3 * n * n * n;
  trial.call = [=](const Library& library) {
    return divides ? library.call(shape.type, "stevd", 'V', n, d, e, z, n)
                   : library.call(shape.type, "stevr", 'V', 'A', n, d, e, 0.0, 0.0, 1, n, 0.0,
                                  found, w, z, n, supports);
  };
  trial.check = [=] { return worst({eigenpair_error(original, w, z), orthogonality(z)}); };
}

const Cases compact_eigen{{"spev", spev<false>},
                          {"spevd", spev<true>},
                          {"spgvd", spgvd},
                          {"sbevd", sbevd<32, 'V'>},
                          {"sbevd-wide", sbevd<256, 'V'>},
                          {"sbevd-values", sbevd<32, 'N'>},
                          {"stevd", second_difference<true>, "sd"},
                          {"stevr", second_difference<false>, "sd"}};

}  // namespace
}  // namespace lapwing::validation::benchmark
