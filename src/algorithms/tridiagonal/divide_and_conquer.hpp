// Eigenvectors of a symmetric tridiagonal matrix by divide and conquer (Cuppen, Numer. Math. 36,
// 1981), with all the merges of one level done together.
#pragma once

#include "algorithms/grading/handover.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// What a solver owes to the structure of the caller's matrix.
struct Care {
  Care() = default;
  Care(const Grading& grading, Method method)
      : is_sloped(grading.fall > 6),
        largest_exact_block(algorithms::largest_exact_block(grading, method)) {}

  // Deflation then goes by each eigenvalue's own size, which costs time.
  bool is_sloped = false;
  // Blocks up to this order are handed over if their vectors end in tiny entries.
  Index largest_exact_block = 0;
};

// Needs three real n x n matrices of workspace, and cannot fail to converge.
template <class T>
Eigenpairs<T> divide_and_conquer(Stream& stream, Tridiagonal<Real<T>> t, Selection selection,
                                 VectorSpace<T> space, Care care = {});

}  // namespace lapwing::algorithms
