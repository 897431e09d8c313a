#include "matrices/algebra.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace lapwing::matrices {
namespace {

// Without std::complex's care for infinities, which would cost several times as much.
template <class T>
Number times(T a, Number x) {
  if constexpr (std::is_arithmetic_v<T>) {
    return static_cast<double>(a) * x;
  } else {
    return {a.real() * x.real() - a.imag() * x.imag(), a.real() * x.imag() + a.imag() * x.real()};
  }
}

// y += alpha a(:, j), on rows first to last.
void add_column(const Matrix& a, int j, int first, int last, Number alpha, Number* y) {
  with_type(a.type(), [&]<class T>(T) {
    const T* column = a.column<T>(j);
    for (int i = first; i < last; ++i) y[i] += times(column[i], alpha);
  });
}

// a(:, j)^H x, on rows first to last.
Number dot_column(const Matrix& a, int j, int first, int last, const Number* x) {
  if (first >= last) return 0;
  return std::conj(with_type(a.type(), [&]<class T>(T) {
    const T* column = a.column<T>(j);
    return std::transform_reduce(column + first, column + last, x + first, Number{}, std::plus{},
                                 [](T entry, Number y) { return times(entry, std::conj(y)); });
  }));
}

Matrix zeros(int rows, int cols) {
  return tabulate(Type::z, rows, cols, [](int, int) { return 0.0; });
}

// For each column, step(step(0, first entry), second entry) and so on.
template <class Step>
std::vector<double> fold_columns(const Matrix& a, const Step& step) {
  std::vector<double> results(a.cols());
  parallel_for(a.cols(), a.rows(), [&](int first, int last) {
    for (int j = first; j < last; ++j) {
      results[j] = with_type(a.type(), [&]<class T>(T) {
        return std::accumulate(a.column<T>(j), a.column<T>(j) + a.rows(), 0.0,
                               [&](double result, T entry) { return step(result, Number(entry)); });
      });
    }
  });
  return results;
}

// Unlike std::max, keeps NaN.
double larger(double x, double y) { return std::isnan(y) || y > x ? y : x; }

double largest_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0, larger);
}

// Whether a sum of squares has lost nothing to overflow or underflow.
bool is_safe(double squares) { return squares > 0x1p-900 && squares < 0x1p1000; }

// hypot costs several times as much, and hides a NaN beside an infinity.
inline double modulus(Number x) {
  if (x.imag() == 0) return std::abs(x.real());
  const double squares = std::norm(x);
  return is_safe(squares) || std::isnan(squares) ? std::sqrt(squares) : std::abs(x);
}

double sum_of_squares(const Matrix& a, double unit) {
  const std::vector<double> sums =
      unit == 1 ? fold_columns(a, [](double sum, Number x) { return sum + std::norm(x); })
                : fold_columns(a, [&](double sum, Number x) { return sum + std::norm(x / unit); });
  return std::reduce(sums.begin(), sums.end());
}

Matrix reflect(const Reflectors& q, bool adjoint, const Matrix& x) {
  const int m = q.vectors.rows();
  const int k = q.tau.rows();
  const Matrix result = converted(Type::z, x);
  parallel_for(x.cols(), 1.0 * m * k, [&](int first, int last) {
    for (int c = first; c < last; ++c) {
      Number* y = result.column<Number>(c) + (x.rows() - m);
      for (int step = 0; step < k; ++step) {
        const int j = adjoint ? step : k - 1 - step;
        const Number tau = adjoint ? std::conj(q.tau(j)) : q.tau(j);
        const Number weight = -tau * (y[j] + dot_column(q.vectors, j, j + 1, m, y));
        y[j] += weight;
        add_column(q.vectors, j, j + 1, m, weight, y);
      }
    }
  });
  return result;
}

}  // namespace

Factor upper(Factor a, int subdiagonals) {
  a.subdiagonals = subdiagonals;
  return a;
}

