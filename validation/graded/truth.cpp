#include "graded/truth.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

namespace lapwing::validation::graded_suite {
namespace {

constexpr int most_sweeps = 60;

// Diagonalizes [pp pq; pq qq].
struct Rotation {
  Rotation(Exact pp, Exact pq, Exact qq) {
    const Exact negligible = 8 * std::numeric_limits<Exact>::epsilon();
    if (std::fabs(pq) <= negligible * std::sqrt(std::fabs(pp * qq))) return;
    const Exact cotangent = (qq - pp) / (2 * pq);
    tangent = std::copysign(1.0L, cotangent) / (std::fabs(cotangent) + std::hypot(cotangent, 1.0L));
    cosine = 1 / std::hypot(tangent, 1.0L);
  }

  void turn_columns(Table& a, int p, int q) const {
    for (int i = 0; i < a.rows(); ++i) {
      const Exact left = a(i, p);
      a(i, p) = cosine * (left - tangent * a(i, q));
      a(i, q) = cosine * (a(i, q) + tangent * left);
    }
  }

  Exact tangent = 0;
  Exact cosine = 1;
};

// Calls rotate(p, q) in sweeps until it has nothing left to do. Returns the rotations' product.
template <class Rotate>
Table sweep_pairs(int n, const Rotate& rotate) {
  Table product(n, n, [](int i, int j) { return i == j ? 1 : 0; });
  bool has_changed = true;
  for (int sweep = 0; sweep < most_sweeps && has_changed; ++sweep) {
    has_changed = false;
    for (int p = 0; p < n; ++p) {
      for (int q = p + 1; q < n; ++q) {
        const Rotation rotation = rotate(p, q);
        if (rotation.tangent == 0) continue;
        rotation.turn_columns(product, p, q);
        has_changed = true;
      }
    }
  }
  return product;
}

template <class Before>
Truth in_order(std::vector<Exact> values, const Table& vectors, const Before& before) {
  std::vector<int> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, before, [&](int j) { return values[j]; });
  std::ranges::sort(values, before);
  return {values,
          {vectors.rows(), vectors.cols(), [&](int i, int j) { return vectors(i, order[j]); }}};
}

}  // namespace

Exact Table::column_squares(int j) const {
  Exact sum = 0;
  for (int i = 0; i < rows_; ++i) sum += (*this)(i, j) * (*this)(i, j);
  return sum;
}

bool Table::is_band(int below, int above) const {
  for (int j = 0; j < cols_; ++j) {
    for (int i = 0; i < rows_; ++i) {
      if ((i - j > below || j - i > above) && (*this)(i, j) != 0) return false;
    }
  }
  return true;
}

Truth true_eigenpairs(Table a) {
  const int n = a.rows();
  const Table vectors = sweep_pairs(n, [&](int p, int q) {
    const Rotation rotation(a(p, p), a(p, q), a(q, q));
    if (rotation.tangent == 0) return rotation;
    const Exact pp = a(p, p) - rotation.tangent * a(p, q);
    const Exact qq = a(q, q) + rotation.tangent * a(p, q);
    rotation.turn_columns(a, p, q);
    a(p, p) = pp;
    a(q, q) = qq;
    a(p, q) = a(q, p) = 0;
    for (int i = 0; i < n; ++i) {
      a(p, i) = a(i, p);
      a(q, i) = a(i, q);
    }
    return rotation;
  });
  std::vector<Exact> values(n);
  for (int j = 0; j < n; ++j) values[j] = a(j, j);
  return in_order(values, vectors, std::less<>());
}

Truth true_singular_pairs(Table a) {
  const Table vectors = sweep_pairs(a.cols(), [&](int p, int q) {
    Exact product = 0;
    for (int i = 0; i < a.rows(); ++i) product += a(i, p) * a(i, q);
    const Rotation rotation(a.column_squares(p), product, a.column_squares(q));
    if (rotation.tangent != 0) rotation.turn_columns(a, p, q);
    return rotation;
  });
  std::vector<Exact> values(a.cols());
  for (int j = 0; j < a.cols(); ++j) values[j] = std::sqrt(a.column_squares(j));
  return in_order(values, vectors, std::greater<>());
}

}  // namespace lapwing::validation::graded_suite
