// Arithmetic that reads the same for symmetric and Hermitian matrices.
#pragma once

#include "device/operations/blas.hpp"
#include "kernel.hpp"

namespace lapwing::op {

// The entry across the diagonal.
template <class T>
LAPWING_KERNEL T mirrored(Symmetry symmetry, T x) {
  return symmetry == Symmetry::hermitian ? conj(x) : x;
}

template <class T>
LAPWING_KERNEL T on_diagonal(Symmetry symmetry, T x) {
  return symmetry == Symmetry::hermitian ? T(real(x)) : x;
}

// A block of D of order 2.
template <class T>
struct PivotBlock {
  Symmetry symmetry;
  T first;
  T below;
  T second;

  // Scales by the entry off the diagonal, which pivoting made large, so the determinant is near -1.
  LAPWING_KERNEL void solve(T& x, T& y) const {
    const T above = mirrored(symmetry, below);
    const T p = first / above;
    const T q = second / below;
    const T determinant = on_diagonal(symmetry, p * q - T(1));
    const T u = x / above;
    const T v = y / below;
    x = (q * u - v) / determinant;
    y = (p * v - u) / determinant;
  }
};

}  // namespace lapwing::op
