// The device chases bulges and applies every transformation. The host finds shifts and converged
// eigenvalues by aggressive early deflation (Braman, Byers and Mathias, SIAM J. Matrix Anal. Appl.
// 23, 2002), in a window whose size does not grow with the matrix.
#include "algorithms/schur/schur.hpp"

#include <utility>

#include "algorithms/reduction/hessenberg.hpp"
#include "algorithms/schur/early_deflation.hpp"
#include "algorithms/schur/overlap.hpp"
#include "algorithms/schur/shifts.hpp"
#include "algorithms/schur/small_schur.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE deflation_window{"hseqr.window.block", 64};
// A window that deflates this share of its rows is tried again without a sweep.
LAPWING_TUNABLE skip_sweep{"hseqr.skip_sweep.percent", 40};
LAPWING_TUNABLE qr_bulges_per_chain{"hseqr.chain.block", 8};
LAPWING_TUNABLE sweep_pace{"hseqr.overlap.pace", 14};
// The least order of an unreduced block that gets the wider window.
LAPWING_TUNABLE wide_window_order{"hseqr.wide_window.order", 3072};

template <class T>
class QrIteration final : MultishiftIteration<T> {
 public:
  QrIteration(Stream& stream, Range span, Similarity<T> form)
      : MultishiftIteration<T>(span.count()), stream_(stream), span_(span), form_(form) {
    if (form.z.empty()) form_.z = {};
  }

  // Returns LAPACK's info.
  Index run() {
    Index end = span_.end;
    for (Index allowed = 30 * max(span_.count(), 10); allowed > 0; --allowed) {
      const ThreeDiagonals<T> band(stream_, form_.t);
      while (end > span_.first && (end - 1 == span_.first || band.below(end - 1) == T{0})) --end;
      if (end == span_.first) return 0;
      end -= iterate(band, unreduced_block_before(band, end));
    }
    return end == span_.first ? 0 : end;
  }

 private:
  Range unreduced_block_before(const ThreeDiagonals<T>& band, Index end) const {
    Index first = end - 1;
    while (first > span_.first && !is_negligible<T>(band, first, span_)) --first;
    if (first > span_.first && band.below(first) != T{0}) {
      stream_.submit(op::Fill<T>{form_.t.block(first, first - 1, 1, 1), T{0}, T{0}});
    }
    return {first, end};
  }

  // Returns the rows that it has deflated.
  Index iterate(const ThreeDiagonals<T>& band, Range block) {
    const Index usual_window = window_for(block.count());
    const Index size = min(progress_.window_factor() * usual_window, block.count());
    auto [rows, own_shifts] = deflate_window(block, size, [] {});
    block.end -= rows;
    progress_.record(rows);
    const Index skip_percent = skip_sweep.or_else(is_complex<T> ? 25 : skip_sweep.preset);
    if (rows > 0 && (100 * rows >= skip_percent * size || block.count() <= usual_window)) {
      return rows;
    }
    const Shifts<T> shifts = progress_.choose<T>(std::move(own_shifts), band, block, size);
    return rows + this->sweep(stream_, block, shifts, rows > 0);
  }

  // A wider window costs the host more and saves the device sweeps, which pays for a larger matrix.
  // Complex arithmetic costs the host more, and the device's sweeps more still.
  Index window_for(Index order) const override {
    const bool is_large = order >= wide_window_order();
    const Index preset = is_complex<T> ? (is_large ? 64 : 48) : (is_large ? 96 : 64);
    return max(deflation_window.or_else(preset), 2);
  }
  Index pace() const override { return sweep_pace(); }

  Deflated<T> deflate_window(Range block, Index size,
                             FunctionRef<void()> meanwhile) const override {
    const bool has_spike = size < block.count();
    Window<T> window(stream_, form_, {block.end - size, block.end}, has_spike);
    meanwhile();
    const auto stage = stream_.stage("early deflation");
    const Index n = window.order();
    Deflated<T> deflated =
        deflate_early<T>({window.t(), n, n, n}, {window.q(), n, n, n}, has_spike);
    if (deflated.rows > 0) window.commit();
    return deflated;
  }

  bool blocks_sweeps(Range rows) const override {
    const ThreeDiagonals<T> band(stream_, form_.t);
    for (Index i = rows.first + 1; i < rows.end; ++i) {
      if (is_negligible<T>(band, i, span_)) return true;
    }
    return false;
  }

  Index bulges_per_chain() const override {
    return min(qr_bulges_per_chain(), op::most_bulges_per_chain<T>);
  }
  bool is_pencil() const override { return false; }
  void chase(const op::SweepsInFlight<T>& flight) const override {
    stream_.submit(op::ChaseBulges<T>{flight, form_.t, form_.z});
  }

  Stream& stream_;
  Range span_;
  Similarity<T> form_;
  Progress progress_;
};

}  // namespace

template <class T>
Index hseqr(Stream& stream, Range span, Similarity<T> form) {
  return QrIteration<T>(stream, span, form).run();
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
