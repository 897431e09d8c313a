// Eigenvectors of a general matrix: from its Schur form, and back through its balancing.
//
// A real Schur form is first rotated to a complex triangular one. Left eigenvectors are the right
// ones of the matrix mirrored in its antidiagonal. So one back substitution serves all the cases.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// The upper triangle of that complex matrix, times 2^exponent.
template <class T>
struct TriangularizeSchur {
  Side side;
  int exponent;
  DeviceView<const T> t;
  DeviceView<Complex<Real<T>>> triangle;
};

// Solves the rows [first, end) of every eigenvector in x that reaches them. The rows above hold
// what is left of the right-hand sides. A vector that grows large is scaled down, all of it.
template <class C>
struct SolveEigenvectorRows {
  Index first;
  Index end;
  DeviceView<const C> triangle;
  DeviceView<C> x;
};

// Undoes the rotation and the mirroring. A real matrix's complex eigenvector takes two columns.
template <class T>
struct RecoverSchurVectors {
  Side side;
  DeviceView<const T> t;
  DeviceView<const Complex<Real<T>>> x;
  DeviceView<T> vectors;
};

// What a column of a real matrix's eigenvectors holds.
enum class VectorPart : int { whole, real, imaginary };

// geev's norm is Euclidean, with the largest entry real. trevc's is the largest |re| + |im|.
enum class VectorNorm : char { euclidean, largest };

// Scales each eigenvector to norm 1.
template <class T>
struct NormalizeEigenvectors {
  VectorNorm norm;
  DeviceView<const VectorPart> parts;
  DeviceView<T> vectors;
};

// For one index of a square matrix.
struct LineNorms {
  double column_sum;  // Of magnitudes.
  double diagonal_square;
  double column_squares;  // These leave out the diagonal.
  double row_squares;
};

template <class T>
struct MeasureLines {
  DeviceView<const T> a;
  DeviceView<LineNorms> norms;
};

// Row i of the target is factors[i] times row order[i] of the source.
template <class T>
struct GatherScaledRows {
  DeviceView<const T> source;
  DeviceView<const Index> order;
  DeviceView<const Real<T>> factors;
  DeviceView<T> target;
};

using EigenvectorOperations =
    device::InAllPrecisions<TriangularizeSchur, RecoverSchurVectors, NormalizeEigenvectors,
                            MeasureLines, GatherScaledRows>;
using BackSubstitutionOperations = device::InComplexPrecisions<SolveEigenvectorRows>;

}  // namespace lapwing::op
