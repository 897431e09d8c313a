#include "support/generators.hpp"

#include <cmath>

#include "matrices/generators.hpp"
#include "support/algebra.hpp"
#include "support/shared.hpp"

namespace lapwing::test {
namespace {

thread_local std::uint64_t state = 0;

std::uint64_t next_bits() { return matrices::split_mix(state += matrices::split_mix_step); }

int next_seed() { return static_cast<int>(next_bits() >> 34); }

int order(Index size) { return static_cast<int>(size); }

// The values, continued by zeros.
matrices::Matrix as_spectrum(const std::vector<double>& values, Index count) {
  return matrices::tabulate(matrices::Type::d, order(count), 1,
                            [&](int i, int) { return i < std::ssize(values) ? values[i] : 0; });
}

}  // namespace

void reseed(std::uint64_t seed) { state = seed; }

template <class T>
T random_scalar() {
  if constexpr (is_complex<T>) {
    return T{random_scalar<Real<T>>(), random_scalar<Real<T>>()};
  } else {
    return static_cast<T>((static_cast<double>(next_bits() >> 12) + 0.5) * 0x1p-51 - 1);
  }
}

Index random_index(Index low, Index high) {
  return low + static_cast<Index>(next_bits() >> 1) % (high - low + 1);
}

template <class T>
Matrix<T> random_matrix(Index rows, Index cols) {
  return guarded_copy<T>(
      matrices::random_matrix(type_of<T>, order(rows), order(cols), next_seed()));
}

template <class T>
Matrix<T> identity(Index rows, Index cols) {
  return guarded_copy<T>(matrices::identity(type_of<T>, order(rows), order(cols)));
}

template <class T>
Matrix<T> diagonal(const std::vector<double>& values, Index rows, Index cols) {
  Matrix<T> a(rows, cols);
  for (Index i = 0; i < std::ssize(values); ++i) a(i, i) = static_cast<Real<T>>(values[i]);
  return a;
}

template <class T>
Matrix<T> random_unitary(Index rows, Index cols) {
  return guarded_copy<T>(
      matrices::random_unitary(type_of<T>, order(rows), order(cols), next_seed()));
}

template <class T>
Matrix<T> random_hermitian(Index n) {
  return guarded_copy<T>(matrices::random_hermitian(type_of<T>, order(n), 0, next_seed()));
}

template <class T>
Matrix<T> random_positive_definite(Index n, double condition) {
  return with_eigenvalues<T>(geometric_spectrum(n, condition));
}

template <class T>
Matrix<T> with_eigenvalues(const std::vector<double>& values) {
  const matrices::Matrix spectrum = as_spectrum(values, std::ssize(values));
  return guarded_copy<T>(matrices::with_eigenvalues(type_of<T>, spectrum, next_seed()));
}

template <class T>
Matrix<T> random_triangular(Index n, Uplo uplo) {
  const Real<T> shrink = 1 / static_cast<Real<T>>(max(n, 1));
  Matrix<T> a = triangle(scaled(random_matrix<T>(n, n), shrink), uplo);
  for (Index i = 0; i < n; ++i) a(i, i) = random_scalar<T>() + T(i % 2 == 0 ? 2 : -2);
  return a;
}

std::vector<double> geometric_spectrum(Index count, double condition) {
  const auto values = matrices::geometric_spectrum(order(count), 1 / condition, order(count));
  return {values.column<double>(0), values.column<double>(0) + count};
}

template <class T>
Matrix<T> with_singular_values(Index rows, Index cols, const std::vector<double>& values) {
  const matrices::Matrix spectrum = as_spectrum(values, min(rows, cols));
  return guarded_copy<T>(
      matrices::with_singular_values(type_of<T>, order(rows), order(cols), spectrum, next_seed()));
}

template <class T>
Matrix<T> with_condition(Index rows, Index cols, double condition) {
  return with_singular_values<T>(rows, cols, geometric_spectrum(min(rows, cols), condition));
}

template <class T>
Matrix<T> with_rank(Index rows, Index cols, Index rank) {
  return with_singular_values<T>(rows, cols, geometric_spectrum(rank, 10));
}

template <class T>
Matrix<T> random_graded(Index rows, Index cols, double range) {
  const Matrix<T> a = random_matrix<T>(rows, cols);
  return guarded_copy<T>(matrices::graded(as_shared(a), 1 / std::sqrt(range)));
}

LAPWING_INSTANTIATE(random_scalar);
LAPWING_INSTANTIATE(random_matrix);
LAPWING_INSTANTIATE(identity);
LAPWING_INSTANTIATE(diagonal);
LAPWING_INSTANTIATE(random_unitary);
LAPWING_INSTANTIATE(random_hermitian);
LAPWING_INSTANTIATE(random_positive_definite);
LAPWING_INSTANTIATE(with_eigenvalues);
LAPWING_INSTANTIATE(random_triangular);
LAPWING_INSTANTIATE(with_singular_values);
LAPWING_INSTANTIATE(with_condition);
LAPWING_INSTANTIATE(with_rank);
LAPWING_INSTANTIATE(random_graded);

}  // namespace lapwing::test
