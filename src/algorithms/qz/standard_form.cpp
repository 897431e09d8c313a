#include "algorithms/common/upload.hpp"
#include "algorithms/qz/deflation.hpp"
#include "algorithms/qz/schur_form.hpp"
#include "algorithms/schur/window.hpp"

namespace lapwing::algorithms {

template <class T>
PencilSpectrum<T> standardize_blocks(Stream& stream, Range span, Equivalence<T> form,
                                     Real<T> negligible) {
  const Index n = form.a.rows;
  const ThreeDiagonals<T> a(stream, form.a);
  const ThreeDiagonals<T> b(stream, form.b);
  const auto is_inside = [&](Index i) { return i >= span.first && i < span.end; };
  const auto denominator = [&](Index i) {
    return is_inside(i) && magnitude(b.diagonal(i)) <= negligible ? T{0} : b.diagonal(i);
  };
  PencilSpectrum<T> result{0, Shifts<T>(n), std::vector<Real<T>>(n)};
  std::vector<int> orders(n);
  host::Array<T> changes(op::BlockChange::rows, n);
  for (Index i = 0; i < n; i += orders[i]) {
    const auto part = [&](Index row) { return HostView<T>{&changes.view()(row, i), 2, 2, 2}; };
    const SmallPencil<T> block{part(op::BlockChange::a), part(op::BlockChange::b),
                               part(op::BlockChange::q), part(op::BlockChange::z)};
    for (Index k = 0; k < 2; ++k) block.q(k, k) = block.z(k, k) = T{1};
    const bool is_pair =
        !is_complex<T> && is_inside(i) && is_inside(i + 1) && a.below(i + 1) != T{0};
    orders[i] = is_pair ? 2 : 1;
    if (!is_pair) {
      const Real<T> size = magnitude(denominator(i));
      if (size > 0) block.z(0, 0) = conj(denominator(i)) / size;
      result.alpha[i] = block.a(0, 0) = a.diagonal(i) * block.z(0, 0);
      block.b(0, 0) = result.beta[i] = size;
      continue;
    }
    for (Index k = 0; k < 2; ++k) {
      block.a(k, k) = a.diagonal(i + k);
      block.b(k, k) = denominator(i + k);
    }
    block.a(1, 0) = a.below(i + 1);
    block.a(0, 1) = a.above(i + 1);
    block.b(0, 1) = b.above(i + 1);
    if (!small_qz(block, &result.alpha[i], &result.beta[i])) result.info = i + 2;
  }
  const Scratch<int> block_orders = upload(stream, orders);
  const Scratch<T> on_device(stream, op::BlockChange::rows, n);
  stream.upload(changes.view(), on_device.view());
  for (const Side side : {Side::left, Side::right}) {
    stream.submit(op::ChangeDiagonalBlocks<T>{side, block_orders, on_device, form});
  }
  return result;
}

LAPWING_INSTANTIATE(standardize_blocks);

}  // namespace lapwing::algorithms
