// Eigenvectors in LAPACK's storage: a real matrix's conjugate pair shares two columns, the real and
// the imaginary part of the vector whose eigenvalue has a positive imaginary part.
#pragma once

#include <span>
#include <vector>

#include "device/operations/eigenvectors.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// All those of a Schur form t, at any scale, multiplied by z unless it is empty. Reads only t's
// upper Hessenberg part, or its upper triangle if it is complex. z may be `vectors` itself.
template <class T>
void schur_eigenvectors(Stream& stream, Side side, DeviceInput<T> t, DeviceInput<T> z,
                        DeviceView<T> vectors);

// What each column holds, given the eigenvalues.
template <class T>
std::vector<op::VectorPart> vector_parts(std::span<const Complex<Real<T>>> values);

template <class T>
void normalize_eigenvectors(Stream& stream, op::VectorNorm norm,
                            const std::vector<op::VectorPart>& parts, DeviceView<T> vectors);

}  // namespace lapwing::algorithms
