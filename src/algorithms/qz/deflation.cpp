// Aggressive early deflation for pencils (Kagstrom and Kressner, SIAM J. Matrix Anal. Appl. 29,
// 2006), and Moler and Stewart's deflation of a zero on b's diagonal (SIAM J. Numer. Anal. 10,
// 1973).
#include "algorithms/qz/deflation.hpp"

#include <cmath>

#include "core/tunable.hpp"
#include "device/operations/bulge.hpp"
#include "host/calls/qz.hpp"
#include "host/calls/qz_steps.hpp"

namespace lapwing::algorithms {
namespace {

// The search for converged eigenvalues ends after this many rows have failed.
LAPWING_TUNABLE most_failed_pencil_rows{"hgeqz.most_failed_rows", 8};

template <class T>
Index pencil_block_before(SmallPencil<T> pencil, Index end) {
  return end > 1 && pencil.a(end - 1, end - 2) != T{0} ? 2 : 1;
}

// LAPACK's test of the spike's entries beside the block that ends there.
template <class T>
bool is_split_from_spike(SmallPencil<T> pencil, T spike, Index end) {
  using R = Real<T>;
  const HostView<T> a = pencil.a;
  const Index last = end - 1;
  const Index first = end - pencil_block_before(pencil, end);
  const R across = first < last ? std::sqrt(abs1(a(first, last)) * abs1(a(last, first))) : 0;
  const R size = abs1(a(last, last)) + across;
  return abs1(spike) * max(abs1(pencil.q(0, first)), abs1(pencil.q(0, last))) <=
         max(safe_minimum<T> / epsilon<T>, epsilon<T> * (size == 0 ? abs1(spike) : size));
}

// Each block in turn is brought down past those that have failed. Returns how many rows remain.
template <class T>
Index gather_split_blocks(SmallPencil<T> pencil, T spike) {
  const auto [a, b, q, z] = pencil;
  Index end = pencil.order();
  for (Index untried = end; untried > 0 && end - untried < most_failed_pencil_rows();) {
    const Index rows = pencil_block_before(pencil, untried);
    auto from = static_cast<int>(untried);
    auto to = static_cast<int>(end);
    // An exchange is refused only if the two eigenvalues are too close to tell apart.
    if (from != to && host::lapack::tgexc<T>({1, 1, a.rows, a, b, q, z, &from, &to}) != 0) break;
    untried -= rows;
    if (is_split_from_spike(pencil, spike, end)) end -= pencil_block_before(pencil, end);
    untried = min(untried, end);
  }
  return end;
}

// The eigenvalues of the first rows of a Schur form. Exchanges have left it out of standard form.
template <class T>
Shifts<T> finite_eigenvalues(SmallPencil<T> pencil, Index rows) {
  host::Array<T> copy(rows, 2 * rows);
  const SmallPencil<T> own{copy.view().col_range(0, rows), copy.view().from(0, rows), {}, {}};
  for (Index j = 0; j < rows; ++j) {
    for (Index i = max(j - 1, 0); i < min(j + 2, rows); ++i) {
      own.a(i, j) = pencil.a(i, j);
      own.b(i, j) = pencil.b(i, j);
    }
  }
  Shifts<T> alpha(rows);
  std::vector<Real<T>> beta(rows);
  Shifts<T> values;
  if (rows == 0 || !small_qz(own, alpha.data(), beta.data())) return values;
  for (Index i = 0; i < rows; ++i) {
    const bool is_pair = !is_complex<T> && alpha[i].im > 0;
    if (epsilon<T> * abs1(alpha[i]) < beta[i]) {
      values.push_back(alpha[i] / beta[i]);
      if (is_pair) values.push_back(conj(values.back()));
    }
    if (is_pair) ++i;
  }
  return values;
}

// Reflects that row and the next, to clear the second in that column of a. b(row, row) is zero.
template <class T>
void clear_by_rows(SmallPencil<T> pencil, Index row, Index column) {
  const auto h = op::next_reflector(&pencil.a(row, column), false);
  for (Index j = column + 1; j < pencil.order(); ++j) {
    h.conjugate().apply(&pencil.a(row, j), 1, false);
    if (j > row) h.conjugate().apply(&pencil.b(row, j), 1, false);
  }
  for (Index i = 0; i < pencil.order(); ++i) {
    h.apply(&pencil.q(i, row), static_cast<int>(pencil.q.ld), false);
  }
}

}  // namespace

template <class T>
bool small_qz(SmallPencil<T> pencil, Complex<Real<T>>* alpha, Real<T>* beta) {
  const Index n = pencil.order();
  std::vector<Real<T>> real_parts(n);
  std::vector<Real<T>> imaginary_parts(n);
  std::vector<T> numerators(n);
  std::vector<T> denominators(n);
  const char vectors = pencil.q.empty() ? 'N' : 'V';
  const Index info = host::lapack::hgeqz<T>({.job = 'S',
                                             .compq = vectors,
                                             .compz = vectors,
                                             .n = n,
                                             .ilo = 1,
                                             .ihi = n,
                                             .h = pencil.a,
                                             .t = pencil.b,
                                             .alphar = real_parts,
                                             .alphai = imaginary_parts,
                                             .alpha = numerators,
                                             .beta = denominators,
                                             .q = pencil.q,
                                             .z = pencil.z});
  for (Index i = 0; i < n && alpha != nullptr; ++i) {
    alpha[i] = numerators[i];
    if constexpr (!is_complex<T>) alpha[i] = {real_parts[i], imaginary_parts[i]};
    beta[i] = real(denominators[i]);
  }
  return info == 0;
}

template <class T>
Deflated<T> deflate_pencil_early(SmallPencil<T> window, bool has_spike) {
  const SmallPencil<T> inner = window.from(has_spike ? 1 : 0);
  if (!small_qz(inner, nullptr, nullptr)) return {};
  if (!has_spike) return {inner.order(), {}};

  const auto [a, b, q, z] = window;
  const T spike = a(1, 0);
  const Index rows = gather_split_blocks(inner, spike);
  Deflated<T> deflated{inner.order() - rows, finite_eigenvalues(inner, rows)};
  if (deflated.rows == 0) return deflated;
  for (Index i = 0; i < inner.order(); ++i) {
    a(1 + i, 0) = i < rows ? spike * conj(inner.q(0, i)) : T{0};
  }
  host::lapack::gghrd<T>({'V', 'V', a.rows, 1, rows + 1, a, b, q, z});
  return deflated;
}

template <class T>
void raise_infinite_eigenvalue(SmallPencil<T> window, Index k, bool is_at_top) {
  const auto [a, b, q, z] = window;
  b(k, k) = T{0};
  for (; k > 0; --k) {
    T first = b(k - 1, k);
    const auto h = op::BulgeReflector<T>::that_clears(first, -b(k - 1, k - 1), T{0});
    const auto reflect_columns = [&](HostView<T> x, Index rows) {
      for (Index i = 0; i < rows; ++i) h.apply(&x(i, k - 1), static_cast<int>(x.ld), false);
    };
    reflect_columns(a, min(k + 2, a.rows));
    reflect_columns(b, k);
    reflect_columns(z, z.rows);
    b(k - 1, k - 1) = T{0};
    if (k + 1 < a.rows) clear_by_rows(window, k, k - 1);
  }
  if (is_at_top) clear_by_rows(window, 0, 0);
}

LAPWING_INSTANTIATE(small_qz);
LAPWING_INSTANTIATE(deflate_pencil_early);
LAPWING_INSTANTIATE(raise_infinite_eigenvalue);

}  // namespace lapwing::algorithms
