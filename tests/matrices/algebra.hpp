// Plain matrix arithmetic for the checks. Sums and products are in double complex.
#pragma once

#include <climits>

#include "matrices/matrix.hpp"

namespace lapwing::matrices {

// A band of a matrix or of its adjoint, as the left factor of a product. The rest is never read.
struct Factor {
  // NOLINTNEXTLINE(google-explicit-constructor): a matrix is a factor.
  Factor(const Matrix& whole) : matrix(whole) {}

  Matrix matrix;
  int subdiagonals = INT_MAX / 2;    // -1 leaves out the main diagonal too.
  int superdiagonals = INT_MAX / 2;  //
  bool is_adjoint = false;
};

Factor upper(Factor a, int subdiagonals = 0);
Factor lower(Factor a, int superdiagonals = 0);
Factor adjoint(Factor a);

Matrix operator*(const Factor& a, const Matrix& x);
Matrix operator*(Number alpha, const Matrix& x);
Matrix operator+(const Matrix& x, const Matrix& y);
Matrix operator-(const Matrix& x, const Matrix& y);
// diag(d) x.
Matrix scale_rows(const Matrix& d, const Matrix& x);
// x cut short, or continued by rows of zeros.
Matrix with_rows(int rows, const Matrix& x);

// These keep the element type.
Matrix converted(Type type, const Matrix& a);
// op(A), for LAPACK's letters N, T and C.
Matrix transformed(char op, const Matrix& a);
// The rows and the columns in reverse order.
Matrix flipped(const Matrix& a);

// These are NaN if an entry is, and overflow or underflow only if the result must.
double one_norm(const Matrix& a);
double max_norm(const Matrix& a);
double frobenius_norm(const Matrix& a);

// Q = H(1) H(2) ... H(k), with the reflectors stored as geqrf stores them. They act on the last
// vectors.rows() rows of a matrix.
struct Reflectors {
  Matrix vectors;
  Matrix tau;

  Matrix times(const Matrix& x) const;
  Matrix adjoint_times(const Matrix& x) const;
};

}  // namespace lapwing::matrices
