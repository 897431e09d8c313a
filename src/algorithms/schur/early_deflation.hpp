// Aggressive early deflation (Braman, Byers and Mathias, SIAM J. Matrix Anal. Appl. 23, 2002), on
// the host.
#pragma once

#include <vector>

#include "core/view.hpp"

namespace lapwing::algorithms {

template <class T>
using Shifts = std::vector<Complex<Real<T>>>;

template <class T>
struct Deflated {
  Index rows = 0;
  Shifts<T> shifts;  // The window's other eigenvalues.
};

// t holds the last rows and columns of an unreduced block, and q the identity. With `has_spike`,
// the first of them is outside the window, and its row of t is left undefined. If any rows deflate,
// t becomes q' t q, which is Hessenberg and ends with those rows in Schur form.
template <class T>
Deflated<T> deflate_early(HostView<T> t, HostView<T> q, bool has_spike);

}  // namespace lapwing::algorithms
