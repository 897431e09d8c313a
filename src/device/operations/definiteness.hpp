// Finds where a blocked Cholesky factorization broke down, and completes it up to there.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// Sets position[0] to LAPACK's info. block_info[k] is Potrf's for the k-th diagonal block. Potrf
// can miss a NaN that overflow produced, so a diagonal entry that is not positive counts too.
template <class T>
struct FindIndefiniteMinor {
  DeviceView<const T> factor;
  DeviceView<const int> block_info;
  Index block_width;
  DeviceView<Index> position;
};

// If Potrf's info[0] is positive, computes that row of L up to the diagonal, as LAPACK leaves it.
// NaN marks its diagonal entry and spoils the next row, which is undefined, so that whoever goes on
// from these columns alone finds the failure too.
template <class T>
struct CompleteFailedRow {
  Uplo uplo;
  DeviceView<const T> original;
  DeviceView<const int> info;
  DeviceView<T> factor;
};

using DefinitenessOperations = device::InAllPrecisions<FindIndefiniteMinor, CompleteFailedRow>;

}  // namespace lapwing::op
