// How the host splits eigenvalues from a Hessenberg-triangular pencil, in a window of it.
#pragma once

#include "algorithms/qz/equivalence.hpp"
#include "algorithms/schur/early_deflation.hpp"

namespace lapwing::algorithms {

// The CPU library's hgeqz, which leaves its standard form. Returns whether it converged. The
// eigenvalues may both be null, and q and z both empty.
template <class T>
bool small_qz(SmallPencil<T> pencil, Complex<Real<T>>* alpha, Real<T>* beta);

// As deflate_early. The window's b is triangular before and after. There is no shift for an
// eigenvalue beyond 1 / epsilon.
template <class T>
Deflated<T> deflate_pencil_early(SmallPencil<T> window, bool has_spike);

// Takes b(k, k) for zero, and moves that zero to the first row. The window has a row after k unless
// the unreduced block has none. With `is_at_top`, the infinite eigenvalue is then split off.
template <class T>
void raise_infinite_eigenvalue(SmallPencil<T> window, Index k, bool is_at_top);

}  // namespace lapwing::algorithms
