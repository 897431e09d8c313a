#include "algorithms/reduction/hessenberg.hpp"

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/qr/qr.hpp"
#include "core/tunable.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/reduction.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE hessenberg_panel{"gehrd.panel.block", 64};

// A panel's reflectors multiply to I - w v', and y = a w. Unlike the triangular factor of the
// compact form, w gains a column with no launch of its own.
template <class T>
struct Panel {
  DeviceView<T> v;
  DeviceView<T> w;
  DeviceView<T> y;
};

// `a` starts at the subdiagonal entry of the panel's first column, and ends with the span. The
// columns after the panel are left as they were.
template <class T>
void reduce_panel(Stream& stream, DeviceView<T> a, DeviceView<T> tau, const Panel<T>& panel) {
  const auto [v, w, y] = panel;
  const Scratch<T> column(stream, a.rows);
  const Scratch<T> projection(stream, v.cols);
  const Scratch<T> scale(stream, 1);
  stream.submit(op::Fill<T>{v.row_range(0, v.cols), T{0}, T{0}});
  stream.submit(op::Copy<T>{a.col(0), column});
  for (Index k = 0; k < v.cols; ++k) {
    const DeviceView<T> earlier = v.col_range(0, k);
    const DeviceView<T> reflector = v.col(k).from(k);
    if (k > 0) {
      const DeviceView<T> weights = projection.row_range(0, k);
      stream.submit(op::Gemv<T>{Op::adjoint, T{1}, w.col_range(0, k), column, T{0}, weights});
      stream.submit(op::Gemv<T>{Op::none, T{-1}, earlier, weights, T{1}, column});
    }
    stream.submit(op::ReflectAndProject<T>{column.from(k), earlier.from(k), reflector, projection,
                                           tau.row(k), scale, a.col(k).from(k), false});
    stream.submit(op::Gemv<T>{Op::none, T{1}, a.from(0, k + 1), reflector, T{0}, y.col(k)});
    stream.submit(op::FinishHessenbergStep<T>{v.col_range(0, k + 1), projection, tau.row(k),
                                              a.col(k + 1), w, y, column, a.block(0, k, k, 1)});
  }
}

}  // namespace

// After Quintana-Orti and van de Geijn (ACM TOMS 32, 2006): the rows above a panel wait for gemm.
template <class T>
void gehrd(Stream& stream, Range span, DeviceView<T> a, DeviceView<T> tau) {
  const auto stage = stream.stage("reduce to Hessenberg");
  const Index width = min(hessenberg_panel(), span.count());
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
  for (Index k = span.first; k + 1 < span.end; k += width) {
    const Index rows = span.end - k - 1;
    const Index count = min(width, rows);
    const Panel<T> panel{v.block(0, 0, rows, count), w.block(0, 0, rows, count),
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
void orghr(Stream& stream, Range span, DeviceView<T> a, DeviceInput<T> tau) {
  const Index count = max(span.count() - 1, 0);
  const Scratch<T> q(stream, count, count);
  if (count > 0) {
    stream.submit(op::Copy<T>{a.block(span.first + 1, span.first, count, count), q,
                              Region::strictly(Uplo::lower), op::Outside::zero});
    orgqr(stream, q.view(), tau.row_range(0, count));
  }
  stream.submit(op::Fill<T>{a, T{0}, T{1}});
  if (count > 0) {
    stream.submit(op::Copy<T>{q, a.block(span.first + 1, span.first + 1, count, count)});
  }
}

LAPWING_INSTANTIATE(gehrd);
LAPWING_INSTANTIATE(orghr);

}  // namespace lapwing::algorithms
