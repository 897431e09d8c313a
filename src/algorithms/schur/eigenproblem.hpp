// The eigenproblem and the Schur factorization of a general matrix, from end to end.
#pragma once

#include <vector>

#include "algorithms/schur/balance.hpp"
#include "algorithms/schur/window.hpp"
#include "core/function_ref.hpp"

namespace lapwing::algorithms {

// Which reciprocal condition numbers to estimate. The CPU library does that, from the Schur form.
enum class Sense : char { none = 'N', values = 'E', vectors = 'V', both = 'B' };

template <class T>
struct Spectrum {
  // LAPACK's. After a failure to converge, only the values from this position on are defined.
  Index info = 0;
  std::vector<Complex<Real<T>>> values;
  std::vector<Real<T>> value_conditions;
  std::vector<Real<T>> vector_conditions;
};

template <class T>
struct BalancedSpectrum : Spectrum<T> {
  Range span{};
  std::vector<Real<T>> balancing;
  Real<T> one_norm = 0;  // Of the balanced matrix.
};

template <class T>
struct SortedSpectrum : Spectrum<T> {
  Index chosen = 0;
};

// In all three, `largest` is the matrix's largest entry, and vectors that are not wanted are empty.

// Destroys a.
template <class T>
Spectrum<T> geev(Stream& stream, DeviceView<T> a, Real<T> largest, DeviceView<T> left,
                 DeviceView<T> right);

// Leaves the balanced matrix's Schur form in a.
template <class T>
BalancedSpectrum<T> geevx(Stream& stream, BalanceJob job, Sense sense, DeviceView<T> a,
                          Real<T> largest, DeviceView<T> left, DeviceView<T> right);

// The eigenvalues that `select` chooses come first, with their conjugates. It may be null.
template <class T>
SortedSpectrum<T> geesx(Stream& stream, const FunctionRef<bool(Complex<Real<T>>)>* select,
                        Sense sense, Similarity<T> form, Real<T> largest);

// Moves to the top of a Schur form each eigenvalue whose entry is not zero, and its conjugate. info
// is 1 if two blocks were too close to exchange, which leaves a valid Schur form.
template <class T>
SortedSpectrum<T> trsen(Stream& stream, Sense sense, Similarity<T> form,
                        const std::vector<Index>& selected);

}  // namespace lapwing::algorithms
