// Eigenvalues of a symmetric tridiagonal matrix by bisection, each found independently.
#pragma once

#include <vector>

#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Negligible off-diagonal entries split the matrix into blocks, by the rule of LAPACK's stebz.
template <class R>
struct BlockedSpectrum {
  std::vector<R> values;          // Ascending.
  std::vector<Index> blocks;      // Each value's block, from 0.
  std::vector<Index> block_ends;  // The row after each block.
};

// Each value is found to the absolute tolerance, or to its own rounding error if that is larger.
template <class R>
BlockedSpectrum<R> bisect(Stream& stream, Tridiagonal<R> t, Selection selection, R tolerance = 0);

}  // namespace lapwing::algorithms
