// The device chases bulges and applies every transformation. The host finds shifts and converged
// eigenvalues by aggressive early deflation (Braman, Byers and Mathias, SIAM J. Matrix Anal. Appl.
// 23, 2002), in a window whose size does not grow with the matrix.
#include "algorithms/schur/schur.hpp"

#include <algorithm>

#include "algorithms/common/upload.hpp"
#include "algorithms/reduction/hessenberg.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/multishift.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE deflation_window{"hseqr.window.block", 64};
LAPWING_TUNABLE bulges_per_chain{"hseqr.chain.block", 8};
// A window that deflates this share of its rows is tried again without a sweep.
LAPWING_TUNABLE skip_sweep{"hseqr.skip_sweep.percent", 40};

// After so many iterations without progress the window doubles, and the shifts are arbitrary.
constexpr Index patience = 5;
constexpr Index largest_window_factor = 4;

// A wider window costs the host more and saves the device sweeps, which pays for a larger matrix.
Index window_for(Index order) {
  constexpr Index wide_from = 6144;
  constexpr Index wide = 96;
  return max(order < wide_from ? deflation_window() : deflation_window.or_else(wide), 2);
}

template <class T>
using Shifts = std::vector<Complex<Real<T>>>;

// Ahues and Tisseur's test (LAPACK Working Note 122), which spares graded matrices.
template <class T>
bool is_negligible(const ThreeDiagonals<T>& band, Index i, Range span) {
  using R = Real<T>;
  const R tiny = safe_minimum<T> * (static_cast<R>(span.count()) / epsilon<T>);
  const R below = abs1(band.below(i));
  if (below <= tiny) return true;
  R nearby = abs1(band.diagonal(i - 1)) + abs1(band.diagonal(i));
  if (nearby == 0) {
    nearby = (i - 1 > span.first ? abs1(band.below(i - 1)) : 0) +
             (i + 1 < span.end ? abs1(band.below(i + 1)) : 0);
  }
  if (below > epsilon<T> * nearby) return false;
  const auto [off_small, off_large] = std::minmax({below, abs1(band.above(i))});
  const auto [on_small, on_large] =
      std::minmax({abs1(band.diagonal(i)), abs1(band.diagonal(i - 1) - band.diagonal(i))});
  const R scale = on_large + off_large;
  return off_small * (off_large / scale) <= max(tiny, epsilon<T> * (on_small * (on_large / scale)));
}

// Neighbours are two real shifts or two conjugates, as a real bulge needs. One may be left out.
template <class T>
Shifts<T> in_pairs(Shifts<T> shifts) {
  if constexpr (!is_complex<T>) {
    Shifts<T> real_shifts = shifts;
    std::erase_if(real_shifts, [](auto shift) { return shift.im != 0; });
    std::erase_if(shifts, [](auto shift) { return shift.im == 0; });
    shifts.insert(shifts.end(), real_shifts.begin(), real_shifts.end());
  }
  shifts.resize(shifts.size() / 2 * 2);
  return shifts;
}

// Shifts near the last entries, which break the symmetry that stalls a matrix like a cyclic shift.
template <class T>
Shifts<T> exceptional_shifts(const ThreeDiagonals<T>& band, Range block, Index count) {
  using C = Complex<Real<T>>;
  Shifts<T> shifts;
  for (Index i = block.end - 1; i > block.first + 1 && std::ssize(shifts) < count; i -= 2) {
    const Real<T> reach = abs1(band.below(i)) + abs1(band.below(i - 1));
    const C offset = C{0.75, 0.6614} * reach;
    shifts.push_back(C{band.diagonal(i)} + offset);
    shifts.push_back(C{band.diagonal(i)} + conj(offset));
  }
  return shifts;
}

template <class T>
struct Deflated {
  Index rows;
  Shifts<T> shifts;  // The window's other eigenvalues.
};

