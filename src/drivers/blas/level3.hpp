// Level-3 BLAS. As in the reference BLAS, the factors are not read when alpha is zero.
#pragma once

#include <optional>

#include "drivers/in_core_or_else.hpp"
#include "out_of_core/level3.hpp"
#include "staging/in_core_level3.hpp"

namespace lapwing::drivers {
namespace level3 {

// A factor of a product, with no terms if it is not to be read.
template <class T>
Operand<const T> terms_of(Operand<const T> factor, bool terms_are_columns, T alpha) {
  if (alpha != T(0)) return factor;
  return terms_are_columns ? factor.col_range(0, 0) : factor.row_range(0, 0);
}

template <class T>
struct Read {
  Operand<const T> operand;
  Region region = Region::all();
};

// `reads` are the inputs other than the result, which is read too unless beta is zero.
template <class T, class InCore, class ByTiles>
Index run(Transaction& call, std::initializer_list<Read<T>> reads, T beta, Read<T> result,
          InCore in_core, ByTiles by_tiles) {
  return in_core_or_else(
      call,
      [&] {
        in_core();
        return Index{0};
      },
      [&] {
        const out_of_core::Tiles<T> tiles(call, max(result.operand.rows, result.operand.cols));
        for (const Read<T>& read : reads) call.screen(read.operand, read.region);
        if (beta != T(0)) call.screen(result.operand, result.region);
        by_tiles(tiles);
        return Index{0};
      });
}

template <class T>
Index update_triangle(Transaction& call, RankUpdate form, T alpha, Operand<const T> a,
                      std::optional<Operand<const T>> b, T beta, Operand<T> c) {
  a = terms_of(a, form.op == Op::none, alpha);
  if (b) b = terms_of(*b, form.op == Op::none, alpha);
  return run<T>(
      call, {{a}, {b.value_or(Operand<const T>{})}}, beta,
      {c, stored_part(form.symmetry, form.uplo)},
      [&] { in_core::update_triangle(call, form, alpha, a, b, beta, c); },
      [&](const auto& tiles) { tiles.update_triangle(form, alpha, a, b, beta, c); });
}

}  // namespace level3

template <class T>
Index gemm(Transaction& call, Op op_a, Op op_b, T alpha, InputOperand<T> a, InputOperand<T> b,
           T beta, Operand<T> c) {
  a = level3::terms_of(a, op_a == Op::none, alpha);
  b = level3::terms_of(b, op_b != Op::none, alpha);
  return level3::run<T>(
      call, {{a}, {b}}, beta, {c}, [&] { in_core::gemm(call, op_a, op_b, alpha, a, b, beta, c); },
      [&](const auto& tiles) { tiles.gemm(op_a, op_b, alpha, a, b, beta, c); });
}

// c = beta c, as a product with no terms.
template <class T>
Index scale_only(Transaction& call, T beta, Operand<T> c) {
  return gemm<T>(call, Op::none, Op::none, T(0), c, c, beta, c);
}

template <class T>
Index symm(Transaction& call, op::Symmetry symmetry, Side side, Uplo uplo, T alpha,
           InputOperand<T> a, InputOperand<T> b, T beta, Operand<T> c) {
  if (alpha == T(0)) return scale_only(call, beta, c);
  return level3::run<T>(
      call, {{a, stored_part(symmetry, uplo)}, {b}}, beta, {c},
      [&] { in_core::symm(call, symmetry, side, uplo, alpha, a, b, beta, c); },
      [&](const auto& tiles) { tiles.symm(symmetry, side, uplo, alpha, a, b, beta, c); });
}

template <class T>
Index syrk(Transaction& call, op::Symmetry symmetry, Uplo uplo, Op op, T alpha, InputOperand<T> a,
           T beta, Operand<T> c) {
  return level3::update_triangle<T>(call, {symmetry, uplo, op}, alpha, a, std::nullopt, beta, c);
}

template <class T>
Index syr2k(Transaction& call, op::Symmetry symmetry, Uplo uplo, Op op, T alpha, InputOperand<T> a,
            InputOperand<T> b, T beta, Operand<T> c) {
  return level3::update_triangle<T>(call, {symmetry, uplo, op}, alpha, a, b, beta, c);
}

template <class T>
Index trmm(Transaction& call, Side side, Uplo uplo, Op op, Diag diag, T alpha, InputOperand<T> a,
           Operand<T> b) {
  if (alpha == T(0)) return scale_only(call, T(0), b);
  const Triangular form{side, uplo, op, diag};
  return level3::run<T>(
      call, {{a, form.region()}}, T(1), {b}, [&] { in_core::trmm(call, form, alpha, a, b); },
      [&](const auto& tiles) { tiles.trmm(form, alpha, a, b); });
}

template <class T>
Index trsm(Transaction& call, Side side, Uplo uplo, Op op, Diag diag, T alpha, InputOperand<T> a,
           Operand<T> b) {
  if (alpha == T(0)) return scale_only(call, T(0), b);
  const Triangular form{side, uplo, op, diag};
  return level3::run<T>(
      call, {{a, form.region()}}, T(1), {b}, [&] { in_core::trsm(call, form, alpha, a, b); },
      [&](const auto& tiles) { tiles.trsm(form, alpha, a, b); });
}

}  // namespace lapwing::drivers
