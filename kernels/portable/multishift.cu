#include "device/operations/multishift.hpp"

#include "chain_round.hpp"
#include "kernel.hpp"
#include "sweep_schedule.hpp"

namespace lapwing::op {
namespace {

template <class T>
using Window = kernels::Square<T, 6 * most_bulges_per_chain<T>>;

// One chain's round. A bulge's own thread finishes the three rows that hold it, and makes the next
// reflector from them.
template <class T>
class Chase {
 public:
  LAPWING_KERNEL Chase(const ChaseBulges<T>& op, Team& team, const Sweep<T>& sweep,
                       const BulgeChains& chains, Index chain)
      : op_(op),
        sweep_(sweep),
        chains_(chains),
        team_(team),
        round_(chains, chain),
        h_(team),
        u_(team),
        reflectors_(team.shared<BulgeReflector<T>>(2 * most_bulges_per_chain<T>)) {}

  LAPWING_KERNEL void run() {
    const DeviceView<T> window = round_.window_of(op_.h);
    team_.for_each(Window<T>::threads, [&](Index thread) {
      h_.load(static_cast<int>(thread), window);
      u_.set_to_identity(static_cast<int>(thread), round_.size);
    });
    team_.for_each(round_.bulges, [&](Index bulge) { make_reflector(0, static_cast<int>(bulge)); });
    const int steps = static_cast<int>(chains_.steps());
    for (int step = 0; step < steps; ++step) {
      team_.for_each(Window<T>::threads,
                     [&](Index thread) { reflect_rows(step, static_cast<int>(thread)); });
      team_.for_each(Window<T>::threads, [&](Index thread) {
        if (thread >= round_.bulges) return reflect_columns(step, static_cast<int>(thread));
        reflect_bulge(step, static_cast<int>(thread));
        if (step + 1 < steps) make_reflector(step + 1, static_cast<int>(thread));
      });
    }
    team_.for_each(Window<T>::threads, [&](Index thread) {
      h_.store(static_cast<int>(thread), window);
      u_.store(static_cast<int>(thread), chain_transform(chains_, sweep_.left, round_.chain));
    });
  }

 private:
  LAPWING_KERNEL BulgeReflector<T>& reflector(int step, int bulge) const {
    return reflectors_[2 * bulge + (step & 1)];
  }

  LAPWING_KERNEL void make_reflector(int step, int bulge) const {
    const int k = round_.row_of(step, bulge);
    if (!round_.is_inside(k)) return;
    if (k == round_.first) {
      const Index pair = round_.first_shift + 2 * Index{bulge};
      reflector(step, bulge) =
          first_reflector<T>(h_, k, sweep_.shifts[pair], sweep_.shifts[pair + 1]);
    } else {
      reflector(step, bulge) = round_.move_on(h_, op_.h, k);
    }
  }

  LAPWING_KERNEL void reflect_rows(int step, int thread) const {
    round_.for_own_bulges(step, thread, [&](int j, int k, int bulge) {
      const BulgeReflector<T> h = reflector(step, bulge);
      if (j >= k) h.conjugate().apply(&h_(k, j), 1, round_.has_third(k));
    });
  }

  LAPWING_KERNEL void reflect_columns(int step, int thread) const {
    round_.for_own_bulges(step, thread, [&](int i, int k, int bulge) {
      const BulgeReflector<T> h = reflector(step, bulge);
      if (i <= k) h.apply(&h_(i, k), Window<T>::ld, round_.has_third(k));
      h.apply(&u_(i, k), Window<T>::ld, round_.has_third(k));
    });
  }

  LAPWING_KERNEL void reflect_bulge(int step, int bulge) const {
    const int k = round_.row_of(step, bulge);
    if (round_.is_inside(k)) round_.reflect_bulge(h_, k, reflector(step, bulge));
  }

  const ChaseBulges<T>& op_;
  const Sweep<T>& sweep_;
  const BulgeChains& chains_;
  Team& team_;
  ChainRound<T, 6 * most_bulges_per_chain<T>> round_;
  Window<T> h_;
  Window<T> u_;
  BulgeReflector<T>* reflectors_;
};

template <class T>
LAPWING_PORTABLE FlightSchedule<T, Window<T>::order, 1> schedule_of(const ChaseBulges<T>& op) {
  return {op.flight, op.h, op.z};
}

}  // namespace

template <class T>
Extent extent(const ReadBand<T>& op) {
  return {op.h.rows, 1};
}

template <class T>
LAPWING_KERNEL void run_entry(const ReadBand<T>& op, Index i, Index /*j*/) {
  op.band(i, 0) = i > 0 ? op.h(i, i - 1) : T{0};
  op.band(i, 1) = op.h(i, i);
  op.band(i, 2) = i > 0 ? op.h(i - 1, i) : T{0};
}

template <class T>
Phases phases(const ChaseBulges<T>& op) {
  return {.count = 2 * op.flight.rounds,
          .most_tasks = schedule_of(op).most_tasks(),
          .threads = Window<T>::threads,
          .shared_bytes =
              2 * Window<T>::bytes + 2 * most_bulges_per_chain<T> * sizeof(BulgeReflector<T>)};
}

template <class T>
LAPWING_KERNEL Tasks tasks(const ChaseBulges<T>& op, int phase) {
  return schedule_of(op).tasks(phase);
}

template <class T>
LAPWING_KERNEL void run_task(const ChaseBulges<T>& op, Team& team, int phase, int task) {
  schedule_of(op).run(team, phase, task,
                      [&](const Sweep<T>& sweep, const BulgeChains& chains, int chain) {
                        Chase<T>(op, team, sweep, chains, chain).run();
                      });
}

const kernels::Registration registration{MultishiftOperations{}};

}  // namespace lapwing::op
