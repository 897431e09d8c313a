// The secular equation 1 + sum(z[i]^2 / (p[i] - x)) = 0, whose roots are the eigenvalues of
// diag(p) + z z'. The poles p ascend strictly, no weight is zero, and the problem is scaled to a
// norm near 1. Root j lies between poles j and j + 1, and the last one beyond the last pole.
//
// The poles are known only through `gap(i, j)`, which returns p[i] - p[j] to high relative
// accuracy: d[i] - d[j] for eigenvalues, and (d[i] - d[j]) (d[i] + d[j]) for singular values.
#pragma once

#include "device/operations/merge.hpp"
#include "kernel.hpp"

namespace lapwing::op {

// p[i] minus the root.
template <class R, class Gap>
LAPWING_KERNEL R distance_to_pole(SecularRoot<R> root, Index i, const Gap& gap) {
  return gap(i, root.origin) - root.offset;
}

namespace secular {

// A sum of terms of one sign, and its derivative times the offset, which cannot overflow.
template <class R>
struct Part {
  R value;
  R slope;
};

// The terms of the poles on either side of the origin.
template <class R>
struct Sums {
  Part<R> below;
  Part<R> above;
};

template <class R, class AnyTeam, class Gap>
LAPWING_KERNEL Sums<R> sum_terms(AnyTeam& team, const Gap& gap, const R* z, Index count,
                                 SecularRoot<R> x) {
  const auto term = [&](Index i) {
    if (i == x.origin) return Sums<R>{};
    const R inverse = 1 / distance_to_pole(x, i, gap);
    const R value = z[i] * z[i] * inverse;
    const Part<R> part{value, value * (x.offset * inverse)};
    return i < x.origin ? Sums<R>{part, {}} : Sums<R>{{}, part};
  };
  return team.reduce(count, Sums<R>{}, term, [](Sums<R> a, Sums<R> b) {
    return Sums<R>{{a.below.value + b.below.value, a.below.slope + b.below.slope},
                   {a.above.value + b.above.value, a.above.slope + b.above.slope}};
  });
}

// The factor that takes the offset to the zero of a model with two poles, the origin and a
// neighbour. The model matches the function's value, and the slope that is given to each pole.
// `ratio` is the offset over the distance to the neighbour.
template <class R>
LAPWING_KERNEL R model_step(R value, R origin_slope, R neighbour_slope, R ratio) {
  const R slope = origin_slope + neighbour_slope;
  const R f = value / slope;
  const R share = origin_slope / slope;
  // The relative step y solves a y^2 - b y - f = 0.
  const R a = ratio * (f + share) - neighbour_slope / slope;
  const R b = (1 - ratio) * f + 1;
  const R radical = std::sqrt(std::fabs(b * b + 4 * a * f));
  const R step = b > 0 ? -2 * f / (b + radical) : (b - radical) / (2 * a);
  if (step > R{-0.5} || 2 * a + b <= 0) return 1 + step;
  return 2 * (1 + ratio) * share / (2 * a + b + radical);  // 1 + step would cancel.
}

}  // namespace secular

// Root j, to every thread of the team. Rational interpolation that alternates between the fixed
// weight method and the middle way (Li, LAPACK Working Note 89), inside a bracket. If that stalls,
// bisection of the logarithm finishes within the step limit, so there is no failure to report.
template <class R, class AnyTeam, class Gap>
LAPWING_KERNEL SecularRoot<R> solve_secular(AnyTeam& team, const Gap& gap, const R* z, Index count,
                                            Index j) {
  constexpr int interpolation_limit = 40;
  constexpr int step_limit = interpolation_limit + 70;
  if (count == 1) return {0, z[0] * z[0]};

  const bool is_last = j == count - 1;
  Index neighbour = is_last ? j - 1 : j + 1;
  SecularRoot<R> x{
      j, is_last ? team.sum(count, [&](Index i) { return z[i] * z[i]; }) : gap(j + 1, j) / 2};
  secular::Sums<R> sums = secular::sum_terms(team, gap, z, count, x);
  if (!is_last && 1 + sums.below.value + sums.above.value < z[j] * z[j] / x.offset) {
    x = {j + 1, -x.offset};
    neighbour = j;
    sums = secular::sum_terms(team, gap, z, count, x);
  }

  const R weight = z[x.origin] * z[x.origin];
  R inner = 0;  // The bracket on the offset's magnitude.
  R outer = std::fabs(x.offset);
  R previous = 0;
  bool fixed_weight = true;
  for (int step = 0; step < step_limit; ++step) {
    const R own = -weight / x.offset;
    const R value = 1 + sums.below.value + sums.above.value + own;
    const R size = 1 - sums.below.value + sums.above.value + std::fabs(own);
    if (std::fabs(value) <= 2 * epsilon<R> * size) break;

    if (step == 0) inner = weight / size / 2;
    ((value > 0) == (x.offset > 0) ? outer : inner) = std::fabs(x.offset);
    if (outer - inner <= 2 * epsilon<R> * outer) break;
    if (step > 0 && value / previous > R{0.1}) fixed_weight = !fixed_weight;
    previous = value;

    const R ahead = neighbour > x.origin ? sums.above.slope : sums.below.slope;
    const R behind = neighbour > x.origin ? sums.below.slope : sums.above.slope;
    const R ratio = x.offset / distance_to_pole(x, neighbour, gap);
    R next =
        std::fabs(x.offset) * secular::model_step(value, fixed_weight ? -own : behind - own,
                                                  fixed_weight ? ahead + behind : ahead, ratio);
    if (step >= interpolation_limit || !(next > inner && next < outer)) {
      next = std::sqrt(inner) * std::sqrt(outer);
    }
    x.offset = std::copysign(next, x.offset);
    sums = secular::sum_terms(team, gap, z, count, x);
  }
  return x;
}

// The magnitude of the weight i for which the computed roots are exact, by Loewner's formula. The
// vectors weight[i] / distance_to_pole(i) are then orthogonal however close the roots lie (Gu and
// Eisenstat, SIAM J. Matrix Anal. Appl. 16, 1995).
template <class R, class AnyTeam, class Gap>
LAPWING_KERNEL R exact_weight(AnyTeam& team, const Gap& gap, const SecularRoot<R>* roots,
                              Index count, Index i) {
  // Each root is paired with the adjacent pole that keeps the factor below 1.
  const auto factor = [&](Index j) -> R {
    const R distance = distance_to_pole(roots[j], i, gap);
    return j == count - 1 ? -distance : distance / gap(i, j < i ? j : j + 1);
  };
  return std::sqrt(team.reduce(count, R{1}, factor, [](R a, R b) { return a * b; }));
}

}  // namespace lapwing::op
