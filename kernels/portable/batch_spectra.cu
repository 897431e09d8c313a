#include "core/batch.hpp"
#include "device/operations/batch.hpp"
#include "jacobi_rotations.hpp"
#include "kernel.hpp"
#include "team_room.hpp"

namespace lapwing::op {

constexpr int most_jacobi_sweeps = 60;

template <class R>
LAPWING_KERNEL int exponent_to_work_at(MemberScale<R> scale) {
  return scale.largest == 0 ? 0 : working_exponent<R> - std::ilogb(scale.largest);
}

template <class T>
LAPWING_KERNEL Real<T> faintest_end_of(Team& team, MemberScale<Real<T>> scale, DeviceView<T> v) {
  using R = Real<T>;
  const auto smaller_end = [&](Index j) {
    R first = 0;
    R last = 1;
    for (Index i = 0; i < v.rows; ++i) {
      if (v(i, j) == T(0)) continue;
      last = abs1(v(i, j));
      if (first == 0) first = last;
    }
    return first == 0 ? last : min(first, last);
  };
  return team.reduce(scale.is_narrow ? v.cols : 0, R{1}, smaller_end,
                     [](R x, R y) { return min(x, y); });
}

template <class T>
Teams teams(const DiagonalizeEach<T>& op) {
  const Index order = op.even_order();
  return kernels::teams_with_room(
      op, op.values.cols, order * order / 8,
      kernels::HermitianJacobi<T>::shared_bytes(order) + order * sizeof(int));
}

template <class T>
LAPWING_KERNEL void run_team(const DiagonalizeEach<T>& op, Team& team) {
  const Index k = team.index();
  if (!std::isfinite(op.scales[k].largest)) return;
  const Index n = op.a.rows;
  const int exponent = exponent_to_work_at(op.scales[k]);
  const DeviceView<const T> given = member(op.a, op.values.cols, k);
  kernels::Room<T> room(team, op);
  const DeviceView<T> a = room.take(op.even_order(), op.even_order());
  const DeviceView<T> v = room.take(op.vectors.empty() ? 0 : n, a.cols);
  team.for_each(a.rows, a.cols, [&](Index i, Index j) {
    if (i < j) return;
    const T entry = i == n ? T(0) : op.uplo == Uplo::lower ? given(i, j) : conj(given(j, i));
    a(i, j) = times_power_of_two(i == j ? T(real(entry)) : entry, exponent);
  });

  const kernels::HermitianJacobi<T> jacobi(team, a, v);
  constexpr Real<T> tolerance = epsilon<T>;
  int sweeps = 0;
  for (; sweeps < most_jacobi_sweeps && jacobi.largest_relative_size() > tolerance; ++sweeps) {
    jacobi.sweep(tolerance / 2);
  }

  const int* const ranks = kernels::find_ranks(team, n, [&](Index j) { return real(a(j, j)); });
  team.for_each(n, [&](Index j) { op.values(ranks[j], k) = std::ldexp(real(a(j, j)), -exponent); });
  team.for_each(v.rows, n, [&](Index i, Index j) { op.vectors(i, k * n + ranks[j]) = v(i, j); });
  const Real<T> end = faintest_end_of(team, op.scales[k], v);
  team.once([&] {
    const Real<T> below = -op.values(0, k);
    const Real<T> above = op.values(n - 1, k);
    const Real<T> noise = static_cast<Real<T>>(n) * tolerance * max(below, above);
    op.outcomes[k] = {end, sweeps<most_jacobi_sweeps, min(below, above)> noise};
  });
}

// The one-sided method (Hestenes, J. SIAM 6, 1958).
template <class T>
class ColumnJacobi {
 public:
  using R = Real<T>;

  // A column with a smaller squared norm counts as zero.
  static constexpr R least_square = safe_minimum<T> / epsilon<T>;

  static std::size_t shared_bytes(Index rows, Index cols) {
    const Index pairs = ceil_div(cols, 2);
    return pairs * (sizeof(Rotation) + sizeof(int)) +
           (pairs | 1) * kernels::lanes_for(rows, pairs) * sizeof(Gram);
  }

