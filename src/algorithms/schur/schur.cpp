// The device chases bulges and applies every transformation. The host finds shifts and converged
// eigenvalues by aggressive early deflation (Braman, Byers and Mathias, SIAM J. Matrix Anal. Appl.
// 23, 2002), in a window whose size does not grow with the matrix.
#include "algorithms/schur/schur.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/schur/early_deflation.hpp"
#include "algorithms/schur/qr_sweep.hpp"
#include "algorithms/schur/shifts.hpp"
#include "algorithms/schur/small_schur.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE deflation_window{"hseqr.window.block", 64};
// A window that deflates this share of its rows is tried again without a sweep.
LAPWING_TUNABLE skip_sweep{"hseqr.skip_sweep.percent", 40};
// A sweep passes so many times a window's rows while the host deflates one. At 0 they take turns.
LAPWING_TUNABLE sweep_pace{"hseqr.overlap.pace", 14};
// The least order of an unreduced block that gets the wider window.
LAPWING_TUNABLE wide_window_order{"hseqr.wide_window.order", 1536};

// A wider window costs the host more and saves the device sweeps, which pays for a larger matrix.
// Complex arithmetic costs the host more, and the device's sweeps more still.
template <class T>
Index window_for(Index order) {
  const bool is_large = order >= wide_window_order();
  const Index preset = is_complex<T> ? (is_large ? 64 : 48) : (is_large ? 96 : 64);
  return max(deflation_window.or_else(preset), 2);
}

template <class T>
Index skip_percent() {
  return skip_sweep.or_else(is_complex<T> ? 25 : skip_sweep.preset);
}

// The body of `meanwhile` gives the device work that leaves the window alone.
template <class T, class Body>
Deflated<T> deflate_window(Stream& stream, Similarity<T> form, Range block, Index size,
                           Body meanwhile) {
  const bool has_spike = size < block.count();
  Window<T> window(stream, form, {block.end - size, block.end}, has_spike);
  meanwhile();
  const auto stage = stream.stage("early deflation");
  const Index n = window.order();
  Deflated<T> deflated = deflate_early<T>({window.t(), n, n, n}, {window.q(), n, n, n}, has_spike);
  if (deflated.rows > 0) window.commit();
  return deflated;
}

// How many windows the host can deflate during a sweep. It goes by the sizes and never by a clock,
// so that equal input gives equal bits.
Index windows_beside_sweep(Range block, Index size) {
  constexpr Index most = 5;  // Further ones find next to nothing.
  if (sweep_pace() <= 0) return 0;
  const Index in_time = (2 * block.count() / (sweep_pace() * size) + 1) / 2;
  return max(min(std::clamp<Index>(in_time, 1, most), block.count() / size - 3), 0);
}

// The host deflates the block's end while the bulges are on their way there. So a sweep's shifts
// are older than the sweep before it, which costs more sweeps, but fewer than the waits would.
// Returns the rows of all the windows, and the last one's shifts.
template <class T>
Deflated<T> deflate_beside_sweep(Stream& stream, Similarity<T> form, Range block, Index size,
                                 const Shifts<T>& shifts) {
  const Index windows = windows_beside_sweep(block, size);
  const Index clear_rows = block.count() - windows * size;
  QrSweep<T> sweep(stream, form, block, shifts);
  Deflated<T> all;
  for (Index k = 1; k <= windows; ++k) {
    Deflated<T> one = deflate_window(stream, form, {block.first, block.end - all.rows}, size, [&] {
      sweep.advance_before(block.first + clear_rows * k / windows);
    });
    all = {all.rows + one.rows, std::move(one.shifts)};
    if (one.rows == 0) break;
  }
  sweep.finish(block.end - all.rows);
  return all;
}

}  // namespace

template <class T>
Index hseqr(Stream& stream, Range span, Similarity<T> form) {
  if (form.z.empty()) form.z = {};
  Index end = span.end;
  Progress progress;
  Shifts<T> waiting;  // For a sweep that overlaps the next windows.
  for (Index allowed = 30 * max(span.count(), 10); allowed > 0; --allowed) {
    const ThreeDiagonals<T> band(stream, form.t);
    while (end > span.first && (end - 1 == span.first || band.below(end - 1) == T{0})) --end;
    if (end == span.first) return 0;
    Range block{end - 1, end};
    while (block.first > span.first && !is_negligible<T>(band, block.first, span)) --block.first;
    if (block.first > span.first && band.below(block.first) != T{0}) {
      stream.submit(op::Fill<T>{form.t.block(block.first, block.first - 1, 1, 1), T{0}, T{0}});
    }

    const Index usual_window = window_for<T>(block.count());
    const Index size = min(progress.window_factor() * usual_window, block.count());
    const bool overlaps = !waiting.empty() && windows_beside_sweep(block, size) > 0;
    Deflated<T> deflated = overlaps ? deflate_beside_sweep(stream, form, block, size, waiting)
                                    : deflate_window(stream, form, block, size, [] {});
    waiting.clear();
    end = block.end -= deflated.rows;
    progress.record(deflated.rows);
    if (overlaps) {
      // After a stall the two take turns, and so they do while windows deflate without much help.
      const bool needs_sweep = deflated.rows > 0 && 4 * std::ssize(deflated.shifts) > size;
      if (needs_sweep) waiting = in_pairs<T>(std::move(deflated.shifts));
      continue;
    }
    if (deflated.rows > 0 &&
        (100 * deflated.rows >= skip_percent<T>() * size || block.count() <= usual_window)) {
      continue;
    }
    Shifts<T> shifts = progress.choose<T>(std::move(deflated.shifts), band, block, size);
    if (deflated.rows > 0 && windows_beside_sweep(block, size) > 0) {
      waiting = std::move(shifts);
    } else if (block.count() > 2 && !shifts.empty()) {
      QrSweep<T>(stream, form, block, shifts).finish(block.end);
    }
  }
  return end == span.first ? 0 : end;
}

template <class T>
Index reduce_to_schur(Stream& stream, Range span, Similarity<T> form, DeviceView<T> spare) {
  const Scratch<T> tau(stream, form.t.rows - 1);
  gehrd(stream, span, form.t, tau.view());
  if (!form.z.empty()) {
    stream.submit(op::Copy<T>{form.t, form.z});
    orghr(stream, span, form.z, tau.from(min(span.first, tau.rows)), spare);
  }
  stream.submit(op::Fill<T>{form.t, T{0}, T{0}, Region::lower(-2)});
  return hseqr(stream, span, form);
}

LAPWING_INSTANTIATE(hseqr);
LAPWING_INSTANTIATE(reduce_to_schur);

}  // namespace lapwing::algorithms
