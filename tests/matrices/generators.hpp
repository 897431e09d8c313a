// Test matrices. Each takes about n^2 operations on all cores, and depends only on its arguments.
#pragma once

#include <cstdint>

#include "matrices/matrix.hpp"

namespace lapwing::matrices {

// SplitMix64 (Steele, Lea and Flood, 2014): random bits from a counter that advances by this step.
inline constexpr std::uint64_t split_mix_step = 0x9e3779b97f4a7c15;
constexpr std::uint64_t split_mix(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

Matrix identity(Type type, int rows, int cols);
// Real and imaginary parts are uniform in (-1, 1).
Matrix random_matrix(Type type, int rows, int cols, int seed = 0);
// Orthonormal columns; rows >= cols.
Matrix random_unitary(Type type, int rows, int cols, int seed = 1);
// Both triangles are set. `shift` is added to the diagonal.
Matrix random_hermitian(Type type, int n, double shift = 0, int seed = 0);
Matrix random_positive_definite(Type type, int n, int seed = 0);

// D A E, for diagonal matrices whose entries fall geometrically from 1 to `smallest`.
Matrix graded(const Matrix& a, double smallest);
// A real vector that falls geometrically from 1 to `smallest` over `rank` entries, then holds
// zeros.
Matrix geometric_spectrum(int count, double smallest, int rank);
// U diag(values) V^H and U diag(values) U^H, for random unitary U and V.
Matrix with_singular_values(Type type, int rows, int cols, const Matrix& values, int seed = 1);
Matrix with_eigenvalues(Type type, const Matrix& values, int seed = 1);

}  // namespace lapwing::matrices
