// Level-3 BLAS on operands that fit on the device. As in the reference BLAS, C is not read when
// beta is zero.
#pragma once

#include <optional>

#include "algorithms/blas/tiled.hpp"
#include "staging/streamed.hpp"

namespace lapwing {

// The options of syrk and its relatives.
struct RankUpdate {
  op::Symmetry symmetry;
  Uplo uplo;
  Op op;
};

// The options of trmm and trsm.
struct Triangular {
  Side side;
  Uplo uplo;
  Op op;
  Diag diag;

  Region region() const { return Region::triangle(uplo, diag); }
};

namespace in_core {

template <class T>
DeviceView<T> add_result(Streamed& streamed, Operand<T> c, T beta, Region region = Region::all()) {
  return beta == T(0) ? streamed.add_output(c, region) : streamed.add(c, region);
}

template <class T>
void gemm(Transaction& call, Op op_a, Op op_b, T alpha, Operand<const T> a, Operand<const T> b,
          T beta, Operand<T> c) {
  Streamed streamed(call);
  algorithms::tiled_gemm<T>(
      call.stream(), streamed,
      {op_a, op_b, alpha, streamed.add(a), streamed.add(b), beta, add_result(streamed, c, beta)});
  streamed.finish();
}

template <class T>
void symm(Transaction& call, op::Symmetry symmetry, Side side, Uplo uplo, T alpha,
          Operand<const T> a, Operand<const T> b, T beta, Operand<T> c) {
  Streamed streamed(call);
  algorithms::tiled_symm<T>(
      call.stream(), streamed,
      {symmetry, side, uplo, alpha, streamed.add(a, stored_part(symmetry, uplo)), streamed.add(b),
       beta, add_result(streamed, c, beta)});
  streamed.finish();
}

template <class T>
void update_triangle(Transaction& call, RankUpdate form, T alpha, Operand<const T> a,
                     std::optional<Operand<const T>> b, T beta, Operand<T> c) {
  Streamed streamed(call);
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
  streamed.finish();
}

template <class T>
void trmm(Transaction& call, Triangular form, T alpha, Operand<const T> a, Operand<T> b) {
  Streamed streamed(call);
  algorithms::tiled_trmm<T>(call.stream(), streamed,
                            {form.side, form.uplo, form.op, form.diag, alpha,
                             streamed.add(a, form.region()), streamed.add(b)});
  streamed.finish();
}

template <class T>
void trsm(Transaction& call, Triangular form, T alpha, Operand<const T> a, Operand<T> b) {
  Streamed streamed(call);
  algorithms::tiled_trsm<T>(call.stream(), streamed,
                            {form.side, form.uplo, form.op, form.diag, alpha,
                             streamed.add(a, form.region()), streamed.add(b)});
  streamed.finish();
}

}  // namespace in_core
}  // namespace lapwing
