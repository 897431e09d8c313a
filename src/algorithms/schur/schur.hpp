// The Schur form: triangular, but for a 2 x 2 block for each conjugate pair of a real matrix.
#pragma once

#include "algorithms/schur/window.hpp"

namespace lapwing::algorithms {

// Takes a Hessenberg matrix, with zeros below it, to Schur form, by the same steps with or without
// z. Returns 0, or on failure to converge the number of rows that precede the finished ones.
template <class T>
Index hseqr(Stream& stream, Range span, Similarity<T> form);

// The same for a general matrix in t. Sets z, which is square or empty. `spare` is for orghr.
template <class T>
Index reduce_to_schur(Stream& stream, Range span, Similarity<T> form, DeviceView<T> spare = {});

}  // namespace lapwing::algorithms