template <class T>
Deflated<T> deflate_window(Stream& stream, Similarity<T> form, Range block, Index size) {
  const auto stage = stream.stage("early deflation");
  Window<T> window(stream, form, {block.end - size, block.end}, size < block.count());
  const Index n = window.order();
  std::vector<Real<T>> real_parts(n);
  std::vector<Real<T>> imaginary_parts(n);
  std::vector<T> values(n);
  int undeflated = 0;
  int deflated = 0;
  host::lapack::laqr3<T>({.wantt = 1,
                          .wantz = 1,
                          .n = n,
                          .ktop = 1,
                          .kbot = n,
                          .nw = size,
                          .h = {window.t(), n, n, n},
                          .iloz = 1,
                          .ihiz = n,
                          .z = {window.q(), n, n, n},
                          .ns = &undeflated,
                          .nd = &deflated,
                          .sr = real_parts,
                          .si = imaginary_parts,
                          .sh = values});
  if (deflated > 0) window.commit();

  Shifts<T> shifts;
  for (Index i = n - deflated - undeflated; i < n - deflated; ++i) {
    shifts.push_back(is_complex<T> ? Complex<Real<T>>{real(values[i]), imag(values[i])}
                                   : Complex<Real<T>>{real_parts[i], imaginary_parts[i]});
  }
  return {deflated, in_pairs<T>(std::move(shifts))};
}

template <class T>
void sweep(Stream& stream, Similarity<T> form, Range block, const Shifts<T>& shifts) {
  const auto stage = stream.stage("QR sweep");
  // Two matrices of a window's order must fit in a team's shared memory.
  constexpr Index most_per_chain = sizeof(T) == 16 ? 6 : 8;
  const Index bulges = std::ssize(shifts) / 2;
  op::BulgeChains chains{block.first, block.end, bulges, min(bulges_per_chain(), most_per_chain),
                         0};
  const auto on_device = upload(stream, shifts);
  const Scratch<T> transforms(stream, chains.widest() * chains.widest(), chains.count());
  for (; !chains.finished(); ++chains.round) {
    stream.submit(op::ChaseBulges<T>{chains, on_device, form.t, transforms});
    stream.submit(op::UpdateBesideWindows<T>{chains, Side::left, transforms, form.t, {}});
    stream.submit(op::UpdateBesideWindows<T>{chains, Side::right, transforms, form.t, form.z});
  }
}

}  // namespace

template <class T>
Index hseqr(Stream& stream, Range span, Similarity<T> form) {
  if (form.z.empty()) form.z = {};
  const Index usual_window = window_for(span.count());
  Index end = span.end;
  Index stalled = 0;
  for (Index allowed = 30 * max(span.count(), 10); allowed > 0; --allowed) {
    const ThreeDiagonals<T> band(stream, form.t);
    while (end > span.first && (end - 1 == span.first || band.below(end - 1) == T{0})) --end;
    if (end == span.first) return 0;
    Range block{end - 1, end};
    while (block.first > span.first && !is_negligible(band, block.first, span)) --block.first;
    if (block.first > span.first && band.below(block.first) != T{0}) {
      stream.submit(op::Fill<T>{form.t.block(block.first, block.first - 1, 1, 1), T{0}, T{0}});
    }

    const Index factor = min(Index{1} << min(stalled / patience, 8), largest_window_factor);
    const Index size = min(factor * usual_window, block.count());
    Deflated<T> deflated = deflate_window(stream, form, block, size);
    end = block.end -= deflated.rows;
    stalled = deflated.rows > 0 ? 0 : stalled + 1;
    if (deflated.rows > 0 &&
        (100 * deflated.rows >= skip_sweep() * size || block.count() <= usual_window)) {
      continue;
    }
    if (stalled % (patience + 1) == patience || (stalled > 0 && deflated.shifts.empty())) {
      deflated.shifts = exceptional_shifts(band, block, size);
    }
    if (block.count() > 2 && !deflated.shifts.empty()) sweep(stream, form, block, deflated.shifts);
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
