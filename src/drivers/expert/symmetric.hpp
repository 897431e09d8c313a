// posvx, sysvx and hesvx, and their refining routines.
#pragma once

#include "algorithms/cholesky/cholesky.hpp"
#include "drivers/expert/results.hpp"
#include "drivers/indefinite/indefinite.hpp"

namespace lapwing::drivers {

template <class T>
Index posvx(Transaction& call, char fact, Uplo uplo, Operand<T> a, Operand<T> af, char* equed,
            Operand<Real<T>> s, Operand<T> b, BoundedSolution<T> solution, Operand<Real<T>> rcond) {
  Stream& stream = call.stream();
  const bool is_factored = fact == 'F';
  const Region triangle = Region::triangle(uplo);
  algorithms::LineScaling<Real<T>> scaling;
  if (is_factored) scaling = load_scaling(call, s);
  const DeviceView<T> matrix = load_whole<T>(call, op::Symmetry::hermitian, uplo, a);
  const DeviceView<T> given = call.load(b);
  const DeviceView<T> factor = is_factored ? call.load(af, triangle).view() : call.room_for(af);
  const DeviceView<T> x = call.output(solution.x);

  if (fact == 'E') scaling = algorithms::equilibrate_definite(stream, matrix);
  algorithms::scale_rows(stream, scaling, given);
  ExpertResults<T> results;
  if (!is_factored) {
    stream.submit(op::Copy<T>{matrix, factor, triangle});
    results.info = algorithms::potrf(stream, uplo, factor);
  }
  if (results.info == 0) {
    const auto solve = [&](Op, DeviceView<T> v) { algorithms::potrs(stream, uplo, factor, v); };
    results.norm = read_norm<T>(stream, '1', matrix);
    results.inverse_norm = cholesky_inverse_norm<T>(stream, uplo, factor);
    results.bounds =
        algorithms::solve_with_bounds<T>(stream, {Op::none, matrix, solve, given}, x, scaling);
  }

  if (!is_factored) {
    call.store(factor, af, triangle);
    if (scaling.is_applied) call.store(matrix, a, triangle);
    store_list(call, scaling.factors, s);
    *equed = scaling.is_applied ? 'Y' : 'N';
  }
  if (scaling.is_applied) call.store(given, b);
  return results.store(call, x, solution, rcond);
}

template <class T>
void porfs(Transaction& call, Uplo uplo, InputOperand<T> a, InputOperand<T> af, InputOperand<T> b,
           BoundedSolution<T> solution) {
  const auto matrix = load_whole<T>(call, op::Symmetry::hermitian, uplo, a);
  const auto factor = call.load(af, Region::triangle(uplo));
  const auto solve = [&](Op, DeviceView<T> v) {
    algorithms::potrs(call.stream(), uplo, factor, v);
  };
  solution.refine(call, {Op::none, matrix, solve, call.load(b)});
}

template <class T>
Index sysvx(Transaction& call, char fact, IndefiniteForm form, InputOperand<T> a, Operand<T> af,
            IntegerOperand ipiv, InputOperand<T> b, BoundedSolution<T> solution,
            Operand<Real<T>> rcond) {
  Stream& stream = call.stream();
  const bool is_factored = fact == 'F';
  const algorithms::BlockPivots pivots =
      is_factored ? load_block_pivots(call, form, ipiv) : algorithms::BlockPivots(stream, a.rows);
  const DeviceView<T> matrix = load_whole<T>(call, form.symmetry, form.uplo, a);
  const auto given = call.load(b);
  const DeviceView<T> x = call.output(solution.x);

  ExpertResults<T> results;
  const Scratch<T> made = is_factored ? Scratch<T>() : spare_copy<T>(stream, matrix);
  if (!is_factored) results.info = algorithms::sytrf(stream, form, made.view(), pivots);
  if (results.info == 0) {
    const Scratch<T> spare = spare_copy<T>(stream, made);
    const IndefiniteFactors<T> factors(
        stream, form, is_factored ? call.load_copy(af, form.region()).view() : spare.view(),
        pivots);
    const auto solve = [&](Op, DeviceView<T> v) { factors.solve(v); };
    results.norm = read_norm<T>(stream, '1', matrix);
    results.inverse_norm = indefinite_inverse_norm(stream, factors, a.rows);
    results.bounds = algorithms::solve_with_bounds<T>(stream, {Op::none, matrix, solve, given}, x);
  }

  if (!is_factored) {
    call.store(made, af, Region::triangle(form.uplo));
    store_block_pivots(call, form, pivots, ipiv);
  }
  return results.store(call, x, solution, rcond);
}

template <class T>
void syrfs(Transaction& call, IndefiniteForm form, InputOperand<T> a, InputOperand<T> af,
           IntegerOperand ipiv, InputOperand<T> b, BoundedSolution<T> solution) {
  const algorithms::BlockPivots pivots = load_block_pivots(call, form, ipiv);
  const auto matrix = load_whole<T>(call, form.symmetry, form.uplo, a);
  const IndefiniteFactors<T> factors(call.stream(), form, call.load_copy(af, form.region()),
                                     pivots);
  const auto solve = [&](Op, DeviceView<T> v) { factors.solve(v); };
  solution.refine(call, {Op::none, matrix, solve, call.load(b)});
}

}  // namespace lapwing::drivers
