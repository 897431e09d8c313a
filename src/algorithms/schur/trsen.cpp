#include <algorithm>

#include "algorithms/schur/eigenproblem.hpp"
#include "algorithms/schur/reorder.hpp"
#include "host/calls/schur.hpp"

namespace lapwing::algorithms {
namespace {

// Writes the result's conditions if the sense asks for any. q may be empty.
template <class T>
bool trsen_on_host(Sense sense, std::span<const int> chosen, HostView<T> t, HostView<T> q,
                   Spectrum<T>& result) {
  std::vector<T> values(t.rows);
  std::vector<Real<T>> real_parts(t.rows);
  std::vector<Real<T>> imaginary_parts(t.rows);
  int count = 0;
  return host::lapack::trsen<T>({.job = sense,
                                 .compq = q.empty() ? 'N' : 'V',
                                 .select = chosen,
                                 .n = t.rows,
                                 .t = t,
                                 .q = q.empty() ? t : q,
                                 .wr = real_parts,
                                 .wi = imaginary_parts,
                                 .w = values,
                                 .m = &count,
                                 .s = result.value_conditions.data(),
                                 .sep = result.vector_conditions.data()}) == 0;
}

}  // namespace

template <class T>
SortedSpectrum<T> trsen(Stream& stream, Sense sense, Similarity<T> form,
                        const std::vector<Index>& selected) {
  const auto stage = stream.stage("reorder");
  const Index n = form.t.rows;
  Reordering plan(ThreeDiagonals<T>(stream, form.t).block_structure(), selected);
  SortedSpectrum<T> result;
  result.chosen = plan.chosen_count();
  result.value_conditions = result.vector_conditions = {0};
  const bool is_sorted = plan.run([&](Range rows, std::span<const int> chosen) {
    Window<T> window(stream, form, rows, false);
    const Index size = window.order();
    const bool succeeded = trsen_on_host<T>(Sense::none, chosen, {window.t(), size, size, size},
                                            {window.q(), size, size, size}, result);
    window.commit();
    for (Index i = rows.first + 1; i < rows.end; ++i) {
      plan.set_continues_block(i, window.below(i) != T{0});
    }
    return succeeded;
  });
  result.info = is_sorted ? 0 : 1;
  result.values = ThreeDiagonals<T>(stream, form.t).eigenvalues({0, n});
  if (is_sorted && sense != Sense::none) {
    host::Array<T> schur(n, n);
    stream.download(form.t, schur.view());
    std::vector<int> leading(n);
    std::fill_n(leading.begin(), result.chosen, 1);
    trsen_on_host<T>(sense, leading, schur.view(), {}, result);
  }
  return result;
}

LAPWING_INSTANTIATE(trsen);

}  // namespace lapwing::algorithms
