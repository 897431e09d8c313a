#include "algorithms/reduction/hessenberg.hpp"

#include <algorithm>

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/hessenberg_panel.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE hessenberg_panel{"gehrd.panel.block", 64};
// The first panel is narrower, so that the others start on a multiple of so many rows. Half the
// time goes to reading the trailing matrix, and gemm too is faster on aligned columns.
LAPWING_TUNABLE hessenberg_alignment{"gehrd.alignment.rows", 16};
// A team owns a multiple of so many rows. A larger one leaves more multiprocessors idle.
LAPWING_TUNABLE hessenberg_team_unit{"gehrd.team_unit.rows", 8};

// One team for each multiprocessor, since each has to add up what all the others found.
Index rows_per_hessenberg_team(Index rows, Index multiprocessors) {
  const Index share = round_up(ceil_div(rows, multiprocessors), max(hessenberg_team_unit(), 1));
  return std::clamp<Index>(share, 16, 128);
}

// `a` starts at the subdiagonal entry of the panel's first column, and ends with the span. The
// columns after the panel are left as they were.
template <class T>
void reduce_panel(Stream& stream, DeviceView<T> a, DeviceView<T> tau,
                  op::HessenbergPanel<T> panel) {
  const Index rows_per_team = rows_per_hessenberg_team(a.rows, stream.properties().multiprocessors);
  const Index teams = ceil_div(a.rows, rows_per_team);
  const Scratch<T> columns(stream, a.rows, 2);
  const Scratch<T> weights(stream, panel.v.cols, teams);
  const Scratch<T> projections(stream, panel.v.cols, teams);
  stream.submit(op::Copy<T>{a.col(0), columns.col(0)});
  stream.submit(
      op::ReduceHessenbergPanel<T>{rows_per_team, a, tau, panel, columns, weights, projections});
}

}  // namespace

// After Quintana-Orti and van de Geijn (ACM TOMS 32, 2006): the rows above a panel wait for gemm.
template <class T>
void gehrd(Stream& stream, Range span, DeviceView<T> a, DeviceView<T> tau) {
  const auto stage = stream.stage("reduce to Hessenberg");
  const Index width = min(min(hessenberg_panel(), op::widest_hessenberg_panel), span.count());
  const Scratch<T> v(stream, span.count(), width);
  const Scratch<T> w(stream, span.count(), width);
  const Scratch<T> y(stream, span.end, width);
  const Scratch<T> w_times_a(stream, width, a.cols);
  const auto multiply = [&](Op op_a, Op op_b, DeviceView<T> x, DeviceView<T> z, DeviceView<T> c) {
    stream.submit(op::Gemm<T>{op_a, op_b, T{1}, x, z, T{0}, c});
  };
  const auto subtract = [&](Op op_b, DeviceView<T> x, DeviceView<T> z, DeviceView<T> c) {
    stream.submit(op::Gemm<T>{Op::none, op_b, T{-1}, x, z, T{1}, c});
  };

  // The reflectors depend on the span's own block alone, so only that needs scaling.
  const DeviceView<T> own = a.block(span.first, span.first, span.count(), span.count());
  const int exponent = normalize(stream, own, largest_entry<T>(stream, own));
  stream.submit(op::Fill<T>{tau, T{0}, T{0}});
  const Index alignment = max(min(hessenberg_alignment(), width), 1);
  for (Index k = span.first, count = 0; k + 1 < span.end; k += count) {
    const Index rows = span.end - k - 1;
    count = rows <= width ? rows : width - (k + 1) % alignment;
    const op::HessenbergPanel<T> panel{v.block(0, 0, rows, count), w.block(0, 0, rows, count),
                                       y.block(0, 0, rows, count)};
    reduce_panel(stream, a.block(k + 1, k, rows, rows + 1), tau.row_range(k, count), panel);

    const DeviceView<T> rest = a.row_range(k + 1, rows).from(0, k + count);
    const DeviceView<T> weights = w_times_a.block(0, 0, count, rest.cols);
    subtract(Op::adjoint, panel.y, panel.v.from(count - 1), rest.col_range(0, rows - count + 1));
    multiply(Op::adjoint, Op::none, panel.w, rest, weights);
    subtract(Op::none, panel.v, weights, rest);

    const DeviceView<T> above = a.block(0, k + 1, k + 1, rows);
    const DeviceView<T> above_times_w = y.block(0, 0, k + 1, count);
    multiply(Op::none, Op::none, above, panel.w, above_times_w);
    subtract(Op::adjoint, above_times_w, panel.v, above);
  }
  rescale(stream, own, -exponent, Region::upper(1));
}

template <class T>
void orghr(Stream& stream, Range span, DeviceView<T> a, DeviceInput<T> tau, DeviceView<T> spare) {
  const Index count = max(span.count() - 1, 0);
  // A whole matrix, so that the stages of an eigenproblem that follow can use the same block.
  const Scratch<T> room(stream, a.rows, spare.empty() ? a.cols : 0);
  const DeviceView<T> q = (spare.empty() ? room.view() : spare).block(0, 0, count, count);
  if (count > 0) {
    stream.submit(op::Copy<T>{a.block(span.first + 1, span.first, count, count), q,
                              Region::strictly(Uplo::lower), op::Outside::zero});
    orgqr(stream, q, tau.row_range(0, count));
  }
  stream.submit(op::Fill<T>{a, T{0}, T{1}});
  if (count > 0) {
    stream.submit(op::Copy<T>{q, a.block(span.first + 1, span.first + 1, count, count)});
  }
}

LAPWING_INSTANTIATE(gehrd);
LAPWING_INSTANTIATE(orghr);

}  // namespace lapwing::algorithms
