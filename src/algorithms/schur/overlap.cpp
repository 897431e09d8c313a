#include "algorithms/schur/overlap.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/schur/shifts.hpp"
#include "core/tunable.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE sweeps_in_flight{"multishift.sweeps.block", 2};

}  // namespace

// A second sweep fills multiprocessors that would wait for the chase, but adds to the updates. It
// loses once one sweep's updates keep them all busy.
template <class T>
Index MultishiftIteration<T>::most_sweeps(const Stream& stream) const {
  constexpr Index rows_to_fill_multiprocessor = 36;
  const Index rows = order_ * (is_complex<T> ? 2 : 1) * (this->is_pencil() ? 2 : 1);
  const bool is_busy = rows > rows_to_fill_multiprocessor * stream.properties().multiprocessors;
  return is_busy ? sweeps_in_flight.or_else(1) : sweeps_in_flight();
}

// It goes by the sizes and never by a clock, so that equal input gives equal bits.
template <class T>
Index MultishiftIteration<T>::windows_beside_sweep(Range block) const {
  constexpr Index most = 5;  // Further ones find next to nothing.
  if (pace() <= 0) return 0;
  const Index size = window_for(block.count());
  const Index in_time = (2 * block.count() / (pace() * size) + 1) / 2;
  return max(min(std::clamp<Index>(in_time, 1, most), block.count() / size - 3), 0);
}

template <class T>
Index MultishiftIteration<T>::deflate_beside(Flight<T>& flight, Range block, Index most) const {
  const Index old_end = block.end;
  Index end_at_last_start = block.end;
  bool follows_sweep = false;
  while (flight.count() > 0) {
    const Index windows = windows_beside_sweep(block);
    if (windows == 0) break;
    const Index size = window_for(block.count());
    const Index stretch = ceil_div(block.count() - size, windows);
    Deflated<T> deflated =
        deflate_window(block, size, [&] { flight.advance(stretch, block.end - size); });
    if (deflated.rows == 0 && follows_sweep) break;
    block.end -= deflated.rows;
    flight.shorten_block(block.end);

    // A window that leaves few shifts deflates without help.
    const Shifts<T> shifts = in_pairs<T>(std::move(deflated.shifts));
    const auto start_another = [&] {
      if (block.end == end_at_last_start || 4 * std::ssize(shifts) <= size) return;
      if (flight.count() >= most || !flight.has_room()) return;
      flight.start(shifts);
      end_at_last_start = block.end;
    };
    start_another();

    // What is left of a stretch may be too short to hide a window behind.
    const Index next_window = block.end - window_for(block.count());
    follows_sweep = deflated.rows == 0 || flight.has_reached(next_window - stretch / 4);
    if (!follows_sweep) continue;
    flight.finish_first();
    while (flight.has_reached(next_window)) flight.finish_first();
    if (blocks_sweeps({block.first, next_window})) break;
    start_another();
  }
  return old_end - block.end;
}

template <class T>
Index MultishiftIteration<T>::sweep(Stream& stream, Range block, const Shifts<T>& shifts,
                                    bool made_progress) const {
  if (block.count() <= 2 || shifts.size() < 2) return 0;
  Flight<T> flight(stream, *this, block, shifts);
  const Index rows = made_progress ? deflate_beside(flight, block, most_sweeps(stream)) : 0;
  flight.finish_all();
  return rows;
}

LAPWING_INSTANTIATE_TYPE(class MultishiftIteration);

}  // namespace lapwing::algorithms
