// gels: least-squares and minimum-norm solutions for a matrix of full rank.
#pragma once

#include "algorithms/common/inspect.hpp"
#include "algorithms/common/scaling.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/qr/qr.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/out_of_core/factorizations.hpp"
#include "drivers/out_of_core/fallback.hpp"
#include "drivers/qr/gels_form.hpp"
#include "drivers/streamed.hpp"

namespace lapwing::drivers {
namespace least_squares {

template <class T>
void solve_with_r(Stream& stream, Op op, DeviceView<T> factors, DeviceView<T> x) {
  const Index order = factors.cols;
  stream.submit(op::Trsm<T>{Side::left, Uplo::upper, op, Diag::stored, T(1),
                            factors.row_range(0, order), x.row_range(0, order)});
}

// The common case, a tall matrix of ordinary size, which is factored as it arrives. Throws
// Streamed::OutOfRange if it turns out to need scaling.
template <class T>
Index solve_streamed(Transaction& call, Operand<T> a, Operand<T> b) {
  Stream& stream = call.stream();
  // Where LAPACK's gels begins to scale.
  const Real<T> smallest = safe_minimum<T> / epsilon<T>;
  Streamed streamed(call);
  streamed.accept_only(smallest, 1 / smallest);
  const auto factors = streamed.add_screened(a);
  const auto x = call.load_copy(b);
  if (x.largest != 0 && (x.largest < smallest || x.largest > 1 / smallest)) {
    throw Streamed::OutOfRange{};
  }
  const Scratch<T> tau(stream, a.cols);
  const Scratch<Index> zero_at(stream, 1);

  algorithms::geqrf(stream, factors, tau.view(), streamed, x.view());
  stream.submit(op::FindZeroOnDiagonal<T>{factors, zero_at});
  const Index info = stream.read(zero_at)[0];
  if (info == 0) solve_with_r(stream, Op::none, factors, x.view());
  streamed.finish();
  if (info == 0) call.store(x, b);
  return info;
}

// Every case.
template <class T>
Index solve_scaled(Transaction& call, Op op, Operand<T> a, Operand<T> b) {
  Stream& stream = call.stream();
  const auto matrix = call.load(a);
  const GelsForm form(op, a.rows, a.cols);
  const auto given = call.load(b.row_range(0, form.equations));
  const Scratch<T> x(stream, b.rows, b.cols);
  stream.submit(op::Fill<T>{x, T(0), T(0)});
  if (matrix.largest == 0) {
    call.store(x, b);
    return 0;
  }
  stream.submit(op::Copy<T>{given, x.row_range(0, given.rows)});

  const Scratch<T> adjoint(stream, form.is_wide ? a.cols : 0, a.rows);
  if (form.is_wide) stream.submit(op::Transpose<T>{Op::adjoint, matrix, adjoint});
  const DeviceView<T> factors = form.is_wide ? adjoint.view() : matrix.view();
  const int a_exponent = algorithms::safe_scaling_exponent(matrix.largest);
  const int b_exponent = algorithms::safe_scaling_exponent(given.largest);
  if (a_exponent < 0) algorithms::hand_over_if_lines_underflow<T>(stream, matrix);
  if (b_exponent < 0) algorithms::hand_over_if_lines_underflow<T>(stream, given);
  algorithms::rescale(stream, factors, a_exponent);
  algorithms::rescale(stream, x, b_exponent);

  const Scratch<T> tau(stream, form.order);
  algorithms::geqrf(stream, factors, tau.view(), algorithms::Courier::resident(),
                    form.is_overdetermined ? x.view() : DeviceView<T>{});
  const Index info = algorithms::first_zero_on_diagonal<T>(stream, factors);
  if (info == 0) {
    solve_with_r(stream, form.op_of_r(), factors, x.view());
    if (!form.is_overdetermined) algorithms::ormqr(stream, Side::left, Op::none, factors, tau, x);
    form.restore_scale(x.view(), a_exponent, b_exponent, [&](DeviceView<T> rows, int exponent) {
      algorithms::rescale(stream, rows, exponent);
    });
  }
  algorithms::rescale(stream, factors, -a_exponent, Region::upper());
  if (form.is_wide) stream.submit(op::Transpose<T>{Op::adjoint, adjoint, matrix});
  call.store(matrix, a);
  if (info == 0) call.store(x, b);
  return info;
}

}  // namespace least_squares

template <class T>
Index gels(Transaction& call, Op op, Operand<T> a, Operand<T> b) {
  const auto in_core = [&]() -> Index {
    if (op == Op::none && a.rows >= a.cols) {
      try {
        return least_squares::solve_streamed(call, a, b);
      } catch (const Streamed::OutOfRange&) {
        call.unload();
      }
    }
    return least_squares::solve_scaled(call, op, a, b);
  };
  return in_core_or_else(call, in_core, [&] { return out_of_core::gels(call, op, a, b); });
}

}  // namespace lapwing::drivers
