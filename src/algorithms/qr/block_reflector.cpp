#include "algorithms/qr/block_reflector.hpp"

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reflectors.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE t_leaf{"reflector.t.block", op::widest_t_block};
LAPWING_TUNABLE widest_block{"reflector.block", 512};

// T12 = -T11 (V1' V2) T22 (Elmroth and Gustavson, IBM J. Res. Dev. 44, 2000).
template <class T>
void couple(Stream& stream, DeviceView<T> t, DeviceInput<T> cross, DeviceView<T> temporary) {
  const Index split = cross.rows;
  stream.submit(
      op::Gemm<T>{Op::none, Op::none, T(1), cross, t.from(split, split), T(0), temporary});
  stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), t.block(0, 0, split, split), temporary, T(0),
                            t.block(0, split, split, cross.cols)});
}

template <class T>
void couple_blocks(Stream& stream, DeviceView<T> t, DeviceView<T> gram, DeviceView<T> spare,
                   Index leaf) {
  if (t.rows <= leaf) return;
  const Index split = split_point(t.rows, leaf);
  const Index rest = t.rows - split;
  couple_blocks(stream, t.block(0, 0, split, split), gram.block(0, 0, split, split), spare, leaf);
  couple_blocks(stream, t.from(split, split), gram.from(split, split), spare, leaf);
  couple(stream, t, gram.block(0, split, split, rest), spare.block(0, 0, split, rest));
}

}  // namespace

template <class T>
void BlockReflector<T>::form_t(Stream& stream, DeviceInput<T> tau) const {
  form_t_and_update(stream, tau, v, {stream, v.cols, v.cols});
}

template <class T>
void BlockReflector<T>::form_t_and_update(Stream& stream, DeviceInput<T> tau, DeviceView<T> whole,
                                          const ReflectorWorkspace<T>& workspace) const {
  const Index order = t.rows;
  const Index leaf = min(t_leaf(), op::widest_t_block);
  const auto products = workspace.matrix(0, order, whole.cols);
  const auto gram = products.col_range(0, order);
  stream.submit(op::Gemm<T>{Op::adjoint, Op::none, T(1), v, whole, T(0), products});
  if (order > leaf) stream.submit(op::Fill<T>{t, T(0), T(0)});
  stream.submit(op::FormTBlocks<T>{gram, tau, t, leaf});
  couple_blocks(stream, t, gram, workspace.matrix(1, order, order), leaf);
  if (whole.cols == order) return;

  const auto tw = workspace.matrix(1, order, whole.cols - order);
  stream.submit(op::Gemm<T>{Op::adjoint, Op::none, T(1), t, products.from(0, order), T(0), tw});
  stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), v, tw, T(1), whole.from(0, order)});
}

template <class T>
void BlockReflector<T>::form(Stream& stream, DeviceInput<T> reflectors, DeviceInput<T> tau) const {
  stream.submit(op::Copy<T>{reflectors, v, Region::strictly(Uplo::lower), op::Outside::identity});
  form_t(stream, tau);
}

template <class T>
void BlockReflector<T>::join(Stream& stream, Index split,
                             const ReflectorWorkspace<T>& workspace) const {
  const auto second = v.from(split, split);
  const auto cross = workspace.matrix(0, split, second.cols);
  stream.submit(op::Gemm<T>{Op::adjoint, Op::none, T(1), v.block(split, 0, second.rows, split),
                            second, T(0), cross});
  couple(stream, t, cross, workspace.matrix(1, split, second.cols));
}

template <class T>
void BlockReflector<T>::apply(Stream& stream, Side side, Op op, DeviceView<T> c) const {
  apply(stream, side, op, c, {stream, v.cols, side == Side::left ? c.cols : c.rows});
}

template <class T>
void BlockReflector<T>::apply(Stream& stream, Side side, Op op, DeviceView<T> c,
                              const ReflectorWorkspace<T>& workspace) const {
  if (c.empty() || v.empty()) return;
  if (op != Op::none) op = Op::adjoint;
  const Range all{0, side == Side::left ? c.cols : c.rows};
  all.for_each_block(workspace.extent(), [&](Range range) {
    if (side == Side::left) {
      const auto part = c.col_range(range.first, range.count());
      const auto w = workspace.matrix(0, v.cols, part.cols);
      const auto tw = workspace.matrix(1, v.cols, part.cols);
      stream.submit(op::Gemm<T>{Op::adjoint, Op::none, T(1), v, part, T(0), w});
      stream.submit(op::Gemm<T>{op, Op::none, T(1), t, w, T(0), tw});
      stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), v, tw, T(1), part});
    } else {
      const auto part = c.row_range(range.first, range.count());
      const auto w = workspace.matrix(0, part.rows, v.cols);
      const auto wt = workspace.matrix(1, part.rows, v.cols);
      stream.submit(op::Gemm<T>{Op::none, Op::none, T(1), part, v, T(0), w});
      stream.submit(op::Gemm<T>{Op::none, op, T(1), w, t, T(0), wt});
      stream.submit(op::Gemm<T>{Op::none, Op::adjoint, T(-1), wt, v, T(1), part});
    }
  });
}

Index reflector_block_width(Index count) {
  // With at least eight blocks, the copy of V stays small beside the reflectors themselves.
  const Index width = min(round_up(ceil_div(count, 8), op::widest_t_block), widest_block.preset);
  return max(min(widest_block.or_else(width), count), 1);
}

LAPWING_INSTANTIATE_TYPE(struct BlockReflector);

}  // namespace lapwing::algorithms
