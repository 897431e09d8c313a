#include "algorithms/qz/sparse.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/common/inspect.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qz/eigenvectors.hpp"
#include "algorithms/schur/window.hpp"
#include "core/error.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

// Banded and companion pencils with random entries stay far below this.
double ordinary_condition(Index order) { return static_cast<double>(max(4 * order, 1024)); }

void hand_over_sparse_pencil_unless(bool is_well_conditioned) {
  if (!is_well_conditioned) throw CpuIsMoreAccurate{"the pencil is sparse and ill-conditioned"};
}

// |y' b x| for the eigenvalue whose block starts in row i. The vectors of a Schur form have no
// other rows in common, and in these b is diagonal.
template <class T>
double overlap_of_vectors(const ThreeDiagonals<T>& y, const ThreeDiagonals<T>& b,
                          const ThreeDiagonals<T>& x, Index i, bool is_pair) {
  using C = Complex<double>;
  const auto entry = [&](const ThreeDiagonals<T>& v, Index k) {
    if (!is_pair) return C{real(v.diagonal(i)), imag(v.diagonal(i))};
    return k == i ? C{real(v.diagonal(i)), real(v.above(i + 1))}
                  : C{real(v.below(i + 1)), real(v.diagonal(i + 1))};
  };
  const auto term = [&](Index k) {
    return conj(entry(y, k)) * entry(x, k) * double{real(b.diagonal(k))};
  };
  return magnitude(is_pair ? term(i) + term(i + 1) : term(i));
}

}  // namespace

template <class T>
bool reduction_fills_zeros(Stream& stream, Range span, Equivalence<T> form) {
  if (span.count() <= 2 || !may_hand_over()) return false;
  const DeviceView<T> a = diagonal_block(form.a, span);
  const DeviceView<T> b = diagonal_block(form.b, span);
  const auto has_entries = [&](DeviceView<T> x, Region region) {
    return std::ranges::max(column_squares<T>(stream, x, region)) > 0;
  };
  return 2 * fewest_entries_in_a_line<T>(stream, a, b) <= span.count() &&
         (has_entries(a, Region::lower(-2)) || has_entries(b, Region::lower(-1)));
}

// The condition is that of the chordal distance (Stewart and Sun, Matrix Perturbation Theory,
// 1990), with each matrix and each vector scaled to a largest entry of 1.
template <class T>
void hand_over_if_ill_conditioned(Stream& stream, Range span, Equivalence<T> form,
                                  const PencilSpectrum<T>& values) {
  if (values.info != 0) return;
  const Index n = span.count();
  const DeviceView<T> a = diagonal_block(form.a, span);
  const DeviceView<T> b = diagonal_block(form.b, span);
  const auto vectors = [&](Side side) {
    const Scratch<T> all(stream, n, n);
    hand_over_sparse_pencil_unless(tgevc<T>(stream, side, a, b, {}, all) == 0);
    return ThreeDiagonals<T>(stream, all);
  };
  const ThreeDiagonals<T> left = vectors(Side::left);
  const ThreeDiagonals<T> right = vectors(Side::right);
  const ThreeDiagonals<T> of_b(stream, b);
  const double a_size = max(largest_entry<T>(stream, a), safe_minimum<T>);
  const double b_size = max(largest_entry<T>(stream, b), safe_minimum<T>);
  for (Index i = 0; i < n; ++i) {
    const auto alpha = values.alpha[span.first + i];
    const double beta = values.beta[span.first + i];
    if (!is_complex<T> && alpha.im < 0) continue;
    // An infinite eigenvalue has come out exactly, even from a Jordan block.
    const double overlap =
        beta == 0 ? 1
                  : overlap_of_vectors(left, of_b, right, i, !is_complex<T> && alpha.im > 0) / beta;
    const double length = std::hypot(magnitude(alpha) / a_size, beta / b_size);
    hand_over_sparse_pencil_unless(overlap * length * ordinary_condition(n) >= 1);
  }
}

template <class T>
void hand_over_if_reduced_form_is_ill_conditioned(Stream& stream, Range span, Equivalence<T> form) {
  const Range all{0, span.count()};
  const Scratch<T> a(stream, all.end, all.end);
  const Scratch<T> b(stream, all.end, all.end);
  stream.submit(op::Copy<T>{diagonal_block(form.a, span), a});
  stream.submit(op::Copy<T>{diagonal_block(form.b, span), b});
  const Equivalence<T> copy{a, b};
  hand_over_if_ill_conditioned(stream, all, copy, hgeqz(stream, all, copy));
}

LAPWING_INSTANTIATE(reduction_fills_zeros);
LAPWING_INSTANTIATE(hand_over_if_ill_conditioned);
LAPWING_INSTANTIATE(hand_over_if_reduced_form_is_ill_conditioned);

}  // namespace lapwing::algorithms
