// The pencils whose zeros matter. LAPACK reduces a sparse pencil by rotations of which many are
// mere exchanges, so its zeros stay exact, whereas a reflector leaves rounding errors in them. Only
// an ill-conditioned eigenvalue can tell the difference.
#pragma once

#include "algorithms/qz/schur_form.hpp"

namespace lapwing::algorithms {

// Whether the span has yet to be reduced, and at least half of some row or column is zero in both
// matrices. False if the settings keep every call on the GPU. Waits for the stream.
template <class T>
bool reduction_fills_zeros(Stream& stream, Range span, Equivalence<T> form);

// Throws CpuIsMoreAccurate for a Schur form with such an eigenvalue in the span.
template <class T>
void hand_over_if_ill_conditioned(Stream& stream, Range span, Equivalence<T> form,
                                  const PencilSpectrum<T>& values);

// The same for a Hessenberg-triangular pencil, of which it solves a copy.
template <class T>
void hand_over_if_reduced_form_is_ill_conditioned(Stream& stream, Range span, Equivalence<T> form);

}  // namespace lapwing::algorithms
