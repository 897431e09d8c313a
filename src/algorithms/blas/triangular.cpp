#include "algorithms/blas/triangular.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <vector>

#include "algorithms/common/diagonal.hpp"
#include "algorithms/common/halves.hpp"
#include "core/range.hpp"
#include "core/tunable.hpp"
#include "device/emulation/plan.hpp"
#include "device/operations/elementwise.hpp"
#include "device/operations/strip.hpp"

namespace lapwing::algorithms {
namespace {

LAPWING_TUNABLE leaf_order{"triangular.block", 512};
LAPWING_TUNABLE smallest_emulated_half{"triangular.emulated.block", 128};
LAPWING_TUNABLE substitution_order{"substitution.block", op::largest_substitution};

// Halves a Trsm or a Trmm down to triangles of order `leaf`. No block is inverted, so a solve is as
// stable as trsm.
template <class T, template <class> class Operation, class RunLeaf>
void halve(Stream& stream, const Operation<T>& whole, Index leaf, const RunLeaf& run_leaf) {
  if (whole.a.rows <= leaf) return run_leaf(whole);
  const TriangularHalves<T, Space::device> halves(whole.side, whole.uplo, whole.op, whole.a,
                                                  whole.b, split_point(whole.a.rows, leaf));
  const auto triangular = [&](auto half, T alpha) {
    halve(stream, Operation<T>{whole.side, whole.uplo, whole.op, whole.diag, alpha, half.a, half.b},
          leaf, run_leaf);
  };
  const auto add = [&](T alpha, T beta) {
    const auto [source, target, coupling] = halves;
    stream.submit(whole.side == Side::left
                      ? op::Gemm<T>{whole.op, Op::none, alpha, coupling, source.b, beta, target.b}
                      : op::Gemm<T>{Op::none, whole.op, alpha, source.b, coupling, beta, target.b});
  };
  if constexpr (std::is_same_v<Operation<T>, op::Trsm<T>>) {
    halves.solve(whole.alpha, triangular, add);
  } else {
    halves.multiply(whole.alpha, triangular, add);
  }
}

template <class T, class RunLeaf>
void halve(Stream& stream, const op::Symm<T>& whole, Index leaf, const RunLeaf& run_leaf) {
  if (whole.a.rows <= leaf) return run_leaf(whole);
  const Index half = split_point(whole.a.rows, leaf);
  const bool is_left = whole.side == Side::left;
  const TriangleHalves a(whole.a, whole.uplo, half);
  const auto b = cut_at(whole.b, !is_left, half);
  const auto c = cut_at(whole.c, !is_left, half);
  const Op mirror = whole.symmetry == op::Symmetry::hermitian ? Op::adjoint : Op::transpose;
  for (const int k : {0, 1}) {
    halve(stream,
          op::Symm<T>{whole.symmetry, whole.side, whole.uplo, whole.alpha, a.diagonal[k], b[k],
                      whole.beta, c[k]},
          leaf, run_leaf);
    const bool is_below = (k == 1) == is_left;
    const Op op = is_below == (whole.uplo == Uplo::lower) ? Op::none : mirror;
    stream.submit(is_left
                      ? op::Gemm<T>{op, Op::none, whole.alpha, a.coupling, b[1 - k], T(1), c[k]}
                      : op::Gemm<T>{Op::none, op, whole.alpha, b[1 - k], a.coupling, T(1), c[k]});
  }
}

template <class T, template <class> class Operation>
void halve_while_emulated(Stream& stream, const Operation<T>& whole) {
  const Index count = whole.side == Side::left ? whole.b.cols : whole.b.rows;
  Index leaf = whole.a.rows;
  while (whole.alpha != T(0) && leaf > smallest_emulated_half() &&
         device::is_emulated<T>(stream.properties(), leaf / 2, count, leaf / 2)) {
    leaf = ceil_div(leaf, 2);
  }
  halve(stream, whole, leaf, [&](const auto& part) { stream.submit(part); });
}

template <class T>
bool is_subnormal(T x) {
  return x != T(0) && abs1(x) < safe_minimum<T>;
}

template <class T>
void solve_pivot_by_pivot(Stream& stream, const op::Trsm<T>& whole) {
  const std::vector<T> pivots = stream.read(diagonal_of(whole.a));
  const Scratch<T> scaled(stream, 1);
  halve(stream, whole, 1, [&](op::Trsm<T> leaf) {
    const T pivot = pivots[(leaf.a.data - whole.a.data) / (whole.a.ld + 1)];
    if (is_subnormal(pivot)) {
      const int exponent = -2 - std::ilogb(abs1(pivot));  // So b stays below the solution.
      stream.submit(op::Copy<T>{leaf.a, scaled});
      stream.submit(op::ScaleByPowerOfTwo<T>{scaled, exponent});
      stream.submit(op::ScaleByPowerOfTwo<T>{leaf.b, exponent});
      leaf.a = scaled;
    }
    stream.submit(leaf);
  });
}

}  // namespace

template <class T>
void trsm(Stream& stream, const op::Trsm<T>& whole) {
  halve_while_emulated(stream, whole);
}

template <class T>
void trmm(Stream& stream, const op::Trmm<T>& whole) {
  halve_while_emulated(stream, whole);
}

template <class T>
void symm(Stream& stream, const op::Symm<T>& whole) {
  halve_while_emulated(stream, whole);
}

template <class T>
void solve_triangular(Stream& stream, const op::Trsm<T>& whole) {
  halve(stream, whole, leaf_order(), [&](const auto& leaf) { stream.submit(leaf); });
}

template <class T>
void multiply_triangular(Stream& stream, const op::Trmm<T>& whole) {
  halve(stream, whole, leaf_order(), [&](const auto& leaf) { stream.submit(leaf); });
}

template <class T>
TriangularSolve<T>* solve_for_pivots(Stream& stream, Diag diag, DeviceInput<T> a,
                                     TriangularSolve<T>* usual) {
  if (diag == Diag::unit) return usual;
  // Read where it lies: a call whose factors are on their way home may take no more memory.
  const std::vector<T> pivots = stream.read(diagonal_of(a));
  return std::ranges::any_of(pivots, is_subnormal<T>) ? solve_pivot_by_pivot<T> : usual;
}

template <class T>
void guarded_trsm(Stream& stream, const op::Trsm<T>& whole) {
  solve_for_pivots<T>(stream, whole.diag, whole.a, trsm<T>)(stream, whole);
}

template <class T>
void substitute(Stream& stream, Side side, Diag diag, DeviceInput<T> l, DeviceView<T> b) {
  const Op op = side == Side::left ? Op::none : Op::adjoint;
  halve(stream, op::Trsm<T>{side, Uplo::lower, op, diag, T(1), l, b},
        min(substitution_order(), op::largest_substitution),
        [&](const auto& leaf) { stream.submit(op::Substitute<T>{side, diag, leaf.a, leaf.b}); });
}

LAPWING_INSTANTIATE(solve_triangular);
LAPWING_INSTANTIATE(multiply_triangular);
LAPWING_INSTANTIATE(trsm);
LAPWING_INSTANTIATE(trmm);
LAPWING_INSTANTIATE(symm);
LAPWING_INSTANTIATE(solve_for_pivots);
LAPWING_INSTANTIATE(guarded_trsm);
LAPWING_INSTANTIATE(substitute);

}  // namespace lapwing::algorithms
