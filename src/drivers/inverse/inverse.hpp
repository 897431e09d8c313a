// trtri, trtrs, lauum, potri and getri. A zero on the diagonal is reported before anything changes.
#pragma once

#include "algorithms/blas/triangular.hpp"
#include "algorithms/common/inspect.hpp"
#include "algorithms/inverse/inverse.hpp"
#include "staging/pivots.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

template <class T>
Index singularity(Transaction& call, DeviceInput<T> triangle, Diag diag = Diag::stored) {
  return diag == Diag::unit ? 0 : algorithms::first_zero_on_diagonal(call.stream(), triangle);
}

template <class T>
Index trtri(Transaction& call, Uplo uplo, Diag diag, Operand<T> a) {
  const Region region = Region::triangle(uplo, diag);
  const auto triangle = call.load(a, region);
  if (const Index info = singularity<T>(call, triangle, diag)) return info;
  algorithms::trtri(call.stream(), uplo, diag, triangle);
  call.store(triangle, a, region);
  return 0;
}

template <class T>
Index trtrs(Transaction& call, Uplo uplo, Op op, Diag diag, InputOperand<T> a, Operand<T> b) {
  const auto triangle = call.load(a, Region::triangle(uplo, diag));
  if (const Index info = singularity<T>(call, triangle, diag)) return info;
  const auto x = call.load(b);
  const auto solve = algorithms::solve_for_pivots<T>(call.stream(), diag, triangle,
                                                     algorithms::solve_triangular<T>);
  solve(call.stream(), {Side::left, uplo, op, diag, T(1), triangle, x});
  call.store(x, b);
  return 0;
}

template <class T>
Index lauum(Transaction& call, Uplo uplo, Operand<T> a) {
  const auto triangle = call.load(a, Region::triangle(uplo));
  algorithms::lauum(call.stream(), uplo, triangle);
  call.store(triangle, a, Region::triangle(uplo));
  return 0;
}

template <class T>
Index potri(Transaction& call, Uplo uplo, Operand<T> a) {
  const auto factor = call.load(a, Region::triangle(uplo));
  if (const Index info = algorithms::invert_from_factor(call.stream(), uplo, factor)) return info;
  call.store(factor, a, Region::triangle(uplo));
  return 0;
}

template <class T>
Index getri(Transaction& call, Operand<T> a, IntegerOperand ipiv) {
  const Scratch<Index> pivots = load_pivots(call, ipiv, a.rows);
  const auto factors = call.load(a);
  if (const Index info = singularity<T>(call, factors)) return info;
  algorithms::getri(call.stream(), factors, pivots);
  call.store(factors, a);
  return 0;
}

}  // namespace lapwing::drivers
