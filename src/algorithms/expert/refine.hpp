// Iterative refinement in working precision, with LAPACK's error bounds (Arioli, Demmel and Duff,
// SIAM J. Matrix Anal. Appl. 10, 1989). All of these wait for the stream.
#pragma once

#include <vector>

#include "algorithms/expert/equilibrate.hpp"
#include "core/function_ref.hpp"
#include "core/options.hpp"

namespace lapwing::algorithms {

// b = inverse(op(A)) b
template <class T>
using Solver = FunctionRef<void(Op, DeviceView<T>)>;

// op(a) x = b. A symmetric or Hermitian matrix has both its triangles.
template <class T>
struct FactoredSystem {
  Op op;
  DeviceView<const T> a;
  Solver<T> solve;
  DeviceView<const T> b;
};

// ferr and berr.
template <class R>
struct ErrorBounds {
  std::vector<R> forward;
  std::vector<R> backward;
};

template <class T>
ErrorBounds<Real<T>> refine_with_bounds(Stream& stream, const FactoredSystem<T>& system,
                                        DeviceView<T> x);

// Solves an equilibrated system, refines, and undoes the scaling of its unknowns.
template <class T>
ErrorBounds<Real<T>> solve_with_bounds(Stream& stream, const FactoredSystem<T>& system,
                                       DeviceView<T> x, const LineScaling<Real<T>>& unknowns = {});

// lacn2's estimate of the 1-norm of the inverse. Infinite if a solution overflows.
template <class T>
Real<T> estimate_with_solver(Stream& stream, Index order, Solver<T> solve);

}  // namespace lapwing::algorithms