Factor lower(Factor a, int superdiagonals) {
  a.superdiagonals = superdiagonals;
  return a;
}

Factor adjoint(Factor a) {
  a.is_adjoint = !a.is_adjoint;
  return a;
}

Matrix operator*(const Factor& a, const Matrix& x) {
  const int m = a.matrix.rows();
  const int n = a.matrix.cols();
  const Matrix wide = converted(Type::z, x);
  Matrix y = zeros(a.is_adjoint ? n : m, x.cols());
  parallel_for(y.rows(), 1.0 * x.rows() * x.cols(), [&](int first, int last) {
    for (int j = a.is_adjoint ? first : 0; j < (a.is_adjoint ? last : n); ++j) {
      const int top = std::max(0, j - a.superdiagonals);
      const int bottom = std::min(m, j + a.subdiagonals + 1);
      for (int c = 0; c < x.cols(); ++c) {
        const Number* in = wide.column<Number>(c);
        auto* out = y.column<Number>(c);
        if (a.is_adjoint) {
          out[j] = dot_column(a.matrix, j, top, bottom, in);
        } else {
          add_column(a.matrix, j, std::max(top, first), std::min(bottom, last), in[j], out);
        }
      }
    }
  });
  return y;
}

Matrix operator*(Number alpha, const Matrix& x) {
  return tabulate(Type::z, x.rows(), x.cols(), [&](int i, int j) { return alpha * x(i, j); });
}

Matrix operator+(const Matrix& x, const Matrix& y) {
  return tabulate(Type::z, x.rows(), x.cols(), [&](int i, int j) { return x(i, j) + y(i, j); });
}

Matrix operator-(const Matrix& x, const Matrix& y) { return x + -1.0 * y; }

Matrix scale_rows(const Matrix& d, const Matrix& x) {
  return tabulate(Type::z, x.rows(), x.cols(), [&](int i, int j) { return d(i) * x(i, j); });
}

Matrix with_rows(int rows, const Matrix& x) {
  return tabulate(Type::z, rows, x.cols(),
                  [&](int i, int j) { return i < x.rows() ? x(i, j) : 0; });
}

Matrix converted(Type type, const Matrix& a) { return tabulate(type, a.rows(), a.cols(), a); }

Matrix transformed(char op, const Matrix& a) {
  if (op == 'N') return a;
  constexpr int tile = 64;  // Keeps the rows that are being read in the cache.
  Matrix result(a.type(), a.cols(), a.rows());
  parallel_for(a.rows(), a.cols(), [&](int first, int last) {
    for (int start = 0; start < a.cols(); start += tile) {
      for (int i = first; i < last; ++i) {
        for (int j = start; j < std::min(a.cols(), start + tile); ++j) {
          result.set(j, i, op == 'C' ? std::conj(a(i, j)) : a(i, j));
        }
      }
    }
  });
  return result;
}

Matrix flipped(const Matrix& a) {
  return tabulate(a.type(), a.rows(), a.cols(),
                  [&](int i, int j) { return a(a.rows() - 1 - i, a.cols() - 1 - j); });
}

double one_norm(const Matrix& a) {
  return largest_of(fold_columns(a, [](double sum, Number x) { return sum + modulus(x); }));
}

double max_norm(const Matrix& a) {
  return largest_of(
      fold_columns(a, [](double most, Number x) { return larger(most, modulus(x)); }));
}

double frobenius_norm(const Matrix& a) {
  if (const double squares = sum_of_squares(a, 1); is_safe(squares)) return std::sqrt(squares);
  const double largest = max_norm(a);
  return largest == 0 ? 0 : largest * std::sqrt(sum_of_squares(a, largest));
}

Matrix Reflectors::times(const Matrix& x) const { return reflect(*this, false, x); }

Matrix Reflectors::adjoint_times(const Matrix& x) const { return reflect(*this, true, x); }

}  // namespace lapwing::matrices
