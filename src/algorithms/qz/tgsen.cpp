#include <algorithm>

#include "algorithms/qz/eigenproblem.hpp"
#include "algorithms/schur/reorder.hpp"
#include "host/calls/qz.hpp"

namespace lapwing::algorithms {
namespace {

// Writes those of the result's estimates that are asked for. q and z may both be empty.
template <class T>
bool tgsen_on_host(int estimates, std::span<const int> chosen, SmallPencil<T> pencil,
                   SortedPencilSpectrum<T>& result) {
  const Index n = pencil.order();
  std::vector<Real<T>> real_parts(n);
  std::vector<Real<T>> imaginary_parts(n);
  std::vector<T> numerators(n);
  std::vector<T> denominators(n);
  const Index has_vectors = pencil.q.empty() ? 0 : 1;
  int count = 0;
  return host::lapack::tgsen<T>({.ijob = estimates,
                                 .wantq = has_vectors,
                                 .wantz = has_vectors,
                                 .select = chosen,
                                 .n = n,
                                 .a = pencil.a,
                                 .b = pencil.b,
                                 .alphar = real_parts,
                                 .alphai = imaginary_parts,
                                 .alpha = numerators,
                                 .beta = denominators,
                                 .q = pencil.q,
                                 .z = pencil.z,
                                 .m = &count,
                                 .pl = &result.projections.front(),
                                 .pr = &result.projections.back(),
                                 .dif = result.separations}) == 0;
}

}  // namespace

template <class T>
SortedPencilSpectrum<T> tgsen(Stream& stream, int estimates, Equivalence<T> form,
                              const std::vector<Index>& selected) {
  const auto stage = stream.stage("reorder");
  const Index n = form.a.rows;
  Reordering plan(ThreeDiagonals<T>(stream, form.a).block_structure(), selected);
  const Index chosen_count = plan.chosen_count();
  const bool is_sorted = plan.run([&](Range rows, std::span<const int> chosen) {
    PencilWindow<T> window(stream, form, rows);
    SortedPencilSpectrum<T> unused;
    const bool succeeded = tgsen_on_host(0, chosen, window.pencil(), unused);
    window.commit();
    for (Index i = 1; i < rows.count(); ++i) {
      plan.set_continues_block(rows.first + i, window.pencil().a(i, i - 1) != T{0});
    }
    return succeeded;
  });
  SortedPencilSpectrum<T> result{standardize_blocks(stream, {0, n}, form), chosen_count};
  result.info = is_sorted && result.info == 0 ? 0 : 1;
  if (is_sorted && estimates != 0) {
    PencilWindow<T> whole(stream, form, {0, n});
    std::vector<int> leading(n);
    std::fill_n(leading.begin(), chosen_count, 1);
    tgsen_on_host<T>(estimates, leading, {whole.pencil().a, whole.pencil().b, {}, {}}, result);
  }
  return result;
}

LAPWING_INSTANTIATE(tgsen);

}  // namespace lapwing::algorithms
