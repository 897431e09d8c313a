// Threads for a run of long, strided copies.
//
// NumPy turns a matrix to column-major order with one BLAS copy for each column, and back again
// afterwards. Every entry of such a copy lies on a page of its own, so on one thread they take
// several times as long as the GPU takes for the LAPACK call between them.
#pragma once

#include "core/function_ref.hpp"
#include "core/range.hpp"

namespace lapwing::api {

// Runs `whole`, or else `part` on several threads, for ranges that make up [0, count). Neither may
// throw. Threads are started once a run of copies has lasted long enough to pay for them, are kept
// only while they prove faster, and end within a millisecond of the run.
void copy_alone_or_shared(Index count, FunctionRef<void()> whole, FunctionRef<void(Range)> part);

}  // namespace lapwing::api
