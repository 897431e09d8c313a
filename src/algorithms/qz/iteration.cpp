// The device chases bulges and applies every transformation. The host finds shifts and converged
// eigenvalues by aggressive early deflation, as in the QR iteration.
#include <cmath>
#include <utility>

#include "algorithms/qz/deflation.hpp"
#include "algorithms/qz/hessenberg_triangular.hpp"
#include "algorithms/qz/schur_form.hpp"
#include "algorithms/qz/sparse.hpp"
#include "algorithms/schur/overlap.hpp"
#include "algorithms/schur/shifts.hpp"
#include "algorithms/schur/window.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/pencil_sweep.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE pencil_window{"hgeqz.window.block", 48};
LAPWING_TUNABLE pencil_bulges_per_chain{"hgeqz.chain.block", 8};
LAPWING_TUNABLE pencil_sweep_pace{"hgeqz.overlap.pace", 20};
// A window that deflates this share of its rows is tried again without a sweep.
LAPWING_TUNABLE skip_pencil_sweep{"hgeqz.skip_sweep.percent", 50};

// A wider window costs the host more and saves the device sweeps, which pays for a larger pencil.
Index pencil_window_for(Index order) {
  constexpr Index wide_from = 2048;
  constexpr Index wide = 64;
  return max(order < wide_from ? pencil_window() : pencil_window.or_else(wide), 2);
}

// A rough view of a inverse(b), for exceptional shifts.
template <class T>
struct QuotientDiagonals {
  ThreeDiagonals<T> a;
  ThreeDiagonals<T> b;

  T below(Index i) const { return a.below(i) / b.diagonal(i - 1); }
  T diagonal(Index i) const { return a.diagonal(i) / b.diagonal(i); }
};

// For a span whose largest entries are near 1.
template <class T>
class QzIteration final : MultishiftIteration<T> {
 public:
  QzIteration(Stream& stream, Range span, Equivalence<T> form)
      : MultishiftIteration<T>(span.count()),
        stream_(stream),
        span_(span),
        form_(form),
        window_(pencil_window_for(span.count())),
        negligible_b_(epsilon<T> * static_cast<Real<T>>(frobenius_norm_of<T>(
                                       stream, diagonal_block(form.b, span)))) {
    if (form.q.empty()) form_.q = {};
    if (form.z.empty()) form_.z = {};
  }

  Real<T> negligible_b() const { return negligible_b_; }

  // Returns LAPACK's info.
  Index run() {
    for (Index allowed = 30 * max(span_.count(), 10); allowed > 0; --allowed) {
      const QuotientDiagonals<T> band{{stream_, form_.a}, {stream_, form_.b}};
      const Range block = last_unreduced_block(band.a);
      if (block.empty()) return 0;
      const Index size = min(progress_.window_factor() * window_, block.count());
      if (size < block.count() && split_off_infinite(band.b, block)) continue;
      iterate(band, block, size);
    }
    return span_.end;
  }

 private:
  // Small neighbours ask for a smaller entry, which spares graded pencils, until that has stalled.
  bool is_negligible_below(const ThreeDiagonals<T>& a, Index i) const {
    const Real<T> nearby = abs1(a.diagonal(i - 1)) + abs1(a.diagonal(i));
    const Real<T> least = progress_.is_stuck() ? 1 : safe_minimum<T> / epsilon<T> / epsilon<T>;
    return abs1(a.below(i)) <= epsilon<T> * max(nearby, least);
  }

  // Shortens the span to its end.
  Range last_unreduced_block(const ThreeDiagonals<T>& a) {
    while (!span_.empty() && (span_.count() == 1 || a.below(span_.end - 1) == T{0})) --span_.end;
    if (span_.empty()) return span_;
    Index first = span_.end - 1;
    while (first > span_.first && !is_negligible_below(a, first)) --first;
    if (first > span_.first && a.below(first) != T{0}) {
      stream_.submit(op::Fill<T>{form_.a.block(first, first - 1, 1, 1), T{0}, T{0}});
    }
    return {first, span_.end};
  }

  // The first row with a zero on b's diagonal, or the end.
  Index first_infinite(const ThreeDiagonals<T>& b, Range rows) const {
    Index k = rows.first;
    while (k < rows.end && magnitude(b.diagonal(k)) > negligible_b_) ++k;
    return k;
  }

