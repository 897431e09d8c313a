#include "algorithms/schur/qr_sweep.hpp"

#include "algorithms/common/upload.hpp"
#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE bulges_per_chain{"hseqr.chain.block", 8};

}  // namespace

template <class T>
QrSweep<T>::QrSweep(Stream& stream, Similarity<T> form, Range block, const Shifts<T>& shifts)
    : stream_(stream),
      form_(form),
      chains_{block.first, block.end, std::ssize(shifts) / 2,
              min(bulges_per_chain(), op::most_bulges_per_chain<T>), 0},
      shifts_(upload(stream, shifts)),
      transforms_(stream, chains_.widest() * chains_.widest(), 2 * chains_.count()) {}

template <class T>
void QrSweep<T>::advance_before(Index row) {
  const auto stage = stream_.stage("QR sweep");
  while (chains_.near().end <= row) submit_round();
}

template <class T>
void QrSweep<T>::finish(Index end) {
  const auto stage = stream_.stage("QR sweep");
  chains_.end = end;
  while (submit_round()) {
  }
}

// Only the near update stands between one round's chase and the next. Returns whether one follows.
template <class T>
bool QrSweep<T>::submit_round() {
  const auto of_round = [&](Index round) {
    return transforms_.col_range((round & 1) * chains_.count(), chains_.count());
  };
  const DeviceView<T> own = of_round(chains_.round);
  stream_.submit(
      op::ChaseBulges<T>{chains_, shifts_, form_.t, form_.z, own, of_round(chains_.round + 1)});
  if (chains_.finished()) return false;
  stream_.submit(op::UpdateNearWindows<T>{chains_, own, form_.t});
  ++chains_.round;
  return true;
}

LAPWING_INSTANTIATE_TYPE(class QrSweep);

}  // namespace lapwing::algorithms
