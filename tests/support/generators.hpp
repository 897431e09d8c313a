// The generators of tests/matrices, typed and guarded. Each takes its seed from a random sequence,
// which restarts with each test from a seed that its name gives.
#pragma once

#include <cstdint>
#include <vector>

#include "core/options.hpp"
#include "support/matrix.hpp"

namespace lapwing::test {

// Restarts the calling thread's sequence.
void reseed(std::uint64_t seed);
// Uniform in (-1, 1), in each part.
template <class T>
T random_scalar();
// Uniform from `low` to `high`, both included.
Index random_index(Index low, Index high);

template <class T>
Matrix<T> random_matrix(Index rows, Index cols = 1);
template <class T>
Matrix<T> identity(Index rows, Index cols);
template <class T>
Matrix<T> diagonal(const std::vector<double>& values, Index rows, Index cols);
// Orthonormal columns; rows >= cols.
template <class T>
Matrix<T> random_unitary(Index rows, Index cols);

// These are stored in full.
template <class T>
Matrix<T> random_hermitian(Index n);
template <class T>
Matrix<T> random_positive_definite(Index n, double condition = 10);
template <class T>
Matrix<T> with_eigenvalues(const std::vector<double>& values);
// Well conditioned, also when its diagonal is taken as ones.
template <class T>
Matrix<T> random_triangular(Index n, Uplo uplo);

// `count` values that fall geometrically from 1 to 1 / condition.
std::vector<double> geometric_spectrum(Index count, double condition);
// Singular values beyond those given are zero.
template <class T>
Matrix<T> with_singular_values(Index rows, Index cols, const std::vector<double>& values);
template <class T>
Matrix<T> with_condition(Index rows, Index cols, double condition);
template <class T>
Matrix<T> with_rank(Index rows, Index cols, Index rank);
// Random, with rows and columns scaled so that the entries fall from 1 to 1 / range.
template <class T>
Matrix<T> random_graded(Index rows, Index cols, double range);

}  // namespace lapwing::test
