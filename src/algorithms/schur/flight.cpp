#include "algorithms/schur/flight.hpp"

#include "algorithms/common/upload.hpp"

namespace lapwing::algorithms {

template <class T>
Flight<T>::Flight(Stream& stream, const Chaser<T>& chaser, Range block, const Shifts<T>& shifts)
    : stream_(stream), chaser_(chaser), block_(block) {
  start(shifts);
}

template <class T>
op::BulgeChains Flight<T>::chains_for(Index bulges) const {
  const Index per_chain = chaser_.bulges_per_chain();
  return {block_.first, block_.end, bulges, per_chain, ceil_div(bulges, per_chain), 0};
}

template <class T>
bool Flight<T>::has_room() const {
  return sweeps_.empty() ||
         (count() < op::SweepsInFlight<T>::most && chains_for(1).may_follow(sweeps_.back().chains));
}

template <class T>
void Flight<T>::start(const Shifts<T>& shifts) {
  const op::BulgeChains chains = chains_for(std::ssize(shifts) / 2);
  const Index entries = chains.widest() * chains.widest();
  sweeps_.push_back({chains, upload(stream_, shifts),
                     Scratch<T>(stream_, entries, 2 * chains.count),
                     Scratch<T>(stream_, entries, chaser_.is_pencil() ? 2 * chains.count : 0)});
}

template <class T>
bool Flight<T>::has_reached(Index row) const {
  return !sweeps_.empty() && sweeps_.front().chains.near().end > row;
}

template <class T>
void Flight<T>::advance(Index rows, Index before_row) {
  const op::BulgeChains& leader = sweeps_.front().chains;
  Index rounds = 0;
  while (rounds * leader.steps() < rows && leader.after(rounds).near().end <= before_row) ++rounds;
  run(rounds);
}

template <class T>
void Flight<T>::shorten_block(Index end) {
  block_.end = end;
  for (Sweep& sweep : sweeps_) sweep.chains.end = end;
}

template <class T>
void Flight<T>::finish_first() {
  run(sweeps_.front().chains.rounds_left());
  sweeps_.pop_front();
}

template <class T>
void Flight<T>::finish_all() {
  while (!sweeps_.empty()) finish_first();
}

template <class T>
void Flight<T>::run(Index rounds) {
  const auto stage = stream_.stage(chaser_.is_pencil() ? "QZ sweeps" : "QR sweeps");
  op::SweepsInFlight<T> flight{.rounds = rounds};
  for (Sweep& sweep : sweeps_) {
    flight.sweeps[flight.count++] = {sweep.chains, sweep.shifts, sweep.left, sweep.right};
    sweep.chains.round += rounds;
  }
  chaser_.chase(flight);
}

LAPWING_INSTANTIATE_TYPE(class Flight);

}  // namespace lapwing::algorithms
