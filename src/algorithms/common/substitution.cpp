#include "algorithms/common/substitution.hpp"

#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE substitution_order{"substitution.block", op::largest_substitution};

}  // namespace

// Halving puts most of the work in gemm. No block is inverted, so this is as stable as trsm.
template <class T>
void substitute(Stream& stream, Side side, Diag diag, DeviceInput<T> l, DeviceView<T> b) {
  const Index leaf = min(substitution_order(), op::largest_substitution);
  if (l.rows <= leaf) return stream.submit(op::Substitute<T>{side, diag, l, b});

  const Index half = split_point(l.rows, leaf);
  const auto coupling = l.block(half, 0, l.rows - half, half);
  const auto first = side == Side::left ? b.row_range(0, half) : b.col_range(0, half);
  const auto second = side == Side::left ? b.from(half, 0) : b.from(0, half);
  substitute(stream, side, diag, l.block(0, 0, half, half), first);
  if (side == Side::left) {
    stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), coupling, first, T(1), second});
  } else {
    stream.submit(op::Gemm<T>{Op::none, Op::adjoint, T(-1), first, coupling, T(1), second});
  }
  substitute(stream, side, diag, l.from(half, half), second);
}

LAPWING_INSTANTIATE(substitute);

}  // namespace lapwing::algorithms
