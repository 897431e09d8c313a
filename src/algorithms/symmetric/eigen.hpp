// The Hermitian eigensolver behind syev, syevd, syevr, syevx and their generalized forms.
#pragma once

#include "algorithms/grading/handover.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// A finite Hermitian matrix with a real diagonal, all of whose storage may be overwritten.
template <class T>
struct Hermitian {
  Uplo uplo;
  DeviceView<T> a;
  Real<T> largest;  // Its largest real or imaginary part, in magnitude.

  // Fills the other triangle, scales clear of overflow and underflow, and returns the power of two.
  int complete_and_make_safe(Stream& stream) const;
};

// Like that function, both may throw CpuIsMoreAccurate. Neither does so after asking for space.

template <class T>
std::vector<Real<T>> eigenvalues(Stream& stream, Hermitian<T> matrix, Selection selection);

template <class T>
Eigenpairs<T> eigenpairs(Stream& stream, Hermitian<T> matrix, Selection selection, Method method,
                         VectorSpace<T> space);

}  // namespace lapwing::algorithms
