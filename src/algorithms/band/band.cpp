#include "algorithms/band/band.hpp"

#include "algorithms/blas/triangle_update.hpp"
#include "algorithms/blas/triangular.hpp"
#include "algorithms/cholesky/cholesky.hpp"
#include "algorithms/lu/lu.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE widest_band_panel{"band.panel.block", 256};

// The margins cost memory in proportion to the panel's width, so a narrow band gets narrow panels.
Index panel_width_for(Index bandwidth) {
  constexpr Index narrowest = 32;
  return widest_band_panel.or_else(
      min(round_up(max(bandwidth, 1), narrowest), widest_band_panel.preset));
}

// gemm's fastest kernels need columns that start on 16-byte boundaries.
constexpr Index alignment = 4;

template <class T>
DeviceView<T> rows_of(DeviceView<T> a, Range rows) {
  return a.row_range(rows.first, rows.count());
}

// b = inverse(op(one triangle of a)) b. If there are pivots, each panel has its own exchanges.
template <class T>
void solve_with_triangle(Stream& stream, Uplo uplo, Op op, Diag diag, const PaddedBand<T>& a,
                         DeviceView<T> b, DeviceInput<Index> pivots = {}) {
  const auto solve = solve_for_pivots<T>(
      stream, diag, a.dense(), [](Stream& own, const op::Trsm<T>& block) { own.submit(block); });
  const auto solve_panel = [&](Range panel) {
    const Range beyond = uplo == Uplo::lower ? a.rows_below(panel) : a.rows_above(panel);
    const auto coupling = a.window(beyond, panel);
    const auto x = rows_of(b, panel);
    const op::Trsm<T> block{Side::left, uplo, op, diag, T(1), a.window(panel, panel), x};
    const auto exchange = [&](bool backward) {
      if (pivots.empty()) return;
      exchange_rows(stream, b.from(panel.first), rows_of(pivots, panel), 0, backward);
    };
    if (op == Op::none) {
      exchange(false);
      solve(stream, block);
      stream.submit(op::Gemm<T>{op, Op::none, T(-1), coupling, x, T(1), rows_of(b, beyond)});
    } else {
      stream.submit(op::Gemm<T>{op, Op::none, T(-1), coupling, rows_of(b, beyond), T(1), x});
      solve(stream, block);
      exchange(true);
    }
  };
  if ((uplo == Uplo::lower) == (op == Op::none)) {
    Range{0, b.rows}.for_each_block(a.panel_width(), solve_panel);
  } else {
    Range{0, b.rows}.for_each_block_backward(a.panel_width(), solve_panel);
  }
}

}  // namespace

template <class T>
PaddedBand<T>::PaddedBand(Stream& stream, Index rows, Index cols, Region shape)
    : below_(shape.below),
      above_(shape.above),
      panel_width_(min(panel_width_for(max(below_, above_)), min(rows, cols))),
      diagonal_(round_up(above_ + panel_width_, alignment)),
      memory_(stream, (diagonal_ + round_up(below_ + panel_width_, alignment) + 1) * cols),
      storage_(memory_.data, memory_.rows / cols, cols, memory_.rows / cols),
      dense_(memory_.data + diagonal_, min(rows, cols + below_), min(cols, rows + above_),
             storage_.ld - 1) {
  stream.submit(op::Fill<T>{storage_, T(0), T(0)});
}

template <class T>
Index gbtrf(Stream& stream, const PaddedBand<T>& a, DeviceView<Index> pivots) {
  Index info = 0;
  Range{0, pivots.rows}.for_each_block(a.panel_width(), [&](Range panel) {
    const Range below = a.rows_below(panel);
    const Range after = a.cols_after(panel);
    const Range rows{panel.first, below.end};
    const Index zero = getrf(stream, a.window(rows, panel), rows_of(pivots, panel));
    if (info == 0 && zero > 0) info = panel.first + zero;

    const auto u = a.window(panel, after);
    exchange_rows(stream, a.window(rows, after), rows_of(pivots, panel));
    substitute(stream, Side::left, Diag::unit, a.window(panel, panel), u);
    stream.submit(op::Gemm<T>{Op::none, Op::none, T(-1), a.window(below, panel), u, T(1),
                              a.window(below, after)});
  });
  return info;
}

template <class T>
void gbtrs(Stream& stream, Op op, const PaddedBand<T>& factors, DeviceInput<Index> pivots,
           DeviceView<T> b) {
  if (op == Op::none) solve_with_triangle(stream, Uplo::lower, op, Diag::unit, factors, b, pivots);
  solve_with_triangle(stream, Uplo::upper, op, Diag::stored, factors, b);
  if (op != Op::none) solve_with_triangle(stream, Uplo::lower, op, Diag::unit, factors, b, pivots);
}

template <class T>
Index pbtrf(Stream& stream, Uplo uplo, const PaddedBand<T>& a) {
  const bool lower = uplo == Uplo::lower;
  const Index order = a.dense().rows;
  for (Index first = 0; first < order; first += a.panel_width()) {
    const Range panel{first, min(first + a.panel_width(), order)};
    const auto diagonal = a.window(panel, panel);
    if (const Index info = potrf(stream, uplo, diagonal)) return first + info;

    const Range beyond = lower ? a.rows_below(panel) : a.cols_after(panel);
    const auto coupling = lower ? a.window(beyond, panel) : a.window(panel, beyond);
    trsm<T>(stream, {lower ? Side::right : Side::left, uplo, Op::adjoint, Diag::stored, T(1),
                     diagonal, coupling});
    update_triangle<T>(stream,
                       {op::Symmetry::hermitian,
                        uplo,
                        lower ? Op::none : Op::adjoint,
                        T(-1),
                        coupling,
                        {},
                        T(1),
                        a.window(beyond, beyond)},
                       {0, beyond.count()});
  }
  return 0;
}

template <class T>
void pbtrs(Stream& stream, Uplo uplo, const PaddedBand<T>& factor, DeviceView<T> b) {
  const Op first = as_lower(uplo);
  solve_with_triangle(stream, uplo, first, Diag::stored, factor, b);
  solve_with_triangle(stream, uplo, opposite(first), Diag::stored, factor, b);
}

LAPWING_INSTANTIATE_TYPE(class PaddedBand);
LAPWING_INSTANTIATE(gbtrf);
LAPWING_INSTANTIATE(gbtrs);
LAPWING_INSTANTIATE(pbtrf);
LAPWING_INSTANTIATE(pbtrs);

}  // namespace lapwing::algorithms
