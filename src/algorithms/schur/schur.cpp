// The device chases bulges and applies every transformation. The host finds shifts and converged
// eigenvalues by aggressive early deflation (Braman, Byers and Mathias, SIAM J. Matrix Anal. Appl.
// 23, 2002), in a window whose size does not grow with the matrix.
#include "algorithms/schur/schur.hpp"

#include <array>
#include <utility>

#include "algorithms/common/upload.hpp"
#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/schur/early_deflation.hpp"
#include "algorithms/schur/shifts.hpp"
#include "algorithms/schur/small_schur.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/multishift.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE deflation_window{"hseqr.window.block", 64};
LAPWING_TUNABLE bulges_per_chain{"hseqr.chain.block", 8};
// A window that deflates this share of its rows is tried again without a sweep.
LAPWING_TUNABLE skip_sweep{"hseqr.skip_sweep.percent", 40};

// A wider window costs the host more and saves the device sweeps, which pays for a larger matrix.
// Complex arithmetic costs the host more, and the device's sweeps more still.
template <class T>
Index window_for(Index order) {
  const bool is_large = order >= 4096;
  const Index preset = is_complex<T> ? (is_large ? 64 : 48) : (is_large ? 96 : 64);
  return max(deflation_window.or_else(preset), 2);
}

template <class T>
Index skip_percent() {
  return skip_sweep.or_else(is_complex<T> ? 25 : skip_sweep.preset);
}

template <class T>
Deflated<T> deflate_window(Stream& stream, Similarity<T> form, Range block, Index size) {
  const auto stage = stream.stage("early deflation");
  const bool has_spike = size < block.count();
  Window<T> window(stream, form, {block.end - size, block.end}, has_spike);
  const Index n = window.order();
  Deflated<T> deflated = deflate_early<T>({window.t(), n, n, n}, {window.q(), n, n, n}, has_spike);
  if (deflated.rows > 0) window.commit();
  return deflated;
}

// Only the near update stands between one round's chase and the next.
template <class T>
void sweep(Stream& stream, Similarity<T> form, Range block, const Shifts<T>& shifts) {
  const auto stage = stream.stage("QR sweep");
  op::BulgeChains chains{block.first, block.end, std::ssize(shifts) / 2,
                         min(bulges_per_chain(), op::most_bulges_per_chain<T>), 0};
  const auto on_device = upload(stream, shifts);
  const Scratch<T> both(stream, chains.widest() * chains.widest(), 2 * chains.count());
  std::array transforms{both.col_range(0, chains.count()), both.from(0, chains.count())};
  for (;; ++chains.round, std::swap(transforms[0], transforms[1])) {
    stream.submit(
        op::ChaseBulges<T>{chains, on_device, form.t, form.z, transforms[0], transforms[1]});
    if (chains.finished()) return;
    stream.submit(op::UpdateNearWindows<T>{chains, transforms[0], form.t});
  }
}

}  // namespace

template <class T>
Index hseqr(Stream& stream, Range span, Similarity<T> form) {
  if (form.z.empty()) form.z = {};
  const Index usual_window = window_for<T>(span.count());
  Index end = span.end;
  Progress progress;
  for (Index allowed = 30 * max(span.count(), 10); allowed > 0; --allowed) {
    const ThreeDiagonals<T> band(stream, form.t);
    while (end > span.first && (end - 1 == span.first || band.below(end - 1) == T{0})) --end;
    if (end == span.first) return 0;
    Range block{end - 1, end};
    while (block.first > span.first && !is_negligible<T>(band, block.first, span)) --block.first;
    if (block.first > span.first && band.below(block.first) != T{0}) {
      stream.submit(op::Fill<T>{form.t.block(block.first, block.first - 1, 1, 1), T{0}, T{0}});
    }

    const Index size = min(progress.window_factor() * usual_window, block.count());
    Deflated<T> deflated = deflate_window(stream, form, block, size);
    end = block.end -= deflated.rows;
    progress.record(deflated.rows);
    if (deflated.rows > 0 &&
        (100 * deflated.rows >= skip_percent<T>() * size || block.count() <= usual_window)) {
      continue;
    }
    const Shifts<T> shifts = progress.choose<T>(std::move(deflated.shifts), band, block, size);
    if (block.count() > 2 && !shifts.empty()) sweep(stream, form, block, shifts);
  }
  return end == span.first ? 0 : end;
}

template <class T>
Index reduce_to_schur(Stream& stream, Range span, Similarity<T> form) {
  const Scratch<T> tau(stream, form.t.rows - 1);
  gehrd(stream, span, form.t, tau.view());
  if (!form.z.empty()) {
    stream.submit(op::Copy<T>{form.t, form.z});
    orghr(stream, span, form.z, tau.from(min(span.first, tau.rows)));
  }
  stream.submit(op::Fill<T>{form.t, T{0}, T{0}, Region::lower(-2)});
  return hseqr(stream, span, form);
}

LAPWING_INSTANTIATE(hseqr);
LAPWING_INSTANTIATE(reduce_to_schur);

}  // namespace lapwing::algorithms
