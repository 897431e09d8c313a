// Kressner's blocked reordering (ACM TOMS 32, 2006): the chosen eigenvalues rise in groups, through
// windows that the host reorders.
#include <algorithm>

#include "algorithms/schur/schur.hpp"
#include "core/tunable.hpp"
#include "host/calls/steps.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE group_size{"trsen.group.block", 48};

template <class T>
bool reorder_window(Window<T>& window, std::span<int> chosen) {
  const Index n = window.order();
  std::vector<T> values(n);
  std::vector<Real<T>> real_parts(n);
  std::vector<Real<T>> imaginary_parts(n);
  int count = 0;
  const Index info = host::lapack::trsen<T>({.job = 'N',
                                             .compq = 'V',
                                             .select = chosen,
                                             .n = n,
                                             .t = {window.t(), n, n, n},
                                             .q = {window.q(), n, n, n},
                                             .wr = real_parts,
                                             .wi = imaginary_parts,
                                             .w = values,
                                             .m = &count});
  window.commit();
  return info == 0;
}

}  // namespace

template <class T>
bool reorder_schur(Stream& stream, Similarity<T> form, std::vector<int> chosen) {
  const auto stage = stream.stage("reorder");
  const Index n = form.t.rows;
  const ThreeDiagonals<T> band(stream, form.t);
  std::vector<bool> continues_block(n + 1);
  for (Index i = 1; i < n; ++i) continues_block[i] = band.below(i) != T{0};

  for (Index placed = 0;;) {
    while (placed < n && chosen[placed] != 0) ++placed;
    Index group = 0;
    Index end = placed;
    for (Index i = placed; i < n && (group < group_size() || continues_block[i]); ++i) {
      if (chosen[i] == 0) continue;
      ++group;
      end = i + 1;
    }
    if (group == 0) return true;

    while (end > placed + group) {
      Index first = max(end - group - group_size(), placed);
      if (continues_block[first]) --first;
      Window<T> window(stream, form, {first, end}, false);
      if (!reorder_window(window, std::span(chosen).subspan(first, end - first))) return false;
      for (Index i = first + 1; i < end; ++i) continues_block[i] = window.below(i) != T{0};
      std::sort(chosen.begin() + first, chosen.begin() + end, [](int a, int b) { return a > b; });
      end = first + std::count(chosen.begin() + first, chosen.begin() + end, 1);
    }
  }
}

LAPWING_INSTANTIATE(reorder_schur);

}  // namespace lapwing::algorithms