  // v, which may be empty, starts as the identity and gathers the rotations.
  LAPWING_KERNEL ColumnJacobi(Team& team, DeviceView<T> x, DeviceView<T> v)
      : team_(team),
        x_(x),
        v_(v),
        pairs_(ceil_div(x.cols, 2)),
        lanes_(static_cast<int>(kernels::lanes_for(x.rows, pairs_))),
        rotations_(team.shared<Rotation>(pairs_)),
        turns_(team.shared<int>(pairs_)),
        parts_(team.shared<Gram>((pairs_ | 1) * lanes_)) {
    team.for_each(v.rows, v.cols, [&](Index i, Index j) { v(i, j) = T(i == j ? 1 : 0); });
  }

  // Returns whether it rotated any columns.
  LAPWING_KERNEL bool sweep() const {
    const R tolerance = max(std::sqrt(static_cast<R>(x_.rows)), 8) * epsilon<T> / 2;
    team_.for_each(pairs_, [&](Index k) { turns_[k] = 0; });
    for (int round = 0; round + 1 < 2 * pairs_; ++round) {
      team_.for_each(lanes_, pairs_, [&](Index lane, Index k) {
        part(k, lane) = part_of_gram(Rotation::in_round(round, k, pairs_), static_cast<int>(lane));
      });
      team_.for_each(pairs_, [&](Index k) {
        Gram gram;
        for (int lane = 0; lane < lanes_; ++lane) gram.add(part(k, lane));
        Rotation rotation = Rotation::in_round(round, k, pairs_);
        if (min(gram.first, gram.second) >= least_square &&
            kernels::relative_size(gram.first, gram.second, gram.product) > tolerance) {
          rotation.clear(gram.first, gram.second, gram.product);
          ++turns_[k];
        }
        rotations_[k] = rotation;
      });
      kernels::rotate_columns(team_, rotations_, pairs_, x_);
      kernels::rotate_columns(team_, rotations_, pairs_, v_);
    }
    return team_.sum(pairs_, [&](Index k) { return turns_[k]; }) > 0;
  }

 private:
  using Rotation = kernels::JacobiRotation<T>;

  struct Gram {
    R first = 0;
    R second = 0;
    T product = T(0);

    LAPWING_KERNEL void add(Gram other) {
      first += other.first;
      second += other.second;
      product += other.product;
    }
  };

  LAPWING_KERNEL Gram& part(Index k, Index lane) const { return parts_[k + lane * (pairs_ | 1)]; }

  LAPWING_KERNEL Gram part_of_gram(Rotation pair, int lane) const {
    Gram gram;
    if (pair.q == x_.cols) return gram;  // Of an odd number of columns, one sits out.
    const T* const x = &x_(0, pair.p);
    const T* const y = &x_(0, pair.q);
    for (int i = lane; i < static_cast<int>(x_.rows); i += lanes_) {
      gram.add({squared_magnitude(x[i]), squared_magnitude(y[i]), conj(x[i]) * y[i]});
    }
    return gram;
  }

