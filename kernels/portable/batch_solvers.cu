#include "core/batch.hpp"
#include "device/operations/batch.hpp"
#include "kernel.hpp"
#include "team_room.hpp"

namespace lapwing::op {

template <class T>
Teams teams(const MeasureEach<T>& op) {
  const Index lines = op.a.rows + op.a.cols / op.scales.rows;
  return {.count = op.scales.rows, .threads = static_cast<int>(min(round_up(lines, 32), 256))};
}

template <class T>
LAPWING_KERNEL void run_team(const MeasureEach<T>& op, Team& team) {
  using R = Real<T>;
  using Scale = MemberScale<R>;
  constexpr R infinity = std::numeric_limits<R>::infinity();
  const DeviceView<const T> a = member(op.a, op.scales.rows, team.index());
  const auto size_of = [](R x) { return std::isnan(x) ? infinity : std::fabs(x); };
  const auto size_at = [&](Index i, Index j) {
    const T entry = op.region.contains(i, j) ? a(i, j) : a(j, i);
    return max(size_of(real(entry)), op.region.is_real_at(i, j) ? 0 : size_of(imag(entry)));
  };
  const auto exponent_of = [](R size) {
    return size > 0 && std::isfinite(size) ? Exponents{std::ilogb(size), std::ilogb(size)}
                                           : Exponents{};
  };
  const auto measure_line = [&](Index line) {
    const bool is_row = line < a.rows;
    const Index k = is_row ? line : line - a.rows;
    Scale scale;
    R coupling = 0;
    for (Index l = 0; l < (is_row ? a.cols : a.rows); ++l) {
      const R size = is_row ? size_at(k, l) : size_at(l, k);
      scale.largest = max(scale.largest, size);
      if (l != k) coupling = max(coupling, size);
      if (size > 0 && (l > k + 1 || k > l + 1)) scale.is_narrow = 0;
    }
    scale.lines = exponent_of(scale.largest);
    scale.couplings = exponent_of(coupling);
    return scale;
  };
  const Index lines = op.region.real_diagonal ? a.rows : a.rows + a.cols;
  const Scale scale = team.reduce(lines, Scale{}, measure_line, [](Scale x, Scale y) {
    return Scale{max(x.largest, y.largest), x.lines.with(y.lines), x.couplings.with(y.couplings),
                 x.is_narrow & y.is_narrow};
  });
  team.once([&] { op.scales[team.index()] = scale; });
}

template <class T>
LAPWING_KERNEL void exchange_in_column(DeviceView<T> a, Index i, Index other, Index j) {
  const T entry = a(i, j);
  a(i, j) = a(other, j);
  a(other, j) = entry;
}

// b = inverse(t) b, where t(i, j) gives the entries of a triangular matrix.
template <class T, class Triangle>
LAPWING_KERNEL void substitute_in_team(Team& team, Uplo uplo, Diag diag, Triangle t,
                                       DeviceView<T> b) {
  for (Index step = 0; step < b.rows; ++step) {
    const Index rest = b.rows - 1 - step;
    const Index k = uplo == Uplo::lower ? step : rest;
    const Index first = uplo == Uplo::lower ? k + 1 : 0;
    if (diag == Diag::stored) team.for_each(b.cols, [&](Index j) { b(k, j) = b(k, j) / t(k, k); });
    team.for_each(rest, b.cols,
                  [&](Index i, Index j) { b(first + i, j) -= t(first + i, k) * b(k, j); });
  }
}

template <class T>
Teams teams(const FactorEachLu<T>& op) {
  return kernels::teams_with_room(op, op.infos.rows, op.room() / 16);
}

template <class T>
LAPWING_KERNEL void run_team(const FactorEachLu<T>& op, Team& team) {
  const DeviceView<Index> pivots = op.pivots.col(team.index());
  if (op.infos[team.index()] != 0) return;
  const DeviceView<T> given = member(op.a, op.infos.rows, team.index());
  const DeviceView<T> a = kernels::Room<T>(team, op).take(given.rows, given.cols, given.rows | 1);
  team.for_each(a.rows, a.cols, [&](Index i, Index j) { a(i, j) = given(i, j); });
  Index info = 0;
  for (Index k = 0; k < pivots.rows; ++k) {
    const auto best = kernels::Largest<Real<T>>::among(team, a.rows - k,
                                                       [&](Index i) { return abs1(a(k + i, k)); });
    const Index row = k + best.position;
    const T pivot = a(row, k);
    team.for_each(a.cols, [&](Index j) {
      exchange_in_column(a, k, row, j);
      if (j == k) pivots[k] = row;
    });
    if (best.size == 0) {
      if (info == 0) info = k + 1;
      continue;
    }
    const Index next = k + 1;
    team.for_each(a.rows - next, [&](Index i) { a(next + i, k) = a(next + i, k) / pivot; });
    team.for_each(a.rows - next, a.cols - next, [&](Index i, Index j) {
      a(next + i, next + j) -= a(next + i, k) * a(k, next + j);
    });
  }
  team.for_each(a.rows, a.cols, [&](Index i, Index j) { given(i, j) = a(i, j); });
  team.once([&] { op.infos[team.index()] = info; });
  if (info != 0 || op.b.empty()) return;

  const DeviceView<T> b = member(op.b, op.infos.rows, team.index());
  team.for_each(b.cols, [&](Index j) {
    for (Index k = 0; k < pivots.rows; ++k) exchange_in_column(b, k, pivots[k], j);
  });
  substitute_in_team(team, Uplo::lower, Diag::unit, a, b);
  substitute_in_team(team, Uplo::upper, Diag::stored, a, b);
}

template <class T>
Teams teams(const FactorEachCholesky<T>& op) {
  return kernels::teams_with_room(op, op.infos.rows, op.room() / 16);
}

template <class T>
LAPWING_KERNEL void run_team(const FactorEachCholesky<T>& op, Team& team) {
  if (op.infos[team.index()] != 0) return;
  const Index n = op.a.rows;
  const bool is_lower = op.uplo == Uplo::lower;
  const DeviceView<T> given = member(op.a, op.infos.rows, team.index());
  const DeviceView<T> l = kernels::Room<T>(team, op).take(n, n, n | 1);
  team.for_each(n, n, [&](Index i, Index j) {
    if (is_lower && i >= j) l(i, j) = given(i, j);
    if (!is_lower && i <= j) l(j, i) = conj(given(i, j));
  });
  Index k = 0;
  for (; k < n && real(l(k, k)) > 0; ++k) {
    const Real<T> root = std::sqrt(real(l(k, k)));
    team.for_each(n - k, [&](Index i) { l(k + i, k) = i == 0 ? T(root) : l(k + i, k) / root; });
    const Index next = k + 1;
    team.for_each(n - next, n - next, [&](Index i, Index j) {
      if (i >= j) l(next + i, next + j) -= l(next + i, k) * conj(l(next + j, k));
    });
  }
  team.for_each(n, n, [&](Index i, Index j) {
    if (i == j) given(i, j) = T(real(l(i, j)));
    if (is_lower && i > j) given(i, j) = l(i, j);
    if (!is_lower && i < j) given(i, j) = conj(l(j, i));
  });
  team.once([&] { op.infos[team.index()] = k < n ? k + 1 : 0; });
  if (k < n || op.b.empty()) return;

  const DeviceView<T> b = member(op.b, op.infos.rows, team.index());
  substitute_in_team(team, Uplo::lower, Diag::stored, l, b);
  const auto adjoint = [&](Index i, Index j) { return conj(l(j, i)); };
  substitute_in_team(team, Uplo::upper, Diag::stored, adjoint, b);
}

const kernels::Registration registration{BatchSolverOperations{}};

}  // namespace lapwing::op
