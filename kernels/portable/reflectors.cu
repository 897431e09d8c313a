#include "device/operations/reflectors.hpp"

#include "core/range.hpp"
#include "householder.hpp"
#include "kernel.hpp"

namespace lapwing::op {

using kernels::Squares;

LAPWING_KERNEL Range share_of(Index length, Index shares, Index which) {
  const Index share = ceil_div(length, shares);
  return {min(which * share, length), min((which + 1) * share, length)};
}

template <class T>
Teams teams(const MeasureColumn<T>& op) {
  return {.count = op.sums.rows};
}

template <class T>
LAPWING_KERNEL void run_team(const MeasureColumn<T>& op, Team& team) {
  const Range mine = share_of(op.x.size(), op.sums.rows, team.index());
  const int exponent = team.reduce(
      mine.count(), Squares<Real<T>>::none().exponent,
      [&](Index i) { return kernels::bounded_exponent(op.x[mine.first + i]); },
      [](int x, int y) { return max(x, y); });
  const Real<T> scale = kernels::power_of_two<Real<T>>(-exponent);
  const Real<T> sum = team.sum(
      mine.count(), [&](Index i) { return squared_magnitude(op.x[mine.first + i] * scale); });
  team.once([&] {
    op.sums[team.index()] = sum;
    op.exponents[team.index()] = exponent;
    if (team.index() == 0) op.saved_alpha[0] = op.alpha[0];
  });
}

template <class T>
Teams teams(const ReflectColumn<T>& op) {
  return {.count = op.sums.rows};
}

template <class T>
LAPWING_KERNEL void run_team(const ReflectColumn<T>& op, Team& team) {
  using Sum = Squares<Real<T>>;
  const Sum of_x = team.reduce(
      op.sums.rows, Sum::none(), [&](Index k) { return Sum{op.sums[k], op.exponents[k]}; },
      [](Sum x, Sum y) { return x + y; });
  const auto reflection = kernels::make_reflection(op.saved_alpha[0], of_x, op.sign);
  const Range mine = share_of(op.x.size(), op.sums.rows, team.index());
  team.for_each(mine.count(),
                [&](Index i) { op.x[mine.first + i] = reflection.tail(op.x[mine.first + i]); });
  if (team.index() != 0) return;
  team.once([&] {
    op.beta[0] = T(reflection.beta);
    op.tau[0] = reflection.tau;
  });
}

template <class T>
Extent extent(const SetAside<T>& op) {
  return {op.a.rows, op.a.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const SetAside<T>& op, Index i, Index j) {
  op.r(i, j) = op.a(i, j);
  op.a(i, j) = i == j ? op.diagonal : T(0);
}

template <class T>
Extent extent(const RestorePanel<T>& op) {
  return {op.r.rows, op.r.cols};
}

template <class T>
LAPWING_KERNEL void run_entry(const RestorePanel<T>& op, Index i, Index j) {
  if (i <= j) op.a(i, j) = op.r(i, j);
  if (i == j) op.tau[j] = op.t(j, j);
}

template <class T>
Teams teams(const FormTBlocks<T>& op) {
  return {.count = ceil_div(op.t.rows, op.width),
          .threads = widest_t_block * widest_t_block,
          .shared_bytes = 2 * widest_t_block * widest_t_block * sizeof(T)};
}

// T(i, j) = -tau(j) sum over l < j of T(i, l) G(l, j). The sums grow as each column is finished.
template <class T>
LAPWING_KERNEL void run_team(const FormTBlocks<T>& op, Team& team) {
  const Index first = team.index() * op.width;
  const Index order = min(op.width, op.t.rows - first);
  const DeviceView<T> t{team.shared<T>(order * order), order, order, order};
  const DeviceView<T> weights{team.shared<T>(order * order), order, order, order};
  team.for_each(order, order, [&](Index i, Index j) {
    t(i, j) = i == j ? op.tau[first + j] : T(0);
    if (i < j) weights(i, j) = -op.tau[first + j] * op.gram(first + i, first + j);
  });
  for (Index l = 0; l + 1 < order; ++l) {
    team.for_each(order, order, [&](Index i, Index j) {
      if (i <= l && j > l) t(i, j) += t(i, l) * weights(l, j);
    });
  }
  team.for_each(order, order, [&](Index i, Index j) { op.t(first + i, first + j) = t(i, j); });
}

template <class T>
Teams teams(const ApplyReflectors<T>& op) {
  return {.count = op.side == Side::left ? op.c.cols : op.c.rows,
          .threads = static_cast<int>(min(round_up(op.reflectors.rows, 32), 256))};
}

template <class T>
LAPWING_KERNEL void run_team(const ApplyReflectors<T>& op, Team& team) {
  const bool left = op.side == Side::left;
  const DeviceView<T> x = left ? op.c.col(team.index()) : op.c.row(team.index());
  // Q = H(1) ... H(k), so H(1) acts first in Q' c and in c Q.
  const bool forward = left == (op.op != Op::none);
  for (Index step = 0; step < op.tau.rows; ++step) {
    const Index k = forward ? step : op.tau.rows - 1 - step;
    // From the right, x H is the transpose of H's transpose times a column.
    const auto v = [&](Index i) {
      if (i == 0) return T(1);
      return left ? op.reflectors(k + i, k) : conj(op.reflectors(k + i, k));
    };
    const T tau = op.op == Op::none ? op.tau[k] : conj(op.tau[k]);
    const Index length = x.size() - k;
    const T weight = tau * team.sum(length, [&](Index i) { return conj(v(i)) * x[k + i]; });
    team.for_each(length, [&](Index i) { x[k + i] -= v(i) * weight; });
  }
}

const kernels::Registration registration{ReflectorOperations{}};

}  // namespace lapwing::op
