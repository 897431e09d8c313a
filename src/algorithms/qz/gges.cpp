#include <algorithm>

#include "algorithms/qz/balance.hpp"
#include "algorithms/qz/eigenproblem.hpp"

namespace lapwing::algorithms {
namespace {

// 1 for each eigenvalue that is selected, or whose conjugate partner is.
template <class T>
std::vector<Index> chosen_ratios(const PencilSelection<T>& select,
                                 const PencilSpectrum<T>& values) {
  std::vector<Index> chosen(values.alpha.size());
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = select(values.alpha[i], values.beta[i]) ? 1 : 0;
    if (!is_complex<T> && values.alpha[i].im < 0) chosen[i] = chosen[i - 1] |= chosen[i];
  }
  return chosen;
}

}  // namespace

template <class T>
SortedPencilSpectrum<T> ggesx(Stream& stream, const PencilSelection<T>* select, int estimates,
                              Equivalence<T> form, PencilSizes<T> largest) {
  const Index n = form.a.rows;
  const PencilScaling<T> scaling = scale_safely(stream, form, largest);
  if (estimates != 0) hand_over_estimates_if_scaled(scaling);
  const PencilBalance<T> balance(stream, BalanceJob::permute, form.a, form.b);
  SortedPencilSpectrum<T> result{reduce_to_generalized_schur(stream, balance.span(), form)};
  result.undo(scaling);
  if (result.info == 0 && select != nullptr) {
    result = tgsen(stream, estimates, form, chosen_ratios<T>(*select, result));
    result.undo(scaling);
    if (result.info != 0) result.info = n + 3;
    // Exchanges change the eigenvalues by rounding, which may change the selection.
    const std::vector<Index> chosen = chosen_ratios<T>(*select, result);
    result.chosen = std::ranges::count(chosen, 1);
    if (!std::is_sorted(chosen.rbegin(), chosen.rend())) result.info = n + 2;
  }
  balance.undo(Side::left, form.q);
  balance.undo(Side::right, form.z);
  scaling.undo();
  return result;
}

LAPWING_INSTANTIATE(ggesx);

}  // namespace lapwing::algorithms
