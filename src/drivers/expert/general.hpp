// gesvx and gerfs.
#pragma once

#include "algorithms/lu/lu.hpp"
#include "drivers/expert/results.hpp"
#include "staging/pivots.hpp"

namespace lapwing::drivers {

// Of the first columns.
template <class T>
Real<T> reciprocal_growth(Stream& stream, DeviceInput<T> a, DeviceInput<T> factors, Index cols) {
  const Real<T> of_u = read_norm<T>(stream, 'M', factors.col_range(0, cols), Region::upper());
  return of_u == 0 ? 1 : read_norm<T>(stream, 'M', a.col_range(0, cols)) / of_u;
}

template <class T>
Index gesvx(Transaction& call, char fact, Op op, Operand<T> a, Operand<T> af, IntegerOperand ipiv,
            char* equed, Operand<Real<T>> r, Operand<Real<T>> c, Operand<T> b,
            BoundedSolution<T> solution, Operand<Real<T>> rcond, Operand<Real<T>> growth) {
  Stream& stream = call.stream();
  const bool is_factored = fact == 'F';
  algorithms::Equilibration<Real<T>> scaling;
  if (is_factored) scaling = {load_scaling(call, r), load_scaling(call, c)};
  const Scratch<Index> pivots =
      is_factored ? load_pivots(call, ipiv, a.rows) : Scratch<Index>(stream, a.rows);
  const DeviceView<T> matrix = call.load(a);
  const DeviceView<T> given = call.load(b);
  const DeviceView<T> factors = is_factored ? call.load(af).view() : call.output(af);
  const DeviceView<T> x = call.output(solution.x);

  if (fact == 'E') scaling = algorithms::equilibrate_general(stream, matrix);
  const auto& equations = op == Op::none ? scaling.rows : scaling.cols;
  const auto& unknowns = op == Op::none ? scaling.cols : scaling.rows;
  algorithms::scale_rows(stream, equations, given);
  ExpertResults<T> results;
  if (!is_factored) {
    stream.submit(op::Copy<T>{matrix, factors});
    results.info = algorithms::getrf(stream, factors, pivots);
  }
  const Real<T> reciprocal =
      reciprocal_growth<T>(stream, matrix, factors, results.info > 0 ? results.info : a.cols);
  if (results.info == 0) {
    const char norm = op == Op::none ? '1' : 'I';
    const auto solve = [&](Op how, DeviceView<T> v) {
      algorithms::getrs(stream, how, factors, pivots, v);
    };
    results.norm = read_norm<T>(stream, norm, matrix);
    results.inverse_norm = lu_inverse_norm<T>(stream, norm, factors).estimate;
    results.bounds =
        algorithms::solve_with_bounds<T>(stream, {op, matrix, solve, given}, x, unknowns);
  }

  const char letter = "NRCB"[(scaling.rows.is_applied ? 1 : 0) + (scaling.cols.is_applied ? 2 : 0)];
  if (!is_factored) {
    call.store(factors, af);
    store_pivots(call, pivots, ipiv);
    if (letter != 'N') call.store(matrix, a);
    store_list(call, scaling.rows.factors, r);
    store_list(call, scaling.cols.factors, c);
    *equed = letter;
  }
  if (equations.is_applied) call.store(given, b);
  store_list(call, {reciprocal}, growth);
  return results.store(call, x, solution, rcond);
}

template <class T>
void gerfs(Transaction& call, Op op, InputOperand<T> a, InputOperand<T> af, IntegerOperand ipiv,
           InputOperand<T> b, BoundedSolution<T> solution) {
  const Scratch<Index> pivots = load_pivots(call, ipiv, a.rows);
  const auto factors = call.load(af);
  const auto solve = [&](Op how, DeviceView<T> v) {
    algorithms::getrs(call.stream(), how, factors, pivots, v);
  };
  solution.refine(call, {op, call.load(a), solve, call.load(b)});
}

}  // namespace lapwing::drivers
