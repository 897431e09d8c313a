// Reduction of a pencil to Hessenberg-triangular form.
#pragma once

#include "algorithms/qz/equivalence.hpp"

namespace lapwing::algorithms {

// In both, the pencil is already triangular outside the rows and columns of the span.

// Makes b triangular.
template <class T>
void triangularize_b(Stream& stream, Range span, Equivalence<T> form);

// For a triangular b, with zeros below. If that is singular, infinite eigenvalues are split off at
// the end of the span. Throws CpuIsMoreAccurate if the method does not converge.
template <class T>
void gghrd(Stream& stream, Range span, Equivalence<T> form);

}  // namespace lapwing::algorithms
