// The Hermitian eigensolver behind syev and its relatives, in full, packed and band storage.
#pragma once

#include "algorithms/common/vector_strips.hpp"
#include "algorithms/grading/handover.hpp"
#include "algorithms/tridiagonal/eigenproblem.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

struct PreparedHermitian {
  Grading grading;
  int exponent;  // The power of two by which it was scaled.
};

// A finite Hermitian matrix with a real diagonal, all of whose storage may be overwritten.
template <class T>
struct Hermitian {
  Uplo uplo;
  DeviceView<T> a;
  Real<T> largest;  // Its largest real or imaginary part, in magnitude.
  // Then `a` is valid only within the intermediate bandwidth, and its other triangle is filled.
  bool is_band = false;

  // The same matrix, to be reduced from its first column.
  Hermitian as_lower(Stream& stream) const;
  // Fills the other triangle, and scales clear of overflow and underflow.
  PreparedHermitian complete_and_make_safe(Stream& stream) const;
};

// Like that function, both may throw CpuIsMoreAccurate. Neither does so after asking for space.

template <class T>
std::vector<Real<T>> eigenvalues(Stream& stream, Hermitian<T> matrix, Selection selection);

// `q`, unless empty, receives a unitary matrix that reduces the given one to tridiagonal form.
template <class T>
Eigenpairs<T> eigenpairs(Stream& stream, Hermitian<T> matrix, Selection selection, Method method,
                         VectorSpace<T> space, FinishedVectors<T> finished, DeviceView<T> q = {});

}  // namespace lapwing::algorithms
