// gels: least-squares and minimum-norm solutions for a matrix of full rank. Both functions leave
// the factors in `a`, and return LAPACK's info.
#pragma once

#include "algorithms/common/block_mover.hpp"
#include "core/options.hpp"

namespace lapwing::algorithms {

// The common case, a tall matrix that needs no scaling. x holds B, and then the solution.
template <class T>
Index solve_overdetermined(Stream& stream, BlockMover& mover, DeviceView<T> a, DeviceView<T> tau,
                           DeviceView<T> x);

// Every case but a zero matrix, given the largest entries. x has rows for B and for the solution.
template <class T>
Index gels(Stream& stream, Op op, DeviceView<T> a, Real<T> largest_in_a, DeviceView<T> b,
           Real<T> largest_in_b, DeviceView<T> x);

}  // namespace lapwing::algorithms
