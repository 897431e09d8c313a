// Test ratios in the manner of LAPACK's testers (LAPACK Working Note 41): an error divided by what
// rounding alone could cause. A right result gives about 1, and NaN anywhere gives NaN.
//
// An identity between matrices is checked by applying both sides to probe(). For a small matrix
// that is the identity matrix, which gives LAPACK's ratio exactly. For a large one it is a random
// vector, which estimates the same relative error in n^2 operations.
#pragma once

#include <initializer_list>

#include "support/matrices.hpp"

namespace lapwing::validation {

// The lowest thresholds in netlib's input files for linear equations and for eigenproblems.
constexpr double linear_threshold = 30;
constexpr double eigen_threshold = 20;
// The largest order that netlib's testers accept.
constexpr int largest_small_order = 132;

// The largest, or NaN if there is one.
double worst(std::initializer_list<double> ratios);
// 0 or infinity, for what must hold exactly.
double require(bool condition);

// A matrix with a.cols() rows to apply A to.
Matrix probe(const Matrix& a);
// ||expected - actual|| / (||expected|| order eps).
double discrepancy(Type type, double order, const Matrix& expected, const Matrix& actual);
// The same for A p and `product`, which is a factorization of A applied to p.
double reconstruction(const Matrix& a, const Matrix& p, const Matrix& product);
// ||I - Q^H Q|| / (rows eps).
double orthogonality(const Matrix& q);

// `a` is always the whole original matrix, with both its triangles.
double lu_error(const Matrix& a, const Matrix& factors, const Matrix& pivots);
double cholesky_error(char uplo, const Matrix& a, const Matrix& factor);
// A = Q R, with Q unitary.
double qr_error(const Matrix& a, const Matrix& factors, const Matrix& tau);
// ||B - A X|| / (||A|| ||X|| eps).
double solution_error(const Matrix& a, const Matrix& x, const Matrix& b);
// ||A^H (B - A X)|| / (||A|| (||A|| ||X|| + ||B||) eps).
double least_squares_error(const Matrix& a, const Matrix& x, const Matrix& b);

// A V = V diag(w), for any number of eigenpairs.
double eigenpair_error(const Matrix& a, const Matrix& w, const Matrix& v);
// A V = B V diag(w), and V^H B V = I.
double pencil_error(const Matrix& a, const Matrix& b, const Matrix& w, const Matrix& v);
// The eigenvalues sum to the trace.
double trace_error(const Matrix& a, const Matrix& w);
// Without vectors: the values are sorted, and their powers sum to the traces of A and of A^H A.
double hermitian_eigenvalue_error(const Matrix& a, const Matrix& w);
double singular_value_error(const Matrix& a, const Matrix& s);
// A = U diag(s) V^H, with orthonormal columns in U and rows in V^H.
double svd_error(const Matrix& a, const Matrix& u, const Matrix& s, const Matrix& vt);

// geev's results as complex matrices. In real precisions `w` holds wr and wi as its two columns.
Matrix unpack_eigenvalues(const Matrix& w);
Matrix unpack_eigenvectors(const Matrix& w, const Matrix& v);
// geev's eigenpairs, with vectors of length 1.
double geev_error(const Matrix& a, const Matrix& w, const Matrix& v);

}  // namespace lapwing::validation
