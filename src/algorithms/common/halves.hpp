// A triangle cut in two, by which recursions put most of their work in matrix products.
#pragma once

#include <array>
#include <utility>

#include "core/options.hpp"
#include "core/view.hpp"

namespace lapwing::algorithms {

// The columns or rows before `half`, and the rest.
template <class T, Space S>
std::array<View<T, S>, 2> cut_at(View<T, S> whole, bool by_columns, Index half) {
  if (by_columns) return {whole.col_range(0, half), whole.from(0, half)};
  return {whole.row_range(0, half), whole.from(half)};
}

template <class T, Space S>
struct TriangleHalves {
  TriangleHalves(View<T, S> a, Uplo uplo, Index half)
      : diagonal{a.block(0, 0, half, half), a.from(half, half)},
        coupling(uplo == Uplo::lower ? a.col_range(0, half).from(half, 0)
                                     : a.row_range(0, half).from(0, half)) {}

  std::array<View<T, S>, 2> diagonal;
  View<T, S> coupling;
};

// op(a) b or b op(a) in two such products. The `source` half of b is changed by its own diagonal
// block alone, and contributes through the coupling to the `target` half.
template <class T, Space S>
struct TriangularHalves {
  struct Half {
    View<const T, S> a;
    View<T, S> b;
  };

  TriangularHalves(Side side, Uplo uplo, Op op, View<const T, S> a, View<T, S> b, Index half) {
    const TriangleHalves triangle(a, uplo, half);
    const auto parts = cut_at(b, side == Side::right, half);
    source = {triangle.diagonal[0], parts[0]};
    target = {triangle.diagonal[1], parts[1]};
    coupling = triangle.coupling;
    const bool acts_as_lower = (uplo == Uplo::lower) == (op == Op::none);
    if (acts_as_lower != (side == Side::left)) std::swap(source, target);
  }

  // Solves, through triangular(half, alpha) and add(alpha, beta), which sets the target to alpha
  // times the source's contribution plus beta times itself.
  template <class Triangular, class Add>
  void solve(T alpha, Triangular triangular, Add add) const {
    triangular(source, alpha);
    add(T(-1), alpha);
    triangular(target, T(1));
  }

  template <class Triangular, class Add>
  void multiply(T alpha, Triangular triangular, Add add) const {
    triangular(target, alpha);
    add(alpha, T(1));
    triangular(source, alpha);
  }

  Half source;
  Half target;
  View<const T, S> coupling;
};

}  // namespace lapwing::algorithms
