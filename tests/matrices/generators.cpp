#include "matrices/generators.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

#include "matrices/algebra.hpp"

namespace lapwing::matrices {
namespace {

std::uint64_t scramble(int i, int j, int seed) {
  return split_mix((std::uint64_t{1} * j << 32 | i) * split_mix_step + 0xd1342543de82ef95 * seed);
}

// All of a double's digits are random, or sums of entries would be exact.
double uniform(std::uint64_t bits) {
  return (static_cast<double>(static_cast<std::int64_t>(bits) >> 12) + 0.5) * 0x1p-51;
}

inline Number random_entry(int i, int j, int seed) {
  const std::uint64_t bits = scramble(i + 1, j, seed);
  // The imaginary part leads with the bits that count least in the real part.
  return {uniform(std::rotl(bits, 32)), uniform(bits)};
}

// Multiplies x in place by a random unitary matrix: 2 log2(rows) rounds of plane rotations between
// random pairs of rows, which mixes as well as a dense matrix would at a fraction of the cost.
void mix_rows(const Matrix& x, bool complex, int seed) {
  struct Rotation {
    int p, q;
    double cosine;
    Number sine;
  };
  const int m = x.rows();
  std::vector<int> order(m);
  std::iota(order.begin(), order.end(), 0);
  std::vector<Rotation> rotations;
  const int rounds = 2 * static_cast<int>(std::bit_width(order.size()));
  for (int round = 0; round < rounds; ++round) {
    for (int i = 1; i < m; ++i) std::swap(order[i], order[scramble(i, round, -seed) % (i + 1)]);
    for (int i = 0; i + 1 < m; i += 2) {
      const Number draw = random_entry(i, round, seed);
      const double angle = 0.8 + 0.4 * draw.real();
      const Number phase = complex ? std::polar(1.0, 3 * draw.imag()) : 1;
      rotations.push_back({order[i], order[i + 1], std::cos(angle), std::sin(angle) * phase});
    }
  }
  parallel_for(x.cols(), static_cast<double>(rotations.size()), [&](int first, int last) {
    for (int j = first; j < last; ++j) {
      auto* y = x.column<Number>(j);
      for (const auto& [p, q, cosine, sine] : rotations) {
        const Number top = y[p];
        y[p] = cosine * top + sine * y[q];
        y[q] = cosine * y[q] - std::conj(sine) * top;
      }
    }
  });
}

Matrix mixed_diagonal(Type type, int rows, int cols, const Matrix& values, int left_seed,
                      int right_seed) {
  const Matrix right =
      tabulate(Type::z, cols, rows, [&](int i, int j) { return i == j ? values(i) : 0; });
  mix_rows(right, is_complex(type), right_seed);
  Matrix both = transformed('C', right);
  mix_rows(both, is_complex(type), left_seed);
  return both;
}

template <class Formula>
Matrix hermitian(Type type, int n, const Formula& lower_entry) {
  return tabulate(type, n, n, [&](int i, int j) {
    if (i == j) return Number(lower_entry(i, i).real());
    return i > j ? lower_entry(i, j) : std::conj(lower_entry(j, i));
  });
}

}  // namespace

Matrix identity(Type type, int rows, int cols) {
  return tabulate(type, rows, cols, [](int i, int j) { return i == j ? 1.0 : 0.0; });
}

Matrix random_matrix(Type type, int rows, int cols, int seed) {
  Matrix a(type, rows, cols);
  // Choosing the type once, and not for each entry as tabulate does, lets the loop be inlined.
  with_type(type, [&]<class T>(T) {
    parallel_for(cols, rows, [&](int first, int last) {
      for (int j = first; j < last; ++j) {
        T* const column = a.column<T>(j);
        for (int i = 0; i < rows; ++i) column[i] = narrow<T>(random_entry(i, j, seed));
      }
    });
  });
  return a;
}

Matrix random_unitary(Type type, int rows, int cols, int seed) {
  const Matrix q = identity(Type::z, rows, cols);
  mix_rows(q, is_complex(type), seed);
  return converted(type, q);
}

Matrix random_hermitian(Type type, int n, double shift, int seed) {
  return hermitian(type, n,
                   [=](int i, int j) { return random_entry(i, j, seed) + (i == j ? shift : 0); });
}

Matrix random_positive_definite(Type type, int n, int seed) {
  // By Wigner's law the unshifted eigenvalues end at 1.7 sqrt(n) or less. A dominant diagonal would
  // be n, and would drown the other entries in every check.
  return random_hermitian(type, n, 2.5 * std::sqrt(n) + 2, seed);
}

Matrix graded(const Matrix& a, double smallest) {
  const Matrix d = geometric_spectrum(a.rows(), smallest, a.rows());
  const Matrix e = geometric_spectrum(a.cols(), smallest, a.cols());
  return tabulate(a.type(), a.rows(), a.cols(),
                  [&](int i, int j) { return d(i).real() * e(j).real() * a(i, j); });
}

Matrix geometric_spectrum(int count, double smallest, int rank) {
  return tabulate(Type::d, count, 1, [=](int i, int) {
    return i < rank ? std::pow(smallest, i / std::max(1.0, rank - 1.0)) : 0;
  });
}

Matrix with_singular_values(Type type, int rows, int cols, const Matrix& values, int seed) {
  return converted(type, mixed_diagonal(type, rows, cols, values, seed, seed + 1));
}

Matrix with_eigenvalues(Type type, const Matrix& values, int seed) {
  const int n = values.rows();
  return hermitian(type, n, mixed_diagonal(type, n, n, values, seed, seed));
}

}  // namespace lapwing::matrices
