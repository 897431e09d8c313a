// gels: least-squares and minimum-norm solutions for a matrix of full rank.
#pragma once

#include <vector>

#include "algorithms/qr/gels_form.hpp"
#include "algorithms/qr/least_squares.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/in_core_or_else.hpp"
#include "out_of_core/factorizations.hpp"
#include "staging/recovery/level3_on_cpu.hpp"
#include "staging/recovery/on_cpu.hpp"
#include "staging/streamed.hpp"

namespace lapwing::drivers {
namespace least_squares {

// The common case, a tall matrix of ordinary size, which is factored as it arrives. Throws
// Streamed::OutOfRange if it turns out to need scaling.
template <class T>
Index solve_streamed(Transaction& call, Operand<T> a, Operand<T> b) {
  // Where LAPACK's gels begins to scale.
  const Real<T> smallest = safe_minimum<T> / epsilon<T>;
  Homecoming home(call, a);
  std::vector<T> tau(a.cols);
  Loaded<T> x;
  Index info = 0;
  const auto on_gpu = [&] {
    const Scratch<T> scalars(call.stream(), a.cols);
    Streamed streamed(call, home);
    streamed.accept_only(smallest, 1 / smallest);
    const auto factors = streamed.add_screened(a);
    streamed.add_list<T>(scalars, {tau.data(), a.cols});
    x = call.load_copy(b);
    if (x.largest != 0 && (x.largest < smallest || x.largest > 1 / smallest)) {
      throw Streamed::OutOfRange{};
    }
    info = algorithms::solve_overdetermined<T>(call.stream(), streamed, factors, scalars, x);
    streamed.finish();
  };
  call.with_recovery(on_gpu, [&] {
    on_cpu::finish_qr<T>(Op::none, a, tau, home.progress().columns);
    info = on_cpu::first_zero_on_diagonal<T>(a);
  });
  if (info != 0) return info;
  replace_columns(
      call, b, [&] { return x; },
      [&](Operand<T> rest) {
        on_cpu::apply_q<T>(Op::none, a, tau, Op::adjoint, rest);
        on_cpu::trsm<T>({Side::left, Uplo::upper, Op::none, Diag::stored}, T(1),
                        a.row_range(0, a.cols), rest.row_range(0, a.cols));
      });
  return 0;
}

// Every case.
template <class T>
Index solve_scaled(Transaction& call, Op op, Operand<T> a, Operand<T> b) {
  Stream& stream = call.stream();
  const auto matrix = call.load(a);
  const auto given = call.load(b.row_range(0, algorithms::GelsForm(op, a.rows, a.cols).equations));
  const Scratch<T> x(stream, b.rows, b.cols);
  stream.submit(op::Fill<T>{x, T(0), T(0)});
  if (matrix.largest == 0) {
    call.store(x, b);
    return 0;
  }
  const Index info =
      algorithms::gels<T>(stream, op, matrix, matrix.largest, given, given.largest, x);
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
