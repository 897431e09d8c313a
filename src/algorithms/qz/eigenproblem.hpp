// The eigenproblem and the Schur factorization of a pencil, from end to end.
#pragma once

#include <array>
#include <vector>

#include "algorithms/qz/schur_form.hpp"
#include "algorithms/schur/eigenproblem.hpp"

namespace lapwing::algorithms {

template <class T>
struct BalancedPencilSpectrum : PencilSpectrum<T> {
  Range span{};
  std::vector<Real<T>> left_balancing;
  std::vector<Real<T>> right_balancing;
  std::array<Real<T>, 2> one_norms{};  // Of the balanced matrices.
  std::vector<Real<T>> value_conditions;
  std::vector<Real<T>> vector_conditions;
};

template <class T>
struct SortedPencilSpectrum : PencilSpectrum<T> {
  Index chosen = 0;
  // tgsen's estimates: the reciprocal norms of the two projections, and the two separations.
  std::vector<Real<T>> projections = {0, 0};
  std::vector<Real<T>> separations = {0, 0};
};

// The largest entries of a and of b.
template <class T>
using PencilSizes = std::array<Real<T>, 2>;

// Leaves the balanced pencil's Schur form in a and b, and eigenvectors in q and z.
template <class T>
BalancedPencilSpectrum<T> ggevx(Stream& stream, BalanceJob job, Sense sense, Equivalence<T> form,
                                PencilSizes<T> largest);

template <class T>
using PencilSelection = FunctionRef<bool(Complex<Real<T>>, Real<T>)>;

// The eigenvalues that `select` chooses come first, with their conjugates. It may be null.
// `estimates` is tgsen's ijob.
template <class T>
SortedPencilSpectrum<T> ggesx(Stream& stream, const PencilSelection<T>* select, int estimates,
                              Equivalence<T> form, PencilSizes<T> largest);

// Moves to the top of a Schur form each eigenvalue whose entry is not zero, and its conjugate. info
// is 1 if two blocks were too close to exchange, which leaves a valid Schur form.
template <class T>
SortedPencilSpectrum<T> tgsen(Stream& stream, int estimates, Equivalence<T> form,
                              const std::vector<Index>& selected);

// Keeps a decomposition of the pencil clear of overflow and underflow.
template <class T>
PencilScaling<T> scale_safely(Stream& stream, Equivalence<T> form, PencilSizes<T> largest);
// Condition numbers and separations change with that scaling. LAPACK returns those of the scaled
// pencil too, but scales it no further than it must.
template <class T>
void hand_over_estimates_if_scaled(const PencilScaling<T>& scaling);

}  // namespace lapwing::algorithms
