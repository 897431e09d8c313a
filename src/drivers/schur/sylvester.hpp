// Sylvester equations in Schur form.
#pragma once

#include <vector>

#include "algorithms/schur/sylvester.hpp"
#include "staging/lists.hpp"
#include "staging/transaction.hpp"

namespace lapwing::drivers {

// Each list has one matrix for trsyl, and two for tgsyl.
template <class T>
Index sylvester(Transaction& call, Op op_a, Op op_b, Index sign,
                const std::vector<InputOperand<T>>& a, const std::vector<InputOperand<T>>& b,
                const std::vector<Operand<T>>& c, Operand<Real<T>> scale) {
  algorithms::SylvesterEquation<T> equation{op_a, op_b, static_cast<int>(sign)};
  for (std::size_t i = 0; i < c.size(); ++i) {
    const auto left = call.load(a[i], equation.region_of(i));
    const auto right = call.load(b[i], equation.region_of(i));
    const auto given = call.load(c[i]);
    equation.a.push_back(left);
    equation.b.push_back(right);
    equation.c.push_back(given);
    equation.largest_coefficient =
        max(equation.largest_coefficient, max(left.largest, right.largest));
    equation.largest_in_c = max(equation.largest_in_c, given.largest);
  }
  const auto outcome = algorithms::solve_sylvester(call.stream(), equation);
  for (std::size_t i = 0; i < c.size(); ++i) call.store(equation.c[i], c[i]);
  store_list(call, {outcome.scale}, scale);
  // Two 1 x 1 blocks have an unknown for each equation, and LAPACK's info counts those.
  return outcome.perturbed ? std::ssize(c) : 0;
}

}  // namespace lapwing::drivers
