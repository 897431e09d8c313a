// What Schur forms and eigenvectors must satisfy, and matrices that make them hard to get.
#pragma once

#include <cmath>
#include <vector>

#include "core/text.hpp"
#include "support/support.hpp"

// Calls a routine whose real form takes wr and wi where its complex form takes w. The arguments
// before and after them come in parentheses.
#define LAPWING_CALL_EIGEN(name, before, values, after)                                            \
  [&](auto& parts) {                                                                               \
    if constexpr (is_complex<std::remove_reference_t<decltype(parts.first[0])>>) {                 \
      return LAPWING_CALL_COMPLEX(name, LAPWING_SPREAD before, parts.first, LAPWING_SPREAD after); \
    } else {                                                                                       \
      return LAPWING_CALL_REAL(name, LAPWING_SPREAD before, parts.first, parts.second,             \
                               LAPWING_SPREAD after);                                              \
    }                                                                                              \
  }(values)
#define LAPWING_SPREAD(...) __VA_ARGS__

namespace lapwing::test {

template <class T>
struct Eigenvalues {
  Matrix<T> first;
  Matrix<T> second;

  explicit Eigenvalues(Index n) : first(poisoned<T>(n)), second(n) {}

  Complex<Real<T>> operator[](Index i) const {
    return {real(first[i]), is_complex<T> ? imag(first[i]) : real(second[i])};
  }
  bool operator==(const Eigenvalues& other) const {
    return identical(first, other.first) && identical(second, other.second);
  }
  bool starts_pair(Index i) const { return !is_complex<T> && (*this)[i].im > 0; }

  // The matrix L with A V = V L, for right eigenvectors in LAPACK's storage.
  Matrix<T> as_matrix() const {
    Matrix<T> l(first.rows, first.rows);
    for (Index i = 0; i < first.rows; ++i) {
      l(i, i) = first[i];
      if (!starts_pair(i)) continue;
      l(i, i + 1) = second[i];
      l(i + 1, i) = second[i + 1];
    }
    return l;
  }
};

template <class T>
void expect_eigenvectors(Side side, const Matrix<T>& a, const Eigenvalues<T>& w,
                         const Matrix<T>& v) {
  const Op op = side == Side::right ? Op::none : Op::adjoint;
  const double scale = max(one_norm(a), safe_minimum<T>) * one_norm(v);
  EXPECT_LT(difference_ratio(multiply(a, v, op), multiply(v, w.as_matrix(), Op::none, op), scale),
            geev_threshold);
}

template <class T>
void expect_schur(const Matrix<T>& a, const Matrix<T>& t, const Matrix<T>& z,
                  const Eigenvalues<T>& w) {
  const Index n = a.rows;
  const Matrix<T> product = multiply(multiply(z, t), z, Op::none, Op::adjoint);
  EXPECT_LT(difference_ratio(product, a, max(one_norm(a), safe_minimum<T>)), geev_threshold);
  EXPECT_LT(orthogonality_ratio(z), geev_threshold);
  EXPECT_EQ(max_norm(part(t, Region::lower(-2))), 0);
  for (Index i = 0; i < n; ++i) {
    EXPECT_TRUE(t(i, i) == w.first[i]);
    if (i + 1 < n) {
      EXPECT_EQ(t(i + 1, i) != T{0}, w.starts_pair(i));
    }
    if (!w.starts_pair(i)) continue;
    EXPECT_TRUE(w[i + 1] == conj(w[i]));
    EXPECT_NEAR(real(t(i + 1, i)) / w[i].im * (real(t(i, i + 1)) / w[i].im), -1, 8 * epsilon<T>);
  }
}

// `solve` checks a Schur form of the given order, and returns it. The bits differ only if a sweep
// did start before the last had ended.
template <class Solve>
void expect_sweeps_in_flight(Index order, Solve solve) {
  const ScopedTuning sizes(concat("window.block=", order / 18, ",chain.block=1,overlap.pace=1"));
  const ScopedTuning three_at_once("multishift.sweeps.block=3");
  const auto together = solve();
  const ScopedTuning one_at_a_time("multishift.sweeps.block=1");
  EXPECT_FALSE(identical(solve(), together));
}

// Its eigenvalues lie near `centre`. If it is real, two rows in three form 2 x 2 blocks.
template <class T>
Matrix<T> random_schur_form(Index n, Real<T> centre) {
  Matrix<T> t = scaled(part(random_matrix<T>(n, n), Region::upper()), Real<T>{4} / (n + 4));
  for (Index i = 0; i < n; ++i) {
    t(i, i) = T(centre) + random_scalar<T>();
    if (is_complex<T> || i % 3 != 1) continue;
    t(i, i) = t(i - 1, i - 1);
    t(i, i - 1) = -t(i - 1, i) * Real<T>{2};
  }
  return t;
}

template <class T>
std::vector<Matrix<T>> hard_matrices(Index n) {
  Matrix<T> jordan(n, n), cyclic(n, n), rotations(n, n);
  for (Index i = 0; i < n; ++i) {
    jordan(i, i) = 2;
    if (i > 0) jordan(i, i - 1) = 1;
    cyclic((i + 1) % n, i) = 1;
    // Equal conjugate pairs, coupled so that the matrix is defective.
    if (i + 2 < n) rotations(i, i + 2) = 1;
    if (i % 2 == 1) rotations(i, i - 1) = -(rotations(i - 1, i) = 1);
  }
  const Matrix<T> q = random_unitary<T>(n, n), a = random_matrix<T>(n, n);
  const int limit = std::ilogb(largest_finite<T>) - 30;
  return {Matrix<T>(n, n),
          identity<T>(n, n),
          jordan,
          multiply(multiply(q, jordan), q, Op::none, Op::adjoint),
          cyclic,
          rotations,
          with_rank<T>(n, n, 2),
          random_graded<T>(n, n, 1e12),
          scaled(a, std::ldexp(Real<T>{1}, limit)),
          scaled(a, std::ldexp(Real<T>{1}, -limit))};
}

}  // namespace lapwing::test
