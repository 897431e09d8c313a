#include "device/operations/pencil_sweep.hpp"

#include "chain_round.hpp"
#include "householder.hpp"
#include "kernel.hpp"
#include "sweep_schedule.hpp"

namespace lapwing::op {
namespace {

template <class T>
using PencilSquare = kernels::Square<T, 6 * most_pencil_bulges<T>>;

template <class T>
struct RowOfThree {
  T x;
  T y;
  T z;

  LAPWING_KERNEL Real<T> size() const { return max(abs1(x), max(abs1(y), abs1(z))); }
  LAPWING_KERNEL RowOfThree normalized() const {
    const auto factor = kernels::power_of_two<Real<T>>(-kernels::bounded_exponent(size()));
    return {x * factor, y * factor, z * factor};
  }
};

// The reflector whose first column both rows annihilate. Their cross product is accurate once one
// has been eliminated from the other, with complete pivoting. There is no division, so b may be
// singular.
template <class T>
LAPWING_KERNEL BulgeReflector<T> opposite_reflector(RowOfThree<T> upper, RowOfThree<T> lower) {
  const bool by_lower = lower.size() > upper.size();
  const RowOfThree<T> p = (by_lower ? lower : upper).normalized();
  RowOfThree<T> r = (by_lower ? upper : lower).normalized();
  const int place = abs1(p.x) == p.size() ? 0 : abs1(p.y) == p.size() ? 1 : 2;
  const T pivot = place == 0 ? p.x : place == 1 ? p.y : p.z;
  const T below = place == 0 ? r.x : place == 1 ? r.y : r.z;
  r = {place == 0 ? T{0} : pivot * r.x - below * p.x, place == 1 ? T{0} : pivot * r.y - below * p.y,
       place == 2 ? T{0} : pivot * r.z - below * p.z};
  if (r.size() == 0) r = {T{0}, T(place == 2 ? 1 : 0), T(place == 2 ? 0 : 1)};
  r = r.normalized();
  T first = p.y * r.z - p.z * r.y;
  return BulgeReflector<T>::that_clears(first, p.z * r.x - p.x * r.z, p.x * r.y - p.y * r.x);
}

// One chain's round. A step reflects three rows, which moves a's bulge on and fills b's block
// there. It then reflects three columns, to clear the first column of that block; the next step
// clears the second.
template <class T>
class PencilChase {
 public:
  LAPWING_KERNEL PencilChase(const ChasePencilBulges<T>& op, Team& team, const Sweep<T>& sweep,
                             const BulgeChains& chains, Index chain)
      : op_(op),
        sweep_(sweep),
        chains_(chains),
        team_(team),
        round_(chains, chain),
        a_(team),
        b_(team),
        q_(team),
        z_(team),
        of_rows_(team.shared<BulgeReflector<T>>(most_pencil_bulges<T>)),
        of_columns_(team.shared<BulgeReflector<T>>(most_pencil_bulges<T>)) {}

  LAPWING_KERNEL void run() {
    const DeviceView<T> a = round_.window_of(op_.form.a);
    const DeviceView<T> b = round_.window_of(op_.form.b);
    for_each_thread([&](int thread) {
      a_.load(thread, a);
      b_.load(thread, b);
      q_.set_to_identity(thread, round_.size);
      z_.set_to_identity(thread, round_.size);
    });
    team_.for_each(round_.bulges,
                   [&](Index bulge) { make_row_reflector(0, static_cast<int>(bulge)); });
    const int steps = static_cast<int>(chains_.steps());
    for (int step = 0; step < steps; ++step) {
      for_each_thread([&](int thread) {
        if (thread >= round_.bulges) return reflect_rows(step, thread);
        pass_through_b(step, thread);
      });
      for_each_thread([&](int thread) {
        if (thread >= round_.bulges) return reflect_columns(step, thread);
        pass_through_a(step, thread);
        if (step + 1 < steps) make_row_reflector(step + 1, thread);
      });
    }
    for_each_thread([&](int thread) {
      a_.store(thread, a);
      b_.store(thread, b);
      q_.store(thread, chain_transform(chains_, sweep_.left, round_.chain));
      z_.store(thread, chain_transform(chains_, sweep_.right, round_.chain));
    });
  }

 private:
  using Square = PencilSquare<T>;

  template <class Body>
  LAPWING_KERNEL void for_each_thread(Body body) const {
    team_.for_each(Square::threads, [&](Index thread) { body(static_cast<int>(thread)); });
  }

  // From the leading entries of a inverse(b).
  LAPWING_KERNEL BulgeReflector<T> starting_reflector(int k, Index pair) const {
    T quotient[3][2];
    for (int j = 0; j < 2; ++j) {
      const T pivot = abs1(b_(k + j, k + j)) < epsilon<T> ? T{epsilon<T>} : b_(k + j, k + j);
      for (int i = 0; i < 3; ++i) {
        const T earlier = j == 0 ? T{0} : quotient[i][0] * b_(k, k + 1);
        quotient[i][j] = (a_(k + i, k + j) - earlier) / pivot;
      }
    }
    return first_reflector<T>([&](int i, int j) { return quotient[i][j]; }, 0, sweep_.shifts[pair],
                              sweep_.shifts[pair + 1]);
  }

