#include "device/operations/reduction.hpp"

#include "kernel.hpp"
#include "unscaled_reflection.hpp"

namespace lapwing::op {
namespace {

template <class T>
struct NormAndProduct {
  T product;
  Real<T> tail;
};

template <class T>
struct Pair {
  T first;
  T second;
};

// A row of a panel is too long for one thread and too short for a team, so a team takes several
// rows and cuts each into slices.
constexpr Index rows_per_team = 32;
constexpr Index slices = 8;

template <class T>
Teams row_teams(Index rows) {
  return {.count = ceil_div(rows, rows_per_team),
          .threads = rows_per_team * slices,
          .shared_bytes = rows_per_team * slices * sizeof(Pair<T>)};
}

// Calls finish(i, sums) for each of the team's rows, where sums adds up partial(i, slice).
template <class T, class Partial, class Finish>
LAPWING_KERNEL void sum_rows(Team& team, Index rows, const Partial& partial, const Finish& finish) {
  const Index first = team.index() * rows_per_team;
  const Index count = min(rows_per_team, rows - first);
  Pair<T>* const parts = team.shared<Pair<T>>(rows_per_team * slices);
  team.for_each(count, slices, [&](Index i, Index slice) {
    parts[i + slice * rows_per_team] = partial(first + i, slice);
  });
  team.for_each(count, [&](Index i) {
    Pair<T> sums = parts[i];
    for (Index slice = 1; slice < slices; ++slice) {
      sums.first += parts[i + slice * rows_per_team].first;
      sums.second += parts[i + slice * rows_per_team].second;
    }
    finish(first + i, sums);
  });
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
    Pair<T> sums{T{0}, T{0}};
    for (Index j = slice; j < op.q.cols; j += slices) {
      sums.first += op.q(i, j) * op.projection(j, 0);
      sums.second += op.q(i, j) * conj(op.p_row(0, j));
    }
    return sums;
  };
  sum_rows<T>(team, op.row.rows, partial, [&](Index i, Pair<T> sums) {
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
    for (Index j = slice; j < op.products.cols; j += slices) product += op.products(i, j);
    Pair<T> sums{scale * product, T{0}};
    for (Index j = slice; j < op.p.cols; j += slices) {
      sums.first -= op.p(i, j) * op.projection(j, 0);
      sums.second += op.p(i, j) * conj(op.q_row(0, j));
    }
    return sums;
  };
  sum_rows<T>(team, op.x.rows, partial, [&](Index i, Pair<T> sums) {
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
