// The vendor's product for each member of a batch (core/batch.hpp).
#pragma once

#include "device/operations/blas.hpp"

namespace lapwing::op {

// No matrix is empty.
template <class T>
struct GemmEach {
  Gemm<T> all;
  Index count;
};

using BatchGemmOperations = device::InAllPrecisions<GemmEach>;

}  // namespace lapwing::op
