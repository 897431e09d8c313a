#include "algorithms/inverse/inverse.hpp"

#include "algorithms/blas/triangle_update.hpp"
#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/halves.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/exchanges.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE inverse_leaf_order{"inverse.block", 512};

// Every block of X comes from X A = I, which keeps X A - I small as LAPACK's does. Multiplying by
// both inverted diagonal blocks would not (Du Croz and Higham, IMA J. Numer. Anal. 12, 1992).
template <class T>
void invert(Stream& stream, Uplo uplo, Diag diag, DeviceView<T> a, DeviceView<T> work) {
  if (a.rows <= work.rows) {
    const auto x = work.block(0, 0, a.rows, a.rows);
    stream.submit(op::Fill<T>{x, T(0), T(1)});
    stream.submit(op::Trsm<T>{Side::right, uplo, Op::none, diag, T(1), a, x});
    stream.submit(op::Copy<T>{x, a, Region::triangle(uplo, diag)});
    return;
  }
  const TriangleHalves parts(a, uplo, split_point(a.rows, work.rows));
  const auto beside = uplo == Uplo::lower ? parts.diagonal[1] : parts.diagonal[0];
  const auto in_same_columns = uplo == Uplo::lower ? parts.diagonal[0] : parts.diagonal[1];
  invert(stream, uplo, diag, beside, work);
  multiply_triangular<T>(stream, {Side::left, uplo, Op::none, diag, T(1), beside, parts.coupling});
  solve_triangular<T>(stream,
                      {Side::right, uplo, Op::none, diag, T(-1), in_same_columns, parts.coupling});
  invert(stream, uplo, diag, in_same_columns, work);
}

template <class T>
void multiply_by_adjoint(Stream& stream, Uplo uplo, DeviceView<T> a, DeviceView<T> work) {
  constexpr auto hermitian = op::Symmetry::hermitian;
  const Op op = uplo == Uplo::lower ? Op::adjoint : Op::none;
  if (a.rows <= work.rows) {
    const auto factor = work.block(0, 0, a.rows, a.rows);
    stream.submit(op::Copy<T>{a, factor, Region::triangle(uplo), op::Outside::zero});
    stream.submit(op::Syrk<T>{hermitian, uplo, op, T(1), factor, T(0), a});
    return;
  }
  const TriangleHalves parts(a, uplo, split_point(a.rows, work.rows));
  const Side side = uplo == Uplo::lower ? Side::left : Side::right;
  multiply_by_adjoint(stream, uplo, parts.diagonal[0], work);
  update_triangle<T>(stream,
                     {hermitian, uplo, op, T(1), parts.coupling, {}, T(1), parts.diagonal[0]},
                     {0, parts.diagonal[0].rows});
  multiply_triangular<T>(
      stream, {side, uplo, Op::adjoint, Diag::stored, T(1), parts.diagonal[1], parts.coupling});
  multiply_by_adjoint(stream, uplo, parts.diagonal[1], work);
}

}  // namespace

template <class T>
void trtri(Stream& stream, Uplo uplo, Diag diag, DeviceView<T> a) {
  const Index leaf = min(inverse_leaf_order(), a.rows);
  invert<T>(stream, uplo, diag, a, Scratch<T>(stream, leaf, leaf));
}

template <class T>
void lauum(Stream& stream, Uplo uplo, DeviceView<T> a) {
  const Index leaf = min(inverse_leaf_order(), a.rows);
  multiply_by_adjoint<T>(stream, uplo, a, Scratch<T>(stream, leaf, leaf));
}

// Solves X L = inverse(U) from the right, moving each panel of L out of the way of X.
template <class T>
void getri(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots) {
  const Index width = min(inverse_leaf_order(), a.rows);
  const Scratch<T> work(stream, a.rows, width);
  invert(stream, Uplo::upper, Diag::stored, a, work.row_range(0, width));

  Range{0, a.cols}.for_each_block_backward(width, [&](Range panel) {
    const auto x = a.col_range(panel.first, panel.count());
    const auto l = work.block(0, 0, a.rows - panel.first, x.cols);
    stream.submit(op::Copy<T>{x.from(panel.first), l});
    stream.submit(op::Fill<T>{x.from(panel.first), T(0), T(0), Region::strictly(Uplo::lower)});
    stream.submit(
        op::Gemm<T>{Op::none, Op::none, T(-1), a.from(0, panel.end), l.from(x.cols), T(1), x});
    stream.submit(op::Trsm<T>{Side::right, Uplo::lower, Op::none, Diag::unit, T(1),
                              l.row_range(0, x.cols), x});
  });
  stream.submit(op::UndoColumnExchanges<T>{a, pivots});
}

LAPWING_INSTANTIATE(trtri);
LAPWING_INSTANTIATE(lauum);
LAPWING_INSTANTIATE(getri);

}  // namespace lapwing::algorithms
