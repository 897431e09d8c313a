#include "algorithms/qr/least_squares.hpp"

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qr/gels_form.hpp"
#include "algorithms/qr/qr.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"

namespace lapwing::algorithms {
namespace {

template <class T>
void solve_with_r(Stream& stream, Op op, DeviceView<T> factors, DeviceView<T> x) {
  const Index order = factors.cols;
  guarded_trsm<T>(stream, {Side::left, Uplo::upper, op, Diag::stored, T(1),
                           factors.row_range(0, order), x.row_range(0, order)});
}

}  // namespace

template <class T>
Index solve_overdetermined(Stream& stream, BlockMover& mover, DeviceView<T> a, DeviceView<T> tau,
                           DeviceView<T> x) {
  // Taken now, since factors start for home before it is needed.
  const Scratch<Index> zero_at(stream, 1);
  geqrf(stream, a, tau, mover, x);
  stream.submit(op::FindZeroOnDiagonal<T>{a, zero_at});
  const Index info = stream.read(zero_at)[0];
  if (info == 0) solve_with_r(stream, Op::none, a, x);
  return info;
}

template <class T>
Index gels(Stream& stream, Op op, DeviceView<T> a, Real<T> largest_in_a, DeviceView<T> b,
           Real<T> largest_in_b, DeviceView<T> x) {
  const GelsForm form(op, a.rows, a.cols);
  stream.submit(op::Copy<T>{b, x.row_range(0, b.rows)});
  const Scratch<T> adjoint(stream, form.is_wide ? a.cols : 0, a.rows);
  if (form.is_wide) stream.submit(op::Transpose<T>{Op::adjoint, a, adjoint});
  const DeviceView<T> factors = form.is_wide ? adjoint.view() : a;
  const int a_exponent = safe_scaling_exponent(largest_in_a);
  const int b_exponent = safe_scaling_exponent(largest_in_b);
  if (a_exponent < 0) hand_over_if_lines_underflow<T>(stream, a);
  if (b_exponent < 0) hand_over_if_lines_underflow<T>(stream, b);
  rescale(stream, factors, a_exponent);
  rescale(stream, x, b_exponent);

  const Scratch<T> tau(stream, form.order);
  geqrf(stream, factors, tau.view(), BlockMover::resident(),
        form.is_overdetermined ? x : DeviceView<T>{});
  const Index info = first_zero_on_diagonal<T>(stream, factors);
  if (info == 0) {
    solve_with_r(stream, form.op_of_r(), factors, x);
    if (!form.is_overdetermined) ormqr(stream, Side::left, Op::none, factors, tau, x);
    form.restore_scale(x, a_exponent, b_exponent,
                       [&](DeviceView<T> rows, int exponent) { rescale(stream, rows, exponent); });
  }
  rescale(stream, factors, -a_exponent, Region::upper());
  if (form.is_wide) stream.submit(op::Transpose<T>{Op::adjoint, adjoint, a});
  return info;
}

LAPWING_INSTANTIATE(solve_overdetermined);
LAPWING_INSTANTIATE(gels);

}  // namespace lapwing::algorithms
