#include "algorithms/svd/svd.hpp"

#include <utility>
#include <vector>

#include "algorithms/common/upload.hpp"
#include "algorithms/common/vector_strips.hpp"
#include "algorithms/svd/bidiagonal_form.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/singular_values.hpp"

namespace lapwing::algorithms {

template <class T>
Ranks gesvd(Stream& stream, DeviceView<T> a, DeviceView<Real<T>> values, Selection selection,
            Index largest_exact_block, bool want_u, bool want_v,
            FunctionRef<DeviceView<T>(Side, Index)> room_for,
            FunctionRef<void(Side, DeviceView<T>, Index)> finished) {
  BidiagonalForm<T> form(stream, a, want_u, want_v);
  Ranks ranks{selection.ranks.first, min(selection.ranks.end, a.cols)};
  if (selection.depends_on_values()) {
    form.singular_values(values);
    ranks = selection.among_descending(stream.read(values));
    if (ranks.count() == 0) return ranks;
  }
  BidiagonalVectors<T> found = selection.depends_on_values()
                                   ? form.bidiagonal_vectors(largest_exact_block)
                                   : form.values_and_vectors(values, largest_exact_block);
  const DeviceView<T> u = want_u ? room_for(Side::left, ranks.count()) : DeviceView<T>{};
  const DeviceView<T> v = want_v ? room_for(Side::right, ranks.count()) : DeviceView<T>{};
  form.inner_vectors(std::move(found), u, v, ranks.first);
  for (const Side side : {Side::left, Side::right}) {
    for_each_strip(side == Side::left ? u : v, [&](DeviceView<T> strip, Index first) {
      form.apply(side, Op::none, strip);
      finished(side, strip, first);
    });
  }
  return ranks;
}

template <class T>
Index solve_by_svd(Stream& stream, Op op, DeviceView<T> a, Real<T> cutoff, DeviceView<T> b,
                   DeviceView<Real<T>> values, DeviceView<T> right) {
  const Index n = a.cols;
  BidiagonalForm<T> form(stream, a, true, true);
  BidiagonalVectors<T> found = form.values_and_vectors(values);
  std::vector<Real<T>> sigma = stream.read(values);
  Index rank = 0;
  while (rank < n && sigma[rank] > cutoff * sigma[0]) ++rank;
  // Bisection resolves values far below those whose vectors can be told apart. Dividing by them
  // would magnify rounding errors, and raising them changes A by less than its own.
  const Real<T> least = sigma[0] * epsilon<T> / 2;
  for (Real<T>& value : sigma) value = max(value, least);

  // The side of A on which b lies, and the one on which x does.
  const Side from = op == Op::none ? Side::left : Side::right;
  const Side to = opposite(from);
  const auto on = [&](Side side) { return side == Side::left ? b : b.row_range(0, n); };
  const Scratch<T> from_vectors(stream, n, n);
  const Scratch<T> own_vectors(stream, n, right.empty() ? n : 0);
  const DeviceView<T> to_vectors = right.empty() ? own_vectors.view() : right;
  if (from == Side::left) {
    form.inner_vectors(std::move(found), from_vectors, to_vectors);
  } else {
    form.inner_vectors(std::move(found), to_vectors, from_vectors);
  }

  const DeviceView<T> head = b.row_range(0, n);
  const Scratch<T> coordinates(stream, rank, b.cols);
  form.apply(from, Op::adjoint, on(from));
  stream.submit(op::Gemm<T>{Op::adjoint, Op::none, T{1}, from_vectors.col_range(0, rank), head,
                            T{0}, coordinates});
  stream.submit(op::DivideRows<T>{upload(stream, sigma), coordinates});
  stream.submit(op::Fill<T>{on(to), T{0}, T{0}});
  stream.submit(op::Gemm<T>{Op::none, Op::none, T{1}, to_vectors.block(0, 0, n, rank), coordinates,
                            T{1}, head});
  form.apply(to, Op::none, on(to));
  form.apply(to, Op::none, right);
  return rank;
}

LAPWING_INSTANTIATE(gesvd);
LAPWING_INSTANTIATE(solve_by_svd);

}  // namespace lapwing::algorithms
