#include "algorithms/tridiagonal/divide_and_conquer.hpp"

#include "algorithms/common/upload.hpp"
#include "algorithms/tridiagonal/merges.hpp"
#include "algorithms/tridiagonal/split.hpp"

namespace lapwing::algorithms {
namespace {

// Only columns of the block that is cut have weight, so a merge never mixes two scales.
template <class R>
std::vector<R> unscaled(const std::vector<op::ColumnValue<R>>& columns,
                        const SplitTridiagonal<R>& t) {
  std::vector<int> exponents;
  for (std::size_t k = 0; k < t.blocks.size(); ++k) {
    exponents.insert(exponents.end(), t.blocks[k].count(), t.exponents[k]);
  }
  std::vector<R> values;
  values.reserve(columns.size());
  for (const auto [value, row] : columns) values.push_back(quick_ldexp(value, -exponents[row]));
  return values;
}

template <class R>
struct SelectedColumns {
  std::vector<R> values;  // Ascending.
  std::vector<Index> columns;
};

// The other columns of q need not be formed.
template <class R>
SelectedColumns<R> find_vectors(Stream& stream, const SplitTridiagonal<R>& t, Selection selection,
                                op::Spectrum spectrum, DeviceView<R> q) {
  const Scratch<R> d = upload(stream, t.diagonal);
  const Scratch<R> e = upload(stream, t.off_diagonal);
  const Merges<R> merges(stream, {spectrum, d, e}, {}, q);
  const bool wants_all = selection.takes_all(t.order());
  const auto finish_unless_selecting = [&] {
    if (wants_all) merges.finish();
  };
  const std::vector<R> values = unscaled(merges.values(finish_unless_selecting), t);
  const std::vector<Index> order = ascending_order(values);
  const Ranks wanted = selection.among(gather(values, order));
  const std::vector<Index> columns(order.begin() + wanted.first, order.begin() + wanted.end);
  if (!wants_all) merges.finish(columns);
  return {gather(values, columns), columns};
}

}  // namespace

template <class T>
Eigenpairs<T> divide_and_conquer(Stream& stream, Tridiagonal<Real<T>> t, Selection selection,
                                 VectorSpace<T> space, Care care) {
  const auto stage = stream.stage("divide and conquer");
  using R = Real<T>;
  const SplitTridiagonal<R> split(std::move(t));
  const Scratch<R> q(stream, split.order(), split.order());
  const op::Spectrum spectrum = care.is_sloped ? op::Spectrum::sloped_eigen : op::Spectrum::eigen;
  SelectedColumns<R> found = find_vectors<R>(stream, split, selection, spectrum, q);
  const Scratch<Index> order = upload(stream, found.columns);
  hand_over_if_ends_are_faint<R>(stream, q, order, split.blocks, care.largest_exact_block);
  const DeviceView<T> vectors = space(order.rows);
  stream.submit(op::SelectRealColumns<T>{q, order, vectors});
  return {std::move(found.values), vectors};
}

LAPWING_INSTANTIATE(divide_and_conquer);

}  // namespace lapwing::algorithms
