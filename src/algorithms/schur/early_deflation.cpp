#include "algorithms/schur/early_deflation.hpp"

#include <cmath>

#include "algorithms/schur/small_schur.hpp"
#include "core/tunable.hpp"
#include "host/array.hpp"
#include "host/calls/qr.hpp"
#include "host/calls/schur.hpp"
#include "host/calls/small_schur.hpp"

namespace lapwing::algorithms {
namespace {

// The eigenvalues that have converged tend to come out last. So the search ends after this many
// rows have failed, which spares most of the exchanges that LAPACK makes.
LAPWING_TUNABLE most_failed_rows{"hseqr.most_failed_rows", 12};

template <class T>
Index rows_of_block_before(HostView<T> t, Index end) {
  return end > 1 && t(end - 1, end - 2) != T{0} ? 2 : 1;
}

template <class T>
Real<T> imaginary_part(HostView<T> t, Index first) {
  return std::sqrt(abs1(t(first, first + 1))) * std::sqrt(abs1(t(first + 1, first)));
}

// LAPACK's test of the spike's entries beside the block that ends there.
template <class T>
bool has_converged(HostView<T> t, HostView<T> z, T spike, Index end) {
  using R = Real<T>;
  const Index first = end - rows_of_block_before(t, end);
  const R size = abs1(t(end - 1, end - 1)) + (first + 1 < end ? imaginary_part(t, first) : 0);
  const R tiny = safe_minimum<T> * (static_cast<R>(t.rows) / epsilon<T>);
  return abs1(spike) * max(abs1(z(0, first)), abs1(z(0, end - 1))) <=
         max(tiny, epsilon<T> * (size == 0 ? abs1(spike) : size));
}

// Each block in turn is brought down past those that have failed. Returns how many rows remain.
template <class T>
Index gather_converged(HostView<T> t, HostView<T> z, T spike) {
  Index end = t.rows;
  for (Index untried = end; untried > 0 && end - untried < most_failed_rows();) {
    const Index rows = rows_of_block_before(t, untried);
    auto from = static_cast<int>(untried);
    auto to = static_cast<int>(end);
    // An exchange is refused only if the two eigenvalues are too close to tell apart.
    if (from != to && host::lapack::trexc<T>({'V', t.rows, t, z, &from, &to}) != 0) break;
    untried -= rows;
    if (has_converged(t, z, spike, end)) end -= rows_of_block_before(t, end);
  }
  return end;
}

template <class T>
Shifts<T> eigenvalues_of(HostView<T> t) {
  Shifts<T> values(t.rows);
  for (Index i = 0; i < t.rows; ++i) {
    values[i] = t(i, i);
    if (i == 0 || t(i, i - 1) == T{0}) continue;
    values[i - 1].im = imaginary_part(t, i - 1);
    values[i].im = -values[i - 1].im;
  }
  return values;
}

// For the spike in t's first column, and the rows beside it.
template <class T>
void restore_hessenberg(HostView<T> t, HostView<T> q, Index rows) {
  host::Array<T> tau(t.rows);
  const std::span<T> scalars = host::lapack::entries(tau.view());
  host::lapack::gehrd<T>({t.rows, 1, rows + 1, t, scalars});
  host::lapack::ormqr<T>({'R', 'N', q.rows, rows, rows, t.from(1), scalars, q.from(0, 1)});
  for (Index j = 0; j < rows; ++j) {
    for (Index i = j + 2; i <= rows; ++i) t(i, j) = T{0};
  }
}

}  // namespace

template <class T>
Deflated<T> deflate_early(HostView<T> t, HostView<T> q, bool has_spike) {
  const Index margin = has_spike ? 1 : 0;
  const HostView<T> window = t.from(margin, margin);
  const HostView<T> z = q.from(margin, margin);
  if (!small_schur(window, z)) return {};
  if (!has_spike) return {window.rows, {}};

  const T spike = t(1, 0);
  const Index rows = gather_converged(window, z, spike);
  Deflated<T> deflated{window.rows - rows, eigenvalues_of(window.block(0, 0, rows, rows))};
  if (deflated.rows == 0) return deflated;
  for (Index i = 0; i < window.rows; ++i) t(1 + i, 0) = i < rows ? spike * conj(z(0, i)) : T{0};
  if (rows > 1) restore_hessenberg(t, q, rows);
  return deflated;
}

LAPWING_INSTANTIATE(deflate_early);

}  // namespace lapwing::algorithms
