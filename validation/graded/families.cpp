#include "graded/families.hpp"

#include <array>
#include <cmath>
#include <functional>

#include "support/matrices.hpp"

namespace lapwing::validation::graded_suite {
namespace {

using Formula = std::function<double(int, int)>;

// The decades from which a matrix is owed LAPACK's accuracy, even with its rows in no order.
constexpr int vast = 14;

class Collection {
 public:
  Collection(Type type, int n)
      : type_(type), n_(n), noise_(random_hermitian(Type::d, 2 * n + 8, 0, 3)) {}

  void add(const std::string& name, const Formula& entry, int rows = 0, int cols = 0) {
    const auto rounded = [&](int i, int j) -> Exact {
      return is_single(type_) ? static_cast<float>(entry(i, j)) : entry(i, j);
    };
    specimens.push_back({name, {rows > 0 ? rows : n_, cols > 0 ? cols : n_, rounded}, is_ordinary});
  }

  // Powers of ten, chosen to be as hard in each precision.
  std::vector<int> decades(std::vector<int> for_single, std::vector<int> for_double) const {
    return is_single(type_) ? std::move(for_single) : std::move(for_double);
  }
  // From 1 to 10^-decades.
  double falling(int i, int decades) const { return std::pow(10.0, -1.0 * decades * i / (n_ - 1)); }
  double shuffled(int i, int decades) const { return falling((i * 7 + 3) % n_, decades); }
  double symmetric_noise(int i, int j) const { return noise_(i, j).real(); }
  double noise(int i, int j) const { return symmetric_noise(i, noise_.cols() - 1 - j); }
  // Dense, and well conditioned.
  double definite(int i, int j) const {
    return symmetric_noise(i, j) / std::sqrt(n_) + (i == j ? 3 : 0);
  }
  double low_rank(int i, int j, int rank) const {
    double sum = 0;
    for (int k = 0; k < rank; ++k) sum += noise(k, i) * noise(k, j);
    return sum;
  }
  double gaussian_kernel(int i, int j) const {
    return std::exp(
        -8 * (std::pow(noise(0, i) - noise(0, j), 2) + std::pow(noise(1, i) - noise(1, j), 2)));
  }

  std::vector<Specimen> specimens;
  bool is_ordinary = false;

