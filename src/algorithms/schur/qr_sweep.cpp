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
  Index rounds = 0;
  while (chains_.after(rounds).near().end <= row) ++rounds;
  advance(rounds);
}

template <class T>
void QrSweep<T>::finish(Index end) {
  chains_.end = end;
  advance(chains_.rounds_left());
}

template <class T>
void QrSweep<T>::advance(Index rounds) {
  const auto stage = stream_.stage("QR sweep");
  stream_.submit(op::ChaseBulges<T>{chains_, rounds, shifts_, form_.t, form_.z, transforms_});
  chains_.round += rounds;
}

LAPWING_INSTANTIATE_TYPE(class QrSweep);

}  // namespace lapwing::algorithms
