// Cholesky factorization with complete pivoting, for a semidefinite matrix.
#pragma once

#include <vector>

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

struct PivotedCholesky {
  Index rank;
  std::vector<Index> order;  // Of the rows and columns, from 0.
};

// A negative tolerance stands for LAPACK's default. Only the first `rank` columns of L are defined,
// and the other triangle is overwritten. Waits for the stream.
template <class T>
PivotedCholesky pstrf(Stream& stream, Uplo uplo, DeviceView<T> a, Real<T> tolerance);

}  // namespace lapwing::algorithms
