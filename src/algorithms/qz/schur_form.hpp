// The generalized Schur form of a pencil.
#pragma once

#include <vector>

#include "algorithms/qz/equivalence.hpp"

namespace lapwing::algorithms {

// The eigenvalues are alpha / beta, and no beta is negative.
template <class T>
struct PencilSpectrum {
  // LAPACK's. After a failure to converge, only the values from this position on are defined.
  Index info = 0;
  std::vector<Complex<Real<T>>> alpha;
  std::vector<Real<T>> beta;

  void undo(const PencilScaling<T>& scaling) {
    for (auto& value : alpha) value = times_power_of_two(value, -scaling.a_exponent());
    for (auto& value : beta) value = times_power_of_two(value, -scaling.b_exponent());
  }
};

// Brings each diagonal block of a Schur form to LAPACK's standard form, and finds its eigenvalues.
// The rows outside the span count as triangular. Within it, a diagonal entry of b up to
// `negligible` becomes zero.
template <class T>
PencilSpectrum<T> standardize_blocks(Stream& stream, Range span, Equivalence<T> form,
                                     Real<T> negligible = 0);

// In both, the pencil is already triangular outside the rows and columns of the span.

// For a Hessenberg a and a triangular b, with zeros below them.
template <class T>
PencilSpectrum<T> hgeqz(Stream& stream, Range span, Equivalence<T> form);

// For any pencil. q and z are overwritten.
template <class T>
PencilSpectrum<T> reduce_to_generalized_schur(Stream& stream, Range span, Equivalence<T> form);

}  // namespace lapwing::algorithms
