// The singular value decomposition A = U S V' of a matrix with no more columns than rows, whose
// largest entry is near 1. It cannot fail to converge.
#pragma once

#include "core/function_ref.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Destroys a. `room_for` is asked once for each wanted side, and late, when the largest workspace
// has been given back. U has from a.cols to a.rows columns, and V is square. See BidiagonalVectors
// for `largest_exact_block`.
template <class T>
void gesvd(Stream& stream, DeviceView<T> a, DeviceView<Real<T>> values, Index largest_exact_block,
           bool want_u, bool want_v, FunctionRef<DeviceView<T>(Side)> room_for);

// Solves min |op(A) x - b| with the least |x|, counting as zero the singular values up to `cutoff`
// times the largest, and returns the rank. b has a.rows rows, of which the first hold b on entry
// and x on return; any others hold the rotated residual. `right`, unless empty, receives op(A)'s
// right singular vectors. Destroys a.
template <class T>
Index solve_by_svd(Stream& stream, Op op, DeviceView<T> a, Real<T> cutoff, DeviceView<T> b,
                   DeviceView<Real<T>> values, DeviceView<T> right);

}  // namespace lapwing::algorithms