  // Moves the first zero on b's diagonal to the top of the block, if there is one.
  bool split_off_infinite(const ThreeDiagonals<T>& b, Range block) const {
    Index k = first_infinite(b, block);
    if (k == block.end) return false;
    const auto stage = stream_.stage("infinite eigenvalues");
    do {
      const Range rows{max(k - 2 * window_, block.first), min(k + 2, block.end)};
      PencilWindow<T> window(stream_, form_, rows);
      raise_infinite_eigenvalue(window.pencil(), k - rows.first, rows.first == block.first);
      window.commit();
      k = rows.first;
    } while (k > block.first);
    return true;
  }

  void iterate(const QuotientDiagonals<T>& band, Range block, Index size) {
    Deflated<T> deflated = deflate_window(block, size, [] {});
    span_.end = block.end -= deflated.rows;
    progress_.record(deflated.rows);
    if (deflated.rows > 0 &&
        (100 * deflated.rows >= skip_pencil_sweep() * size || block.count() <= window_)) {
      return;
    }
    Shifts<T> shifts = progress_.choose<T>(std::move(deflated.shifts), band, block, size);
    std::erase_if(shifts, [](auto shift) { return !std::isfinite(abs1(shift)); });
    span_.end -= this->sweep(stream_, block, shifts, deflated.rows > 0);
  }

  Index window_for(Index /*order*/) const override { return window_; }
  Index pace() const override { return pencil_sweep_pace(); }

  Deflated<T> deflate_window(Range block, Index size,
                             FunctionRef<void()> meanwhile) const override {
    const bool has_spike = size < block.count();
    PencilWindow<T> window(stream_, form_, {block.end - size, block.end}, has_spike);
    meanwhile();
    const auto stage = stream_.stage("early deflation");
    Deflated<T> deflated = deflate_pencil_early(window.pencil(), has_spike);
    if (deflated.rows > 0) window.commit();
    return deflated;
  }

  bool blocks_sweeps(Range rows) const override {
    const QuotientDiagonals<T> band{{stream_, form_.a}, {stream_, form_.b}};
    for (Index i = rows.first + 1; i < rows.end; ++i) {
      if (is_negligible_below(band.a, i)) return true;
    }
    return first_infinite(band.b, rows) < rows.end;
  }

  Index bulges_per_chain() const override {
    return min(pencil_bulges_per_chain(), op::most_pencil_bulges<T>);
  }
  bool is_pencil() const override { return true; }
  void chase(const op::SweepsInFlight<T>& flight) const override {
    stream_.submit(op::ChasePencilBulges<T>{flight, form_});
  }

  Stream& stream_;
  Range span_;
  Equivalence<T> form_;
  Index window_;
  Real<T> negligible_b_;
  Progress progress_;
};

}  // namespace

template <class T>
PencilSpectrum<T> hgeqz(Stream& stream, Range span, Equivalence<T> form) {
  const auto scaling = PencilScaling<T>::normalizing(stream, form, span);
  QzIteration<T> iteration(stream, span, form);
  const Index info = iteration.run();
  scaling.undo();
  PencilSpectrum<T> result =
      standardize_blocks(stream, {max(span.first, info), span.end}, form,
                         std::ldexp(iteration.negligible_b(), -scaling.b_exponent()));
  result.info = max(result.info, info);
  return result;
}

template <class T>
PencilSpectrum<T> reduce_to_generalized_schur(Stream& stream, Range span, Equivalence<T> form) {
  hand_over_graded_pencil(stream, span, form);
  for (const DeviceView<T> vectors : {form.q, form.z}) {
    if (!vectors.empty()) stream.submit(op::Fill<T>{vectors, T{0}, T{1}});
  }
  const bool is_sparse = reduction_fills_zeros(stream, span, form);
  triangularize_b(stream, span, form);
  gghrd(stream, span, form);
  PencilSpectrum<T> values = hgeqz(stream, span, form);
  if (is_sparse) hand_over_if_ill_conditioned(stream, span, form, values);
  return values;
}

LAPWING_INSTANTIATE(hgeqz);
LAPWING_INSTANTIATE(reduce_to_generalized_schur);

}  // namespace lapwing::algorithms
