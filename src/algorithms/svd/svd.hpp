// The singular value decomposition A = U S V' of a matrix with no more columns than rows, whose
// largest entry is near 1. It cannot fail to converge.
#pragma once

#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "core/function_ref.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Destroys a, finds all the values, and returns the ranks of the selected ones, counted from the
// largest. `room_for` is asked for that many vectors, once for each wanted side, and late, when the
// largest workspace has been given back. If all are selected, U may have up to a.rows columns. See
// BidiagonalVectors for `largest_exact_block`. `finished` is a FinishedVectors for both sides.
template <class T>
Ranks gesvd(Stream& stream, DeviceView<T> a, DeviceView<Real<T>> values, Selection selection,
            Index largest_exact_block, bool want_u, bool want_v,
            FunctionRef<DeviceView<T>(Side, Index)> room_for,
            FunctionRef<void(Side, DeviceView<T>, Index)> finished);

// Solves min |op(A) x - b| with the least |x|, counting as zero the singular values up to `cutoff`
// times the largest, and returns the rank. b has a.rows rows, of which the first hold b on entry
// and x on return; any others hold the rotated residual. `right`, unless empty, receives op(A)'s
// right singular vectors. Destroys a.
template <class T>
Index solve_by_svd(Stream& stream, Op op, DeviceView<T> a, Real<T> cutoff, DeviceView<T> b,
                   DeviceView<Real<T>> values, DeviceView<T> right);

}  // namespace lapwing::algorithms
