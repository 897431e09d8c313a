#include "support/checks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/matrices.hpp"

namespace lapwing::validation {
namespace {

int order(const Matrix& a) { return std::max(a.rows(), a.cols()); }

double ratio(double error, double bound) { return error == 0 ? 0 : error / bound; }

// LAPACK's bound on a residual leaves out the order, which is sound only at its testers' sizes.
double growth(const Matrix& a) {
  return std::max(1.0, 1.0 * std::min(a.rows(), a.cols()) / largest_small_order);
}

Number sum(const Matrix& vector) {
  Number total = 0;
  for (int i = 0; i < vector.rows(); ++i) total += vector(i);
  return total;
}

double norm_error(const Matrix& a, const Matrix& values) {
  const double norm = frobenius_norm(a);
  return ratio(std::abs(frobenius_norm(values) - norm), norm * order(a) * roundoff(a.type()));
}

bool ascends(const Matrix& values) {
  for (int i = 1; i < values.rows(); ++i) {
    if (values(i).real() < values(i - 1).real()) return false;
  }
  return true;
}

}  // namespace

double worst(std::initializer_list<double> ratios) {
  double result = 0;
  for (const double value : ratios) {
    if (value > result || std::isnan(value)) result = value;
  }
  return result;
}

double require(bool condition) { return condition ? 0 : std::numeric_limits<double>::infinity(); }

Matrix probe(const Matrix& a) {
  const int n = a.cols();
  return order(a) <= largest_small_order ? identity(Type::z, n, n)
                                         : random_matrix(Type::z, n, 1, 99);
}

double discrepancy(Type type, double order, const Matrix& expected, const Matrix& actual) {
  return ratio(one_norm(expected - actual), one_norm(expected) * order * roundoff(type));
}

double reconstruction(const Matrix& a, const Matrix& p, const Matrix& product) {
  return discrepancy(a.type(), order(a), a * p, product);
}

double orthogonality(const Matrix& q) {
  const Matrix p = probe(q);
  return discrepancy(q.type(), q.rows(), p, adjoint(q) * (q * p));
}

double lu_error(const Matrix& a, const Matrix& factors, const Matrix& pivots) {
  const int k = pivots.rows();
  const Matrix p = probe(a);
  const Matrix up = upper(factors.top(k)) * p;
  const Matrix product = lower(factors.left(k), -1) * up + with_rows(a.rows(), up);
  for (int i = k - 1; i >= 0; --i) {
    const int other = pivots.column<int>(0)[i] - 1;
    if (other < i || other >= a.rows()) return require(false);
    for (int j = 0; j < p.cols(); ++j) {
      std::swap(product.column<Number>(j)[i], product.column<Number>(j)[other]);
    }
  }
  return reconstruction(a, p, product);
}

double cholesky_error(char uplo, const Matrix& a, const Matrix& factor) {
  const Factor l = uplo == 'L' ? lower(factor) : adjoint(upper(factor));
  const Matrix p = probe(a);
  return reconstruction(a, p, l * (adjoint(l) * p));
}

double qr_error(const Matrix& a, const Matrix& factors, const Matrix& tau) {
  // I - tau v v^H is unitary exactly when |tau|^2 |v|^2 = 2 Re(tau).
  const int m = a.rows();
  const Matrix defects(Type::d, 1, tau.rows());
  parallel_for(tau.rows(), m, [&](int first, int last) {
    for (int j = first; j < last; ++j) {
      const double tail = frobenius_norm(factors.block(j + 1, j, m - j - 1, 1));
      defects.set(0, j, std::norm(tau(j)) * (1 + tail * tail) - 2 * tau(j).real());
    }
  });
  const Matrix p = probe(a);
  return worst({reconstruction(a, p, Reflectors{factors, tau}.times(upper(factors) * p)),
                ratio(one_norm(defects), m * roundoff(a.type()))});
}

double solution_error(const Matrix& a, const Matrix& x, const Matrix& b) {
  const Matrix p = probe(x);
  const Matrix xp = x * p;
  return ratio(one_norm(b * p - a * xp),
               one_norm(a) * one_norm(xp) * growth(a) * roundoff(a.type()));
}

double least_squares_error(const Matrix& a, const Matrix& x, const Matrix& b) {
  const double norm = frobenius_norm(a);
  const double scale = norm * (norm * frobenius_norm(x) + frobenius_norm(b));
  return ratio(frobenius_norm(adjoint(a) * (b - a * x)), scale * growth(a) * roundoff(a.type()));
}

double eigenpair_error(const Matrix& a, const Matrix& w, const Matrix& v) {
  const Matrix p = probe(v);
  const Matrix vp = v * p;
  // The part of A that a few eigenvectors see may be far smaller than A, which sets the error.
  const Matrix q = probe(a);
  const double scale = one_norm(a * q) / one_norm(q) * one_norm(vp);
  return ratio(one_norm(a * vp - v * scale_rows(w, p)), scale * order(a) * roundoff(a.type()));
}

double pencil_error(const Matrix& a, const Matrix& b, const Matrix& w, const Matrix& v) {
  const Matrix p = probe(v);
  const Matrix vp = v * p;
  return worst({discrepancy(a.type(), a.rows(), a * vp, b * (v * scale_rows(w, p))),
                discrepancy(a.type(), a.rows(), p, adjoint(v) * (b * vp))});
}

double trace_error(const Matrix& a, const Matrix& w) {
  const Matrix diagonal = tabulate(Type::z, a.rows(), 1, [&](int i, int) { return a(i, i); });
  return ratio(std::abs(sum(w) - sum(diagonal)), frobenius_norm(a) * order(a) * roundoff(a.type()));
}

double hermitian_eigenvalue_error(const Matrix& a, const Matrix& w) {
  return worst({require(ascends(w)), trace_error(a, w), norm_error(a, w)});
}

double singular_value_error(const Matrix& a, const Matrix& s) {
  return worst({require(ascends(flipped(s)) && s(s.rows() - 1).real() >= 0), norm_error(a, s)});
}

double svd_error(const Matrix& a, const Matrix& u, const Matrix& s, const Matrix& vt) {
  const int k = s.rows();
  const Matrix p = probe(a);
  const Matrix q = probe(vt.left(vt.rows()));
  return worst({reconstruction(a, p, u.left(k) * scale_rows(s, vt.top(k) * p)), orthogonality(u),
                discrepancy(vt.type(), vt.cols(), q, vt * (adjoint(vt) * q)),
                singular_value_error(a, s)});
}

Matrix unpack_eigenvalues(const Matrix& w) {
  if (is_complex(w.type())) return w;
  return tabulate(Type::z, w.rows(), 1,
                  [&](int i, int) { return Number(w(i, 0).real(), w(i, 1).real()); });
}

Matrix unpack_eigenvectors(const Matrix& w, const Matrix& v) {
  if (is_complex(w.type())) return v;
  return tabulate(Type::z, v.rows(), v.cols(), [&](int i, int j) {
    const double imaginary = w(j, 1).real();
    if (imaginary > 0 && j + 1 < v.cols()) return Number(v(i, j).real(), v(i, j + 1).real());
    if (imaginary < 0 && j > 0) return Number(v(i, j - 1).real(), -v(i, j).real());
    return v(i, j);
  });
}

double geev_error(const Matrix& a, const Matrix& w, const Matrix& v) {
  const Matrix values = unpack_eigenvalues(w);
  const Matrix vectors = unpack_eigenvectors(w, v);
  const Matrix defects(Type::d, 1, v.cols());
  parallel_for(v.cols(), v.rows(), [&](int first, int last) {
    for (int j = first; j < last; ++j) {
      defects.set(0, j, frobenius_norm(vectors.block(0, j, v.rows(), 1)) - 1);
    }
  });
  return worst({eigenpair_error(a, values, vectors), trace_error(a, values),
                ratio(one_norm(defects), order(a) * roundoff(a.type()))});
}

}  // namespace lapwing::validation
