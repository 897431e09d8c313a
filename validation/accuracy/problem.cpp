#include "accuracy/problem.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/checks.hpp"
#include "support/matrices.hpp"

namespace lapwing::validation::accuracy {

double Sample::condition() const {
  if (!has_spectrum()) return std::numeric_limits<double>::infinity();
  const double first = std::abs(spectrum(0));
  const double last = std::abs(spectrum(spectrum.rows() - 1));
  return std::max(first, last) / std::min(first, last);
}

Problem::Problem(Type precision, Kind matrix_kind, int rows, int cols, const Library& netlib)
    : type(precision),
      kind(matrix_kind),
      m(rows),
      n(cols),
      reference_(larger() <= largest_small_order ? &netlib : nullptr) {}

std::string Problem::describe() const {
  constexpr std::array names = {"random", "graded", "ill-conditioned", "rank-deficient"};
  return std::to_string(m) + " x " + std::to_string(n) + ", " + names[static_cast<int>(kind)];
}

bool Problem::has_prescribed_spectrum() const {
  return kind == Kind::ill_conditioned || kind == Kind::rank_deficient;
}

// The condition number is the first of the two that LAPACK's testers use.
Matrix Problem::prescribed_spectrum(int count) const {
  return kind == Kind::ill_conditioned
             ? geometric_spectrum(count, std::sqrt(10 * roundoff(type)), count)
             : geometric_spectrum(count, 0.1, count / 2);
}

Matrix Problem::graded_if_asked(const Matrix& a) const {
  return kind == Kind::graded ? graded(a, std::sqrt(roundoff(type))) : a;
}

const Sample& Problem::general() const {
  if (general_.matrix.rows() > 0) return general_;
  if (has_prescribed_spectrum()) {
    general_.spectrum = prescribed_spectrum(smaller());
    general_.matrix = with_singular_values(type, m, n, general_.spectrum);
  } else {
    general_.matrix = graded_if_asked(random_matrix(type, m, n));
  }
  if (reference_ != nullptr) {
    general_.spectrum = Matrix(real_type(type), smaller());
    reference_->call(type, "gesdd", 'N', m, n, general_.matrix.clone(), m, general_.spectrum,
                     Matrix{}, 1, Matrix{}, 1);
  }
  return general_;
}

Sample Problem::hermitian_sample(bool definite) const {
  Sample sample;
  if (has_prescribed_spectrum()) {
    sample.spectrum = prescribed_spectrum(n);
    auto* values = sample.spectrum.column<double>(0);
    for (int i = 1; i < n && !definite; i += 2) values[i] = -values[i];
    std::sort(values, values + n);
    sample.matrix = with_eigenvalues(type, sample.spectrum);
  } else {
    sample.matrix =
        graded_if_asked(definite ? random_positive_definite(type, n) : random_hermitian(type, n));
  }
  if (reference_ != nullptr) {
    sample.spectrum = Matrix(real_type(type), n);
    reference_->call(type, "syev/heev", 'N', 'L', n, sample.matrix.clone(), n, sample.spectrum);
  }
  return sample;
}

const Sample& Problem::hermitian() const {
  if (hermitian_.matrix.rows() == 0) hermitian_ = hermitian_sample(false);
  return hermitian_;
}

const Sample& Problem::positive_definite() const {
  if (positive_definite_.matrix.rows() == 0) positive_definite_ = hermitian_sample(true);
  return positive_definite_;
}

}  // namespace lapwing::validation::accuracy
