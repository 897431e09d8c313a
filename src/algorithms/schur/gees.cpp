#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/schur/eigenproblem.hpp"
#include "algorithms/schur/schur.hpp"

namespace lapwing::algorithms {
namespace {

// 1 for each eigenvalue that is selected, or whose conjugate partner is.
template <class T>
std::vector<Index> choose(const FunctionRef<bool(Complex<Real<T>>)>& select,
                          const std::vector<Complex<Real<T>>>& values, int exponent) {
  std::vector<Index> chosen(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    chosen[i] = select(times_power_of_two(values[i], -exponent)) ? 1 : 0;
    if (!is_complex<T> && values[i].im < 0) chosen[i] = chosen[i - 1] |= chosen[i];
  }
  return chosen;
}

// Scaling down can underflow a 2 x 2 block's upper entry. Exchanging its rows and its columns then
// makes it triangular.
template <class T>
void repair_blocks(Stream& stream, Similarity<T> form) {
  const ThreeDiagonals<T> band(stream, form.t);
  for (Index i = 1; i < form.t.rows; ++i) {
    if (band.below(i) == T{0} || band.above(i) != T{0}) continue;
    Window<T> window(stream, form, {i - 1, i + 1}, false);
    std::reverse(window.t(), window.t() + 4);
    std::swap_ranges(window.q(), window.q() + 2, window.q() + 2);
    window.commit();
  }
}

}  // namespace

template <class T>
SortedSpectrum<T> geesx(Stream& stream, const FunctionRef<bool(Complex<Real<T>>)>* select,
                        Sense sense, Similarity<T> form, Real<T> largest) {
  const Index n = form.t.rows;
  const auto eigenvalues = [&] { return ThreeDiagonals<T>(stream, form.t).eigenvalues({0, n}); };
  const int exponent = safe_scaling_exponent(largest);
  if (exponent < 0) hand_over_if_lines_underflow<T>(stream, form.t);
  rescale(stream, form.t, exponent);
  const Balance<T> balance(stream, BalanceJob::permute, form.t);
  hand_over_graded_schur_form<T>(stream, form.t, balance.span());
  SortedSpectrum<T> result;
  result.info = reduce_to_schur(stream, balance.span(), form);
  const bool converged = result.info == 0;

  if (converged && select != nullptr) {
    result = trsen(stream, sense, form, choose<T>(*select, eigenvalues(), exponent));
    if (result.info != 0) result.info = n + 1;
    result.vector_conditions[0] = std::ldexp(result.vector_conditions[0], -exponent);
  }
  balance.undo(Side::right, form.z);
  rescale(stream, form.t, -exponent);
  if (converged && exponent > 0) repair_blocks(stream, form);
  result.values = eigenvalues();

  // Exchanging 2 x 2 blocks changes their eigenvalues by rounding, which may change the selection.
  if (!is_complex<T> && result.info == 0 && select != nullptr) {
    const std::vector<Index> chosen = choose<T>(*select, result.values, 0);
    result.chosen = std::count(chosen.begin(), chosen.end(), 1);
    if (!std::is_sorted(chosen.rbegin(), chosen.rend())) result.info = n + 2;
  }
  return result;
}

LAPWING_INSTANTIATE(geesx);

}  // namespace lapwing::algorithms
