// LAPACK's routines for each member of a batch (core/batch.hpp). Each waits for the stream, and
// returns the members' infos. One that holds NaN or Inf is left as it was.
#pragma once

#include <vector>

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// gesv, or getrf if b is empty. Each member has a column of pivots, which count from 0, and are
// undefined if it is not finite.
template <class T>
std::vector<Index> gesv_each(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots,
                             DeviceView<T> b);

// posv, or potrf if b is empty.
template <class T>
std::vector<Index> posv_each(Stream& stream, Index count, Uplo uplo, DeviceView<T> a,
                             DeviceView<T> b);

struct BatchSpectra {
  std::vector<Index> infos;
  Index solved_on_cpu = 0;  // How many members the CPU library solved again.
};

// In the next two each member has a column of values, and the vectors are empty if not wanted. Both
// may throw CpuIsMoreAccurate.

// A member that is not finite gets NaN for its values, and itself for its vectors.
template <class T>
BatchSpectra syevd_each(Stream& stream, Uplo uplo, DeviceInput<T> a, DeviceView<Real<T>> values,
                        DeviceView<T> vectors);

// A member that is not finite gets NaN for all its results.
template <class T>
BatchSpectra gesdd_each(Stream& stream, DeviceInput<T> a, DeviceView<Real<T>> values,
                        DeviceView<T> u, DeviceView<T> vt);

}  // namespace lapwing::algorithms
