// Symmetric and Hermitian indefinite systems, in full and in packed storage.
#pragma once

#include "algorithms/expert/refine.hpp"
#include "algorithms/indefinite/indefinite.hpp"
#include "device/operations/elementwise.hpp"
#include "drivers/band/packed_operand.hpp"
#include "drivers/condition/condition.hpp"
#include "drivers/indefinite/block_pivots.hpp"

namespace lapwing::drivers {

using algorithms::IndefiniteFactors;
using algorithms::IndefiniteForm;

// The tables' words for the forms.
constexpr IndefiniteForm sy(char uplo) { return {op::Symmetry::symmetric, Uplo{uplo}}; }
constexpr IndefiniteForm he(char uplo) { return {op::Symmetry::hermitian, Uplo{uplo}}; }
constexpr IndefiniteForm rook(IndefiniteForm form) {
  return {form.symmetry, form.uplo, op::Pivoting::rook};
}

// For factors that are yet to be stored.
template <class T>
Scratch<T> spare_copy(Stream& stream, DeviceInput<T> factors) {
  Scratch<T> copy(stream, factors.rows, factors.cols);
  stream.submit(op::Copy<T>{factors, copy});
  return copy;
}

// store() writes the factors that this leaves in `a`. An e asks for sytrf_rk's storage.
template <class T>
Index factor_and_solve(Transaction& call, IndefiniteForm form, DeviceView<T> a,
                       FunctionRef<void()> store, Operand<T> e, IntegerOperand ipiv, Operand<T> b) {
  Stream& stream = call.stream();
  const auto x = call.load(b);
  const auto off_diagonal = call.output(e);
  const algorithms::BlockPivots pivots(stream, a.rows);

  const Index info = algorithms::sytrf(stream, form, a, pivots);
  const bool solves = info == 0 && !b.empty();
  if (!e.empty()) {
    const IndefiniteFactors<T> factors(stream, form, a, pivots);
    if (solves) factors.solve(x);
    factors.store_as_rk(off_diagonal);
  } else if (solves) {
    IndefiniteFactors<T>(stream, form, spare_copy<T>(stream, a), pivots).solve(x);
  }

  store();
  call.store(off_diagonal, e);
  store_block_pivots(call, form, pivots, ipiv);
  if (solves) call.store(x, b);
  return info;
}

template <class T>
Index sysv(Transaction& call, IndefiniteForm form, Operand<T> a, Operand<T> e, IntegerOperand ipiv,
           Operand<T> b) {
  const auto factors = call.load_copy(a, form.region());
  const auto store = [&] { call.store(factors, a, Region::triangle(form.uplo)); };
  return factor_and_solve<T>(call, form, factors, store, e, ipiv, b);
}

template <class T>
Index spsv(Transaction& call, IndefiniteForm form, Operand<T> ap, IntegerOperand ipiv,
           Operand<T> b) {
  const PackedOperand a(call, form.symmetry, form.uplo, ipiv.size, ap);
  return factor_and_solve<T>(call, form, a.matrix(), [&] { a.store(a.matrix()); }, {}, ipiv, b);
}

// Entries of e outside the blocks of order 2 are not referenced, so it cannot be screened.
template <class T>
void solve_with_factors(Transaction& call, IndefiniteForm form, DeviceView<T> factors,
                        InputOperand<T> e, IntegerOperand ipiv, Operand<T> b) {
  const algorithms::BlockPivots pivots = load_block_pivots(call, form, ipiv);
  const auto off_diagonal = call.load_unscreened(e);
  const auto x = call.load(b);
  IndefiniteFactors<T>(call.stream(), form, factors, pivots, off_diagonal).solve(x);
  call.store(x, b);
}

template <class T>
void sytrs(Transaction& call, IndefiniteForm form, InputOperand<T> a, InputOperand<T> e,
           IntegerOperand ipiv, Operand<T> b) {
  solve_with_factors<T>(call, form, call.load_copy(a, form.region()), e, ipiv, b);
}

template <class T>
void sptrs(Transaction& call, IndefiniteForm form, InputOperand<T> ap, IntegerOperand ipiv,
           Operand<T> b) {
  const PackedOperand a(call, form.symmetry, form.uplo, ipiv.size, ap);
  solve_with_factors<T>(call, form, a.matrix(), {}, ipiv, b);
}

template <class T>
Index invert_indefinite(Transaction& call, IndefiniteForm form, DeviceView<T> a,
                        IntegerOperand ipiv) {
  const algorithms::BlockPivots pivots = load_block_pivots(call, form, ipiv);
  const IndefiniteFactors<T> factors(call.stream(), form, a, pivots);
  const Index info = factors.singularity();
  if (info == 0) factors.invert();
  return info;
}

template <class T>
Index sytri(Transaction& call, IndefiniteForm form, Operand<T> a, IntegerOperand ipiv) {
  const auto inverse = call.load_copy(a, form.region());
  const Index info = invert_indefinite<T>(call, form, inverse, ipiv);
  if (info == 0) call.store(inverse, a, Region::triangle(form.uplo));
  return info;
}

template <class T>
Index sptri(Transaction& call, IndefiniteForm form, Operand<T> ap, IntegerOperand ipiv) {
  const PackedOperand a(call, form.symmetry, form.uplo, ipiv.size, ap);
  const Index info = invert_indefinite<T>(call, form, a.matrix(), ipiv);
  if (info == 0) a.store(a.matrix());
  return info;
}

// The estimate of the 1-norm, or 0 for a singular matrix.
template <class T>
Real<T> indefinite_inverse_norm(Stream& stream, const IndefiniteFactors<T>& factors, Index order) {
  if (factors.singularity() > 0) return 0;
  return algorithms::estimate_with_solver<T>(stream, order,
                                             [&](Op, DeviceView<T> x) { factors.solve(x); });
}

template <class T>
void sycon(Transaction& call, IndefiniteForm form, InputOperand<T> a, IntegerOperand ipiv,
           Real<T> anorm, Operand<Real<T>> rcond) {
  const algorithms::BlockPivots pivots = load_block_pivots(call, form, ipiv);
  const IndefiniteFactors<T> factors(call.stream(), form, call.load_copy(a, form.region()), pivots);
  store_reciprocal_condition(call, anorm, indefinite_inverse_norm(call.stream(), factors, a.rows),
                             rcond);
}

}  // namespace lapwing::drivers
