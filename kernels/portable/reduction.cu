#include "device/operations/reduction.hpp"

#include "kernel.hpp"
#include "row_sums.hpp"
#include "unscaled_reflection.hpp"

namespace lapwing::op {
namespace {

template <class T>
struct NormAndProduct {
  T product;
  Real<T> tail;
};

using kernels::RowSums;

template <class T>
Teams row_teams(Index rows) {
  return {ceil_div(rows, RowSums<T>::rows), RowSums<T>::threads, RowSums<T>::shared_bytes};
}

}  // namespace

// One team for each column of the panel and the rest to store v. Each finds the norm for itself,
// which costs less than another launch.
constexpr Index entries_per_writer = 1024;

template <class T>
Teams teams(const ReflectAndProject<T>& op) {
  return {.count = op.panel.cols + ceil_div(op.x.rows, entries_per_writer), .threads = 512};
}

template <class T>
LAPWING_KERNEL void run_team(const ReflectAndProject<T>& op, Team& team) {
  using Sums = NormAndProduct<T>;
  const Index j = team.index();
  const bool projects = j < op.panel.cols;
  const auto term = [&](Index i) {
    const T entry = op.x(i + 1, 0);
    return Sums{projects ? conj(op.panel(i + 1, j)) * entry : T{0}, squared_magnitude(entry)};
  };
  const Sums sums = team.reduce(op.x.rows - 1, Sums{T{0}, 0}, term, [](Sums a, Sums b) {
    return Sums{a.product + b.product, a.tail + b.tail};
  });
  const UnscaledReflection<T> h = reflection_of(op.x[0], sums.tail);
  if (projects) {
    team.once([&] { op.projection[j] = conj(op.panel(0, j)) + h.scale * sums.product; });
    return;
  }
  const Index first = (j - op.panel.cols) * entries_per_writer;
  team.for_each(min(entries_per_writer, op.x.rows - first), [&](Index offset) {
    const Index i = first + offset;
    if (i == 0) {
      op.v[0] = T{1};
      op.stored[0] = T{h.beta};
      op.tau[0] = h.tau;
      op.scale[0] = h.scale;
    } else {
      const T entry = h.scale * op.x[i];
      op.v[i] = entry;
      op.stored[i] = op.store_conjugate ? conj(entry) : entry;
    }
  });
}

template <class T>
Teams teams(const StartBidiagonalRow<T>& op) {
  return row_teams<T>(op.row.rows);
}

template <class T>
LAPWING_KERNEL void run_team(const StartBidiagonalRow<T>& op, Team& team) {
  const auto partial = [&](Index i, Index slice) {
    RowSums<T> sums;
    for (Index j = slice; j < op.q.cols; j += RowSums<T>::slices) {
      sums.first += op.q(i, j) * op.projection(j, 0);
      sums.second += op.q(i, j) * conj(op.p_row(0, j));
    }
    return sums;
  };
  RowSums<T>::form(team, team.index() * RowSums<T>::rows, op.row.rows, partial,
                   [&](Index i, RowSums<T> sums) {
                     op.y[i] = -sums.first;
                     op.row[i] = conj(op.a_row[i]) - sums.second;
                   });
}

template <class T>
Extent extent(const FinishBidiagonalRow<T>& op) {
  return {op.row.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const FinishBidiagonalRow<T>& op, Index i, Index /*j*/) {
  op.y[i] *= op.tau[0];
  op.row[i] -= op.y[i];
}

template <class T>
Teams teams(const FinishBidiagonalStep<T>& op) {
  return row_teams<T>(op.x.rows);
}

template <class T>
LAPWING_KERNEL void run_team(const FinishBidiagonalStep<T>& op, Team& team) {
  const T scale = op.scale[0];
  const auto partial = [&](Index i, Index slice) {
    T product{0};
    for (Index j = slice; j < op.products.cols; j += RowSums<T>::slices)
      product += op.products(i, j);
    RowSums<T> sums{scale * product, T{0}};
    for (Index j = slice; j < op.p.cols; j += RowSums<T>::slices) {
      sums.first -= op.p(i, j) * op.projection(j, 0);
      sums.second += op.p(i, j) * conj(op.q_row(0, j));
    }
    return sums;
  };
  RowSums<T>::form(
      team, team.index() * RowSums<T>::rows, op.x.rows, partial, [&](Index i, RowSums<T> sums) {
        // u is scale * row, but for its first entry.
        const T x = op.tau[0] * (sums.first + (T{1} - scale * op.row[0]) * op.a_column[i]);
        op.x[i] = x;
        op.column[i] = op.a_column[i] - sums.second - x;
      });
}

template <class T>
Extent extent(const ExtractBidiagonal<T>& op) {
  return {op.d.size(), 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const ExtractBidiagonal<T>& op, Index i, Index /*j*/) {
  op.d[i] = real(op.a(i, i));
  if (i < op.e.size()) op.e[i] = real(op.a(i, i + 1));
}

const kernels::Registration registration{ReductionOperations{}};

}  // namespace lapwing::op