 private:
  Type type_;
  int n_;
  Matrix noise_;
};

std::string with_power(const std::string& name, int decades) {
  return name + " 1e" + std::to_string(decades);
}

double decaying(int i, int j) { return std::ldexp(1, -std::abs(i - j)); }
double laplacian(int i, int j) { return i == j ? 2 : std::abs(i - j) == 1 ? -1 : 0; }

// The Jacobi matrix of a family of orthogonal polynomials.
Formula recurrence(double (*diagonal)(double), double (*beside)(double)) {
  return [=](int i, int j) {
    return i == j ? diagonal(i) : std::abs(i - j) == 1 ? beside(std::max(i, j)) : 0;
  };
}

void add_graded_symmetric(Collection& c, int n) {
  for (const int d : c.decades({1, 2, 4, 9}, {2, 3, 6, 12, 60, 100})) {
    const auto scale = [&](int i, int j) { return c.falling(i, d) * c.falling(j, d); };
    c.add(with_power("D K D", d), [&](int i, int j) { return scale(i, j) * decaying(i, j); });
    c.add(with_power("D R D", d), [&](int i, int j) { return scale(i, j) * c.definite(i, j); });
  }
  const int d = c.decades({4}, {10})[0];
  const auto scale = [&](int i, int j) { return c.falling(i, d) * c.falling(j, d); };
  c.add("D T D", [&](int i, int j) { return scale(i, j) * laplacian(i, j); });
  c.add("indefinite D R D", [&](int i, int j) { return scale(i, j) * c.symmetric_noise(i, j); });
  c.add("rising D K D", [&](int i, int j) { return scale(n - 1 - i, n - 1 - j) * decaying(i, j); });
  c.add("rising D T D",
        [&](int i, int j) { return scale(n - 1 - i, n - 1 - j) * laplacian(i, j); });
  const auto band = [&](int i, int j) { return std::abs(i - j) <= 3 ? c.definite(i, j) : 0; };
  c.add("D B D", [&](int i, int j) { return scale(i, j) * band(i, j); });
  c.add("rising D B D", [&](int i, int j) { return scale(n - 1 - i, n - 1 - j) * band(i, j); });
  c.add("shuffled D R D",
        [&](int i, int j) { return c.shuffled(i, vast) * c.shuffled(j, vast) * c.definite(i, j); });
  c.add("falling diagonal on a band", [&](int i, int j) {
    return i == j ? 5 / c.falling(n - 1 - i, vast) : std::abs(i - j) <= 2 ? 1 : 0;
  });
  const auto step = [&](int i) { return i < n / 2 ? 1 : std::pow(10.0, -d); };
  c.add("two levels", [&](int i, int j) { return step(i) * step(j) * c.definite(i, j); });
  const auto last = [&](int i) { return i < n - 1 ? 1 : std::pow(10.0, -d); };
  c.add("small last row", [&](int i, int j) { return last(i) * last(j) * c.definite(i, j); });
}

void add_split_symmetric(Collection& c, int n) {
  for (const int d : c.decades({3, 6}, {4, 6, 12})) {
    const auto at = [&](int k, int i, int j) { return i == k && j == k ? std::pow(10.0, d) : 0; };
    c.add(with_power("T with a first entry", d),
          [&](int i, int j) { return laplacian(i, j) + at(0, i, j); });
    c.add(with_power("T with a middle entry", d),
          [&](int i, int j) { return laplacian(i, j) + at(n / 3, i, j); });
    c.add(with_power("R with a first entry", d),
          [&](int i, int j) { return c.definite(i, j) + at(0, i, j); });
  }
  const int cut = n - 7;
  for (const int d : c.decades({5, 20}, {20, 200})) {
    const double large = std::pow(10.0, d);
    c.add(with_power("T beside I", d), [&](int i, int j) {
      return std::max(i, j) < cut ? laplacian(i, j) : i == j ? large : 0;
    });
    c.add(with_power("R beside R", d), [&](int i, int j) {
      return (i < cut) != (j < cut) ? 0 : c.definite(i, j) * (i < cut ? 1 : large);
    });
  }
  const double large = std::pow(10.0, c.decades({9}, {20})[0]);
  c.add("R coupled weakly to R", [&](int i, int j) {
    return c.definite(i, j) * ((i < cut) != (j < cut) ? 1 / large : i < cut ? 1 : large);
  });
  c.add("R beside a small D R D", [&](int i, int j) {
    const auto scale = [&](int k) { return k < cut ? 1 : std::pow(large, (cut - k) / 12.0); };
    return (i < cut) != (j < cut) ? 0 : scale(i) * scale(j) * c.definite(i, j);
  });
}

void add_quadrature(Collection& c) {
  c.add("Hermite",
        recurrence([](double) { return 0.0; }, [](double k) { return std::sqrt(k / 2); }));
  c.add("Laguerre", recurrence([](double k) { return 2 * k + 1; }, [](double k) { return k; }));
}

void add_ordinary(Collection& c) {
  c.is_ordinary = true;
  c.add("random", [&](int i, int j) { return c.symmetric_noise(i, j); });
  c.add("Gaussian kernel", [&](int i, int j) { return c.gaussian_kernel(i, j); });
  c.add("rank 1", [&](int i, int j) { return c.low_rank(i, j, 1); });
  c.add("rank 5", [&](int i, int j) { return c.low_rank(i, j, 5); });
  c.add("Brownian covariance", [](int i, int j) { return std::min(i, j) + 1; });
  c.add("covariance in mixed units",
        [&](int i, int j) { return c.low_rank(i, j, 8) * c.shuffled(i, 2) * c.shuffled(j, 2); });
  c.add("Hamiltonian",
        [&](int i, int j) { return i == j ? 1e4 * i * i : c.symmetric_noise(i, j); });
  c.add("Hamiltonian over 8 decades",
        [&](int i, int j) { return i == j ? 1e8 * c.falling(i, 8) : c.symmetric_noise(i, j); });
}

void add_graded_general(Collection& c, int n) {
  for (const int d : c.decades({2, 5, 7, 20}, {3, 7, 12, 40, 200})) {
    c.add(with_power("K D", d), [&](int i, int j) { return decaying(i, j) * c.falling(j, d); });
    c.add(with_power("D R", d), [&](int i, int j) { return c.falling(i, d) * c.definite(i, j); });
  }
  const int d = c.decades({6}, {14})[0];
  const auto by_columns = [&](int i, int j) { return c.noise(i, j) * c.falling(j, d); };
  c.add("tall R D", by_columns, 2 * n);
  c.add("slightly tall R D", by_columns, n + 5);
  c.add("wide D R", [&](int i, int j) { return by_columns(j, i); }, n, 2 * n);
  c.add("tall D R", [&](int i, int j) { return c.falling(i, d) * c.noise(i, j); }, 2 * n);
  c.add("D R E", [&](int i, int j) { return c.falling(i, d / 2) * by_columns(i, j); });
  c.add("rising R D", [&](int i, int j) { return by_columns(i, n - 1 - j); }, 2 * n);
  c.add("shuffled R D", [&](int i, int j) { return c.noise(i, j) * c.shuffled(j, vast); }, 2 * n);
  c.add(
      "heavy first rows",
      [&](int i, int j) { return c.noise(i, j) * (i < 5 ? std::pow(10.0, d) : 1); }, 2 * n);
  const int all = c.decades({50}, {400})[0];
  const auto extreme = [&](int j) { return std::pow(10.0, all * (0.5 - 1.0 * j / n)); };
  c.add(
      "R D over the whole range", [&](int i, int j) { return c.noise(i, j) * extreme(j); }, 2 * n);
  c.add(
      "D R over the whole range", [&](int i, int j) { return c.noise(j, i) * extreme(i); }, n,
      2 * n);
  const int cut = n - 7;
  c.add("R beside R", [&](int i, int j) {
    return (i < cut) != (j < cut) ? 0 : c.definite(i, j) * (i < cut ? 1 : std::pow(10.0, d - 2));
  });
  c.add("diagonal", [&](int i, int j) { return i == j ? c.shuffled(i, 2 * d) : 0; });
  const auto bidiagonal = [&](int i, int j) { return i == j ? 2 : j == i + 1 ? c.noise(i, j) : 0; };
  c.add("bidiagonal B D", [&](int i, int j) { return bidiagonal(i, j) * c.falling(j, d); });
  c.add("rising bidiagonal B D",
        [&](int i, int j) { return bidiagonal(i, j) * c.falling(n - 1 - j, d); });
  c.add("Laguerre's factor",
        [](int i, int j) { return j == i || j == i + 1 ? std::sqrt(i + 1) : 0; });
}

}  // namespace

std::vector<Specimen> symmetric_specimens(Type type, int n) {
  Collection c(type, n);
  add_graded_symmetric(c, n);
  add_split_symmetric(c, n);
  add_quadrature(c);
  add_ordinary(c);
  c.add("T", laplacian);
  return c.specimens;
}

std::vector<Specimen> general_specimens(Type type, int n) {
  Collection c(type, n);
  add_graded_general(c, n);
  add_ordinary(c);
  c.add("tall random", [&](int i, int j) { return c.noise(i, j); }, 2 * n);
  return c.specimens;
}

Number phase(Type type, int k) {
  constexpr std::array<Number, 4> powers{Number(1, 0), Number(0, 1), Number(-1, 0), Number(0, -1)};
  return is_complex(type) ? powers[k * (k + 1) / 2 % 4] : 1;
}

Matrix in_precision(Type type, const Table& a) {
  return tabulate(type, a.rows(), a.cols(), [&](int i, int j) {
    return phase(type, i) * std::conj(phase(type, j)) * static_cast<double>(a(i, j));
  });
}

}  // namespace lapwing::validation::graded_suite
