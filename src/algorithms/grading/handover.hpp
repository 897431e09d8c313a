// The inputs for which LAPACK's own method is the more accurate. Most functions here throw
// CpuIsMoreAccurate for one kind, and must be called before anything is written.
#pragma once

#include <cmath>
#include <vector>

#include "algorithms/grading/grading.hpp"
#include "core/range.hpp"

namespace lapwing::algorithms {

// How the routine that was named finds vectors. Divide and conquer, which is all that the GPU has,
// is accurate relative to a block's norm. QR iteration, inverse iteration and MRRR can do better.
// The routines in two stages find none, and reduce either triangle from its first column.
enum class Method : char { iteration, divide_and_conquer, two_stages };

// The largest block that the method solves by iteration, in effect: LAPACK iterates on parts of up
// to 25 rows, and one merge loses little.
constexpr Index largest_iterated_block(Method method) {
  return method == Method::iteration ? Grading::no_block - 1 : 50;
}

// The largest block whose vectors the method gives entry by entry: a reduction would mix them.
constexpr Index largest_exact_block(const Grading& grading, Method method) {
  return grading.is_narrow ? largest_iterated_block(method) : 0;
}

// False if the settings keep every call on the GPU.
bool may_hand_over();
// Throws, unless they do. The cause is a literal, for the log.
void hand_over_if(bool condition, const char* cause);

// Below this, the first or last entry of a vector is faint. One that fills its block, as a sine
// wave does, ends at order^-1.5 or more.
template <class R>
R faint_end(Index order) {
  const auto size = static_cast<R>(order);
  return max(1 / (256 * size * std::sqrt(size)), epsilon<R>);
}

// Whether a matrix spans so many bits that squares of its small entries, or their rounding errors,
// would underflow.
template <class R>
bool squares_underflow(int bits);

// For such a matrix. LAPACK rescales as it goes.
template <class R>
void hand_over_if_squares_underflow(int bits);
// The same for the entries themselves, once the largest is scaled to 1.
template <class R>
void hand_over_if_entries_underflow(int bits);
// The same for any row or column of a matrix, in any order. Waits for the stream.
template <class T>
void hand_over_if_lines_underflow(Stream& stream, DeviceInput<T> a) {
  hand_over_if_entries_underflow<Real<T>>(measure_grading<T>(stream, a).line_spread);
}

// For vectors of a graded matrix. On a vast range even LAPACK's divide and conquer does better.
void hand_over_if_graded(const Grading& grading, Method method);
// The same for singular vectors, whose blocks the GPU does not scale apart.
void hand_over_if_graded_or_uneven(const Grading& grading, Method method);
// For a reduction, or values alone. Of a vast range in no order, LAPACK's can save more.
void hand_over_if_scales_are_mixed(const Grading& grading);
// For those rows and columns of a nonsymmetric problem, whose small eigenvalues a sweep with many
// shifts can blur. Waits for the stream.
template <class T>
void hand_over_graded_schur_form(Stream& stream, DeviceInput<T> a, Range span) {
  const Grading grading =
      measure_grading<T>(stream, a.block(span.first, span.first, span.count(), span.count()));
  hand_over_if_squares_underflow<Real<T>>(grading.depth);
  hand_over_if_graded(grading, Method::iteration);
}

// For a tridiagonal or bidiagonal matrix whose vectors, in those columns, start or end with tiny
// entries. Iteration finds these to their own accuracy, and their squares are the weights of
// Gaussian quadrature (Golub and Welsch, Math. Comp. 23, 1969). Blocks above the given order are
// not examined. Waits for the stream.
template <class R>
void hand_over_if_ends_are_faint(Stream& stream, DeviceInput<R> vectors, DeviceInput<Index> columns,
                                 const std::vector<Range>& blocks, Index largest_block);

}  // namespace lapwing::algorithms