  Team& team_;
  DeviceView<T> x_;
  DeviceView<T> v_;
  Index pairs_;
  int lanes_;
  Rotation* rotations_;
  int* turns_;
  Gram* parts_;
};

// Returns the norm that the column had, and leaves zeros if that is too small to tell.
template <class T>
LAPWING_KERNEL Real<T> normalize_in_team(Team& team, DeviceView<T> x) {
  const Real<T> square = team.sum(x.rows, [&](Index i) { return squared_magnitude(x[i]); });
  const Real<T> norm = square < ColumnJacobi<T>::least_square ? 0 : std::sqrt(square);
  team.for_each(x.rows, [&](Index i) { x[i] = norm == 0 ? T(0) : x[i] / norm; });
  return norm;
}

// Column j is zero, and the others are orthonormal or zero. It becomes what they leave of the unit
// vector that they cover the least, which is enough for two projections to suffice.
template <class T>
LAPWING_KERNEL void complete_basis(Team& team, DeviceView<T> x, Index j, DeviceView<T> products) {
  const auto emptiest = kernels::Largest<Real<T>>::among(team, x.rows, [&](Index i) {
    Real<T> uncovered = 1;
    for (Index l = 0; l < x.cols; ++l) uncovered -= squared_magnitude(x(i, l));
    return uncovered;
  });
  team.once([&] { x(emptiest.position, j) = T(1); });
  for (int pass = 0; pass < 2; ++pass) {
    team.for_each(x.cols, [&](Index l) {
      T product(0);
      for (Index i = 0; i < x.rows && l != j; ++i) product += conj(x(i, l)) * x(i, j);
      products[l] = product;
    });
    team.for_each(x.rows, [&](Index i) {
      T covered(0);
      for (Index l = 0; l < x.cols; ++l) covered += x(i, l) * products[l];
      x(i, j) -= covered;
    });
  }
  normalize_in_team(team, x.col(j));
}

template <class T>
Teams teams(const DecomposeEach<T>& op) {
  const Index n = op.values.rows;
  const Index pairs = ceil_div(n, 2);
  return kernels::teams_with_room(
      op, op.values.cols, pairs * kernels::lanes_for(op.longer_side(), pairs),
      ColumnJacobi<T>::shared_bytes(op.longer_side(), n) + n * (sizeof(Real<T>) + sizeof(int)));
}

// A wide matrix goes through its adjoint.
template <class T>
LAPWING_KERNEL void run_team(const DecomposeEach<T>& op, Team& team) {
  const Index k = team.index();
  if (!std::isfinite(op.scales[k].largest)) return;
  const Index n = op.values.rows;
  const int exponent = exponent_to_work_at(op.scales[k]);
  const DeviceView<const T> given = member(op.a, op.values.cols, k);
  const bool is_wide = given.rows < given.cols;
  kernels::Room<T> room(team, op);
  const DeviceView<T> x = room.take(op.longer_side(), op.long_vectors());
  const DeviceView<T> v = room.take(op.u.empty() ? 0 : n, n);
  const DeviceView<T> products = room.take(x.cols, 1);
  team.for_each(x.rows, x.cols, [&](Index i, Index j) {
    x(i, j) =
        j < n ? times_power_of_two(is_wide ? conj(given(j, i)) : given(i, j), exponent) : T(0);
  });

  const ColumnJacobi<T> jacobi(team, x.col_range(0, n), v);
  int sweeps = 0;
  while (sweeps < most_jacobi_sweeps && jacobi.sweep()) ++sweeps;

  auto* const norms = team.shared<Real<T>>(n);
  for (Index j = 0; j < n; ++j) {
    const Real<T> norm = normalize_in_team(team, x.col(j));
    team.once([&] { norms[j] = norm; });
  }
  const int* const ranks = kernels::find_ranks(team, n, [&](Index j) { return -norms[j]; });
  team.for_each(n, [&](Index j) { op.values(ranks[j], k) = std::ldexp(norms[j], -exponent); });
  const Real<T> end = min(faintest_end_of(team, op.scales[k], v),
                          faintest_end_of(team, op.scales[k], x.col_range(0, v.rows)));
  team.once([&] { op.outcomes[k] = {end, sweeps < most_jacobi_sweeps, false}; });
  if (op.u.empty()) return;

  for (Index j = 0; j < x.cols; ++j) {
    if (j >= n || norms[j] == 0) complete_basis(team, x, j, products);
  }
  const auto place = [&](Index j) -> Index { return j < n ? ranks[j] : j; };
  const DeviceView<T> left = is_wide ? v : x;
  const DeviceView<T> right = is_wide ? x : v;
  const DeviceView<T> u = member(op.u, op.values.cols, k);
  const DeviceView<T> vt = member(op.vt, op.values.cols, k);
  team.for_each(u.rows, u.cols, [&](Index i, Index j) { u(i, place(j)) = left(i, j); });
  team.for_each(vt.rows, vt.cols, [&](Index j, Index i) { vt(place(j), i) = conj(right(i, j)); });
}

const kernels::Registration registration{BatchSpectralOperations{}};

}  // namespace lapwing::op
