// Jacobi's rotations, of which a team makes those for disjoint pairs of columns at once.
#pragma once

#include "kernel.hpp"

namespace lapwing::kernels {

// The entry g of a Hermitian matrix, relative to the diagonal entries in its row and column. Going
// on until this is small gives small eigenvalues to their own accuracy (Demmel and Veselic, SIAM J.
// Matrix Anal. Appl. 13, 1992).
template <class T>
LAPWING_KERNEL Real<T> relative_size(Real<T> first, Real<T> second, T g) {
  if (abs1(g) < safe_minimum<T>) return 0;
  return magnitude(g) / (std::sqrt(std::fabs(first)) * std::sqrt(std::fabs(second)));
}

// A rotation of columns p and q. As Rutishauser advised, it is applied as a correction to them, so
// that rounding its cosine to 1 does not lengthen them.
template <class T>
struct JacobiRotation {
  using R = Real<T>;

  int p;
  int q;
  R versine = 0;
  T sine = T(0);

  // No rotation yet, for pair k of a round of a tournament in which each of 2 `pairs` columns meets
  // every other once.
  LAPWING_KERNEL static JacobiRotation in_round(int round, Index k, Index pairs) {
    const int last = 2 * static_cast<int>(pairs) - 1;
    const int up = round + static_cast<int>(k);
    const int down = round - static_cast<int>(k);
    return {up < last ? up : up - last, k == 0 ? last : down < 0 ? down + last : down};
  }

  // Chooses the angle that clears g in (first, g; g', second). Returns what `first` then loses to
  // `second`.
  LAPWING_KERNEL R clear(R first, R second, T g) {
    const R half_gap = (second - first) / 2;
    const T tangent = g / (half_gap + std::copysign(std::hypot(half_gap, magnitude(g)), half_gap));
    const R secant = std::sqrt(1 + squared_magnitude(tangent));
    sine = tangent / secant;
    versine = squared_magnitude(tangent) / (secant * (1 + secant));
    return real(conj(tangent) * g);
  }

  LAPWING_KERNEL bool turns() const { return !(sine == T(0)); }
  LAPWING_KERNEL JacobiRotation for_rows() const { return {p, q, versine, conj(sine)}; }

  LAPWING_KERNEL void apply(T& x, T& y) const {
    const T old_x = x;
    const T old_y = y;
    x = old_x - (conj(sine) * old_y + versine * old_x);
    y = old_y + (sine * old_x - versine * old_y);
  }
};

// How many threads share a pair of columns.
LAPWING_PORTABLE inline Index lanes_for(Index rows, Index pairs) {
  Index lanes = 1;
  while (2 * lanes * pairs <= 512 && 4 * lanes < rows && lanes < 32) lanes *= 2;
  return lanes;
}

template <class T>
LAPWING_KERNEL void rotate_columns(Team& team, const JacobiRotation<T>* rotations, Index pairs,
                                   DeviceView<T> a) {
  if (a.empty()) return;
  const auto rows = static_cast<int>(a.rows);
  const auto lanes = static_cast<int>(lanes_for(rows, pairs));
  team.for_each(lanes, pairs, [&](Index lane, Index k) {
    const JacobiRotation<T> rotation = rotations[k];
    if (!rotation.turns()) return;
    T* const x = &a(0, rotation.p);
    T* const y = &a(0, rotation.q);
    for (auto i = static_cast<int>(lane); i < rows; i += lanes) rotation.apply(x[i], y[i]);
  });
}

// The two-sided method, on the lower triangle of a Hermitian matrix of even order.
template <class T>
class HermitianJacobi {
 public:
  using R = Real<T>;

  static std::size_t shared_bytes(Index order) { return order / 2 * sizeof(JacobiRotation<T>); }

  // v, which may be empty, starts as the identity and gathers the rotations.
  LAPWING_KERNEL HermitianJacobi(Team& team, DeviceView<T> a, DeviceView<T> v)
      : team_(team), a_(a), v_(v), rotations_(team.shared<JacobiRotation<T>>(a.rows / 2)) {
    team.for_each(v.rows, v.cols, [&](Index i, Index j) { v(i, j) = T(i == j ? 1 : 0); });
  }

  LAPWING_KERNEL R largest_relative_size() const {
    const auto order = static_cast<int>(a_.rows);
    const auto size_at = [&](Index position) {
      const int i = static_cast<int>(position) % order;
      const int j = static_cast<int>(position) / order;
      return i > j ? relative_size(real(a_(i, i)), real(a_(j, j)), a_(i, j)) : R{0};
    };
    return team_.reduce(a_.size(), R{0}, size_at, [](R x, R y) { return max(x, y); });
  }

  LAPWING_KERNEL void sweep(R tolerance) const {
    const Index pairs = a_.rows / 2;
    for (int round = 0; round + 1 < a_.rows; ++round) {
      team_.for_each(pairs, [&](Index k) {
        rotations_[k] = clear_pivot(JacobiRotation<T>::in_round(round, k, pairs), tolerance);
      });
      // Any two pairs meet in one block, and are at most half way round from each other.
      team_.for_each(pairs, pairs / 2, [&](Index k, Index step) {
        const Index other = k + step + 1;
        if (2 * (step + 1) == pairs && other >= pairs) return;
        rotate_block(rotations_[k].for_rows(), rotations_[other < pairs ? other : other - pairs]);
      });
      rotate_columns(team_, rotations_, pairs, v_);
    }
  }

 private:
  LAPWING_KERNEL T& stored(int i, int j) const { return a_(max(i, j), min(i, j)); }
  LAPWING_KERNEL T get(int i, int j) const { return i > j ? stored(i, j) : conj(stored(i, j)); }
  LAPWING_KERNEL void put(int i, int j, T x) const { stored(i, j) = i > j ? x : conj(x); }

  LAPWING_KERNEL JacobiRotation<T> clear_pivot(JacobiRotation<T> rotation, R tolerance) const {
    const int p = rotation.p;
    const int q = rotation.q;
    const R first = real(a_(p, p));
    const R second = real(a_(q, q));
    if (relative_size(first, second, get(p, q)) <= tolerance) return rotation;
    const R shift = rotation.clear(first, second, get(p, q));
    a_(p, p) = T(first - shift);
    a_(q, q) = T(second + shift);
    stored(p, q) = T(0);
    return rotation;
  }

  LAPWING_KERNEL void rotate_block(JacobiRotation<T> rows, JacobiRotation<T> cols) const {
    if (!rows.turns() && !cols.turns()) return;
    T pp = get(rows.p, cols.p);
    T pq = get(rows.p, cols.q);
    T qp = get(rows.q, cols.p);
    T qq = get(rows.q, cols.q);
    cols.apply(pp, pq);
    cols.apply(qp, qq);
    rows.apply(pp, qp);
    rows.apply(pq, qq);
    put(rows.p, cols.p, pp);
    put(rows.p, cols.q, pq);
    put(rows.q, cols.p, qp);
    put(rows.q, cols.q, qq);
  }

  Team& team_;
  DeviceView<T> a_;
  DeviceView<T> v_;
  JacobiRotation<T>* rotations_;
};

}  // namespace lapwing::kernels
