#include "device/operations/definiteness.hpp"

#include <cmath>

#include "kernel.hpp"

namespace lapwing::op {

template <class T>
Teams teams(const FindIndefiniteMinor<T>& /*op*/) {
  return {.count = 1, .threads = 1024};
}

template <class T>
LAPWING_KERNEL void run_team(const FindIndefiniteMinor<T>& op, Team& team) {
  const Index order = op.factor.rows;
  const auto failure_at = [&](Index i) {
    const bool reported = op.block_info[i / op.block_width] == i % op.block_width + 1;
    return reported || !(real(op.factor(i, i)) > 0) ? i : order;
  };
  const Index first =
      team.reduce(order, order, failure_at, [](Index x, Index y) { return min(x, y); });
  team.once([&] { op.position[0] = first == order ? 0 : first + 1; });
}

template <class T>
Teams teams(const CompleteFailedRow<T>& /*op*/) {
  return {.count = 1, .threads = 256};
}

// An upper triangle's transpose is the factor of the conjugate matrix, so one formula serves both.
template <class T>
LAPWING_KERNEL void run_team(const CompleteFailedRow<T>& op, Team& team) {
  const Index row = op.info[0] - 1;
  if (row < 0) return;
  const bool is_lower = op.uplo == Uplo::lower;
  const auto l = [&](Index i, Index j) -> T& {
    return is_lower ? op.factor(i, j) : op.factor(j, i);
  };
  for (Index j = 0; j < row; ++j) {
    const T known = team.sum(j, [&](Index k) { return l(row, k) * conj(l(j, k)); });
    team.once([&] {
      l(row, j) = ((is_lower ? op.original(row, j) : op.original(j, row)) - known) / real(l(j, j));
    });
  }
  team.once([&] {
    l(row, row) = T(NAN);
    if (row > 0 && row + 1 < op.factor.rows) l(row + 1, 0) = T(NAN);
  });
}

const kernels::Registration registration{DefinitenessOperations{}};

}  // namespace lapwing::op
