// The Schur form of a deflation window, on the host. The GPU waits for it, and LAPACK's lahqr takes
// several times as long.
#pragma once

#include "core/range.hpp"
#include "core/view.hpp"

namespace lapwing::algorithms {

// Whether the subdiagonal entry in row i may be dropped, by Ahues and Tisseur's test (LAPACK
// Working Note 122), which spares graded matrices. `band` has the methods of ThreeDiagonals.
template <class T, class Band>
bool is_negligible(const Band& band, Index i, Range span) {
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
  const R above = abs1(band.above(i));
  const R last = abs1(band.diagonal(i));
  const R gap = abs1(band.diagonal(i - 1) - band.diagonal(i));
  const R scale = max(last, gap) + max(below, above);
  return min(below, above) * (max(below, above) / scale) <=
         max(tiny, epsilon<T> * (min(last, gap) * (max(last, gap) / scale)));
}

// Replaces the Hessenberg matrix h by z' h z in LAPACK's standard form. z starts as the identity.
// Returns false, with both undefined, if the iteration does not converge.
template <class T>
bool small_schur(HostView<T> h, HostView<T> z);

}  // namespace lapwing::algorithms
