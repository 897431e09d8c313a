// The eigenpairs of a Hermitian band matrix that has been chased to tridiagonal form.
#pragma once

#include "algorithms/tridiagonal/divide_and_conquer.hpp"
#include "device/operations/sweep_reflectors.hpp"

namespace lapwing::algorithms {

// As divide_and_conquer, with the chase undone on the vectors.
template <class T>
Eigenpairs<T> band_eigenpairs(Stream& stream, const Tridiagonal<Real<T>>& t,
                              op::SweepReflectors<T> reflectors, Selection selection,
                              VectorSpace<T> space, Care care);

}  // namespace lapwing::algorithms