  LAPWING_KERNEL void make_row_reflector(int step, int bulge) const {
    const int k = round_.row_of(step, bulge);
    if (!round_.is_inside(k)) return;
    if (k == round_.first) {
      of_rows_[bulge] = starting_reflector(k, round_.first_shift + 2 * Index{bulge});
    } else {
      of_rows_[bulge] = round_.move_on(a_, op_.form.a, k);
    }
  }

  LAPWING_KERNEL void reflect_rows(int step, int thread) const {
    round_.for_own_bulges(step, thread, [&](int j, int k, int bulge) {
      const BulgeReflector<T> h = of_rows_[bulge];
      if (j >= k) h.conjugate().apply(&a_(k, j), 1, round_.has_third(k));
      if (j > k + 2) h.conjugate().apply(&b_(k, j), 1, round_.has_third(k));
      h.apply(&q_(j, k), Square::ld, round_.has_third(k));
    });
  }

  LAPWING_KERNEL void reflect_columns(int step, int thread) const {
    round_.for_own_bulges(step, thread, [&](int i, int k, int bulge) {
      const BulgeReflector<T> h = of_columns_[bulge];
      if (i <= k) h.apply(&a_(i, k), Square::ld, round_.has_third(k));
      if (i <= k + 2) h.apply(&b_(i, k), Square::ld, round_.has_third(k));
      if (i > k && i <= k + 2) b_(i, k) = T{0};
      h.apply(&z_(i, k), Square::ld, round_.has_third(k));
    });
  }

  // Reflects the rows of b's block, and makes the reflector of its columns.
  LAPWING_KERNEL void pass_through_b(int step, int bulge) const {
    const int k = round_.row_of(step, bulge);
    if (!round_.is_inside(k)) return;
    const BulgeReflector<T> h = of_rows_[bulge].conjugate();
    if (!round_.has_third(k)) {
      for (int j = k; j < round_.end; ++j) h.apply(&b_(k, j), 1, false);
      T first = b_(k + 1, k + 1);
      of_columns_[bulge] = BulgeReflector<T>::that_clears(first, -b_(k + 1, k), T{0});
      return;
    }
    // All nine are read first, so that their waits overlap.
    T x[3][3];
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) x[q / 3][q % 3] = b_(k + q % 3, k + q / 3);
    LAPWING_UNROLL
    for (auto& column : x) h.apply(column[0], column[1], column[2]);
    LAPWING_UNROLL
    for (int q = 0; q < 9; ++q) b_(k + q % 3, k + q / 3) = x[q / 3][q % 3];
    of_columns_[bulge] =
        opposite_reflector<T>({x[0][1], x[1][1], x[2][1]}, {x[0][2], x[1][2], x[2][2]});
  }

  // Reflects the columns of the rows that hold a's bulge.
  LAPWING_KERNEL void pass_through_a(int step, int bulge) const {
    const int k = round_.row_of(step, bulge);
    if (round_.is_inside(k)) round_.reflect_bulge(a_, k, of_columns_[bulge]);
  }

  const ChasePencilBulges<T>& op_;
  const Sweep<T>& sweep_;
  const BulgeChains& chains_;
  Team& team_;
  ChainRound<T, 6 * most_pencil_bulges<T>> round_;
  Square a_;
  Square b_;
  Square q_;
  Square z_;
  BulgeReflector<T>* of_rows_;
  BulgeReflector<T>* of_columns_;
};

template <class T>
LAPWING_PORTABLE FlightSchedule<T, PencilSquare<T>::order, 2> schedule_of(
    const ChasePencilBulges<T>& op) {
  return {op.flight, op.form.a, op.form.q, op.form.b, op.form.z};
}

}  // namespace

template <class T>
Phases phases(const ChasePencilBulges<T>& op) {
  return {.count = 2 * op.flight.rounds,
          .most_tasks = schedule_of(op).most_tasks(),
          .threads = PencilSquare<T>::threads,
          .shared_bytes =
              4 * PencilSquare<T>::bytes + 2 * most_pencil_bulges<T> * sizeof(BulgeReflector<T>)};
}

template <class T>
LAPWING_KERNEL Tasks tasks(const ChasePencilBulges<T>& op, int phase) {
  return schedule_of(op).tasks(phase);
}

template <class T>
LAPWING_KERNEL void run_task(const ChasePencilBulges<T>& op, Team& team, int phase, int task) {
  schedule_of(op).run(team, phase, task,
                      [&](const Sweep<T>& sweep, const BulgeChains& chains, int chain) {
                        PencilChase<T>(op, team, sweep, chains, chain).run();
                      });
}

const kernels::Registration registration{PencilSweepOperations{}};

}  // namespace lapwing::op
