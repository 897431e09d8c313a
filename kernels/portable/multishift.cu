#include "device/operations/multishift.hpp"

#include "chain_round.hpp"
#include "kernel.hpp"

namespace lapwing::op {
namespace {

template <class T>
using Updates = ChainUpdates<T, 6 * most_bulges_per_chain<T>>;
template <class T>
using Window = typename Updates<T>::Piece;

// One chain's round. A bulge's own thread finishes the three rows that hold it, and makes the next
// reflector from them.
template <class T>
class Chase {
 public:
  LAPWING_KERNEL Chase(const ChaseBulges<T>& op, Team& team, Index chain)
      : op_(op),
        team_(team),
        round_(op.chains, chain),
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
    const int steps = static_cast<int>(op_.chains.steps());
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
      u_.store(static_cast<int>(thread), chain_transform(op_.chains, op_.transforms, round_.chain));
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
      reflector(step, bulge) = first_reflector<T>(h_, k, op_.shifts[pair], op_.shifts[pair + 1]);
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
  Team& team_;
  ChainRound<T, 6 * most_bulges_per_chain<T>> round_;
  Window<T> h_;
  Window<T> u_;
  BulgeReflector<T>* reflectors_;
};

template <class T>
LAPWING_PORTABLE Index far_pieces(const ChaseBulges<T>& op) {
  return op.chains.round == 0 ? 0 : Updates<T>::far_pieces(op.h.rows, op.z.rows);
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
Teams teams(const ChaseBulges<T>& op) {
  return {.count = op.chains.count() * (1 + far_pieces(op)),
          .threads = Window<T>::threads,
          .shared_bytes =
              2 * Window<T>::bytes + 2 * most_bulges_per_chain<T> * sizeof(BulgeReflector<T>)};
}

template <class T>
LAPWING_KERNEL void run_team(const ChaseBulges<T>& op, Team& team) {
  const auto count = static_cast<int>(op.chains.count());
  const int chain = static_cast<int>(team.index()) % count;
  const int piece = static_cast<int>(team.index()) / count - 1;
  const Updates<T> updates{op.h, op.previous, op.previous, op.z, op.previous};
  if (piece >= 0) return updates.update_far(team, op.chains, chain, piece);
  if (op.chains.is_under_way(chain)) Chase<T>(op, team, chain).run();
}

template <class T>
Teams teams(const UpdateNearWindows<T>& op) {
  return {.count = Updates<T>::near_pieces(op.chains),
          .threads = Window<T>::threads,
          .shared_bytes = 2 * Window<T>::bytes};
}

template <class T>
LAPWING_KERNEL void run_team(const UpdateNearWindows<T>& op, Team& team) {
  const Updates<T> updates{op.h, op.transforms, op.transforms};
  updates.update_near(team, op.chains, static_cast<int>(team.index()));
}

const kernels::Registration registration{MultishiftOperations{}};

}  // namespace lapwing::op
