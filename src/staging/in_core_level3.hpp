// Level-3 BLAS on operands that fit on the device. As in the reference BLAS, C is not read when
// beta is zero.
#pragma once

#include <optional>

#include "algorithms/blas/tiled.hpp"
#include "staging/recovery/level3_on_cpu.hpp"
#include "staging/streamed.hpp"

namespace lapwing::in_core {

template <class T, class OnGpu, class OnCpu>
void stream_result(Transaction& call, Operand<T> result, Homecoming::Form form, OnGpu on_gpu,
                   OnCpu on_cpu) {
  Homecoming home(call, result, form);
  call.with_recovery(
      [&] {
        Streamed streamed(call, home);
        on_gpu(streamed);
        streamed.finish();
      },
      [&] { on_cpu(home.progress()); });
}

template <class T>
DeviceView<T> add_result(Streamed& streamed, Operand<T> c, T beta, Region region = Region::all()) {
  return beta == T(0) ? streamed.add_output(c, region) : streamed.add(c, region);
}

template <class T>
void gemm(Transaction& call, Op op_a, Op op_b, T alpha, Operand<const T> a, Operand<const T> b,
          T beta, Operand<T> c) {
  const auto on_gpu = [&](Streamed& streamed) {
    algorithms::tiled_gemm<T>(
        call.stream(), streamed,
        {op_a, op_b, alpha, streamed.add(a), streamed.add(b), beta, add_result(streamed, c, beta)});
  };
  stream_result(call, c, {.replaces_input = beta != T(0)}, on_gpu,
                [&](Progress home) { on_cpu::gemm(op_a, op_b, alpha, a, b, beta, c, home); });
}

template <class T>
void symm(Transaction& call, op::Symmetry symmetry, Side side, Uplo uplo, T alpha,
          Operand<const T> a, Operand<const T> b, T beta, Operand<T> c) {
  const auto on_gpu = [&](Streamed& streamed) {
    algorithms::tiled_symm<T>(
        call.stream(), streamed,
        {symmetry, side, uplo, alpha, streamed.add(a, stored_part(symmetry, uplo)), streamed.add(b),
         beta, add_result(streamed, c, beta)});
  };
  stream_result(call, c, {.replaces_input = beta != T(0)}, on_gpu, [&](Progress home) {
    on_cpu::symm(symmetry, side, uplo, alpha, a, b, beta, c, home);
  });
}

template <class T>
void update_triangle(Transaction& call, RankUpdate form, T alpha, Operand<const T> a,
                     std::optional<Operand<const T>> b, T beta, Operand<T> c) {
  const auto on_gpu = [&](Streamed& streamed) {
    algorithms::TriangleUpdate<T> update{
        form.symmetry,
        form.uplo,
        form.op,
        alpha,
        streamed.add(a),
        std::nullopt,
        beta,
        add_result(streamed, c, beta, stored_part(form.symmetry, form.uplo))};
    if (b) update.b = streamed.add(*b);
    algorithms::tiled_triangle_update(call.stream(), streamed, update);
  };
  stream_result(call, c, {.replaces_input = beta != T(0)}, on_gpu,
                [&](Progress home) { on_cpu::update_triangle(form, alpha, a, b, beta, c, home); });
}

template <class T>
void trmm(Transaction& call, Triangular form, T alpha, Operand<const T> a, Operand<T> b) {
  const auto on_gpu = [&](Streamed& streamed) {
    algorithms::tiled_trmm<T>(call.stream(), streamed,
                              {form.side, form.uplo, form.op, form.diag, alpha,
                               streamed.add(a, form.region()), streamed.add(b)});
  };
  stream_result(call, b, {.backward = on_cpu::finishes_backward(form, false)}, on_gpu,
                [&](Progress home) { on_cpu::trmm(form, alpha, a, b, home); });
}

template <class T>
void trsm(Transaction& call, Triangular form, T alpha, Operand<const T> a, Operand<T> b) {
  const auto on_gpu = [&](Streamed& streamed) {
    algorithms::tiled_trsm<T>(call.stream(), streamed,
                              {form.side, form.uplo, form.op, form.diag, alpha,
                               streamed.add(a, form.region()), streamed.add(b)});
  };
  stream_result(call, b, {.backward = on_cpu::finishes_backward(form, true)}, on_gpu,
                [&](Progress home) { on_cpu::trsm(form, alpha, a, b, home); });
}

}  // namespace lapwing::in_core
