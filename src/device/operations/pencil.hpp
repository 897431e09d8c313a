// A pencil on its way to generalized Schur form: measures of it, and its diagonal blocks.
#pragma once

#include "device/operation.hpp"

namespace lapwing::op {

// The original pencil is (q a z', q b z'). Every change to a and b is an equivalence that q and z
// receive too. Either of those may be empty.
template <class T>
struct Equivalence {
  DeviceView<T> a;
  DeviceView<T> b;
  DeviceView<T> q = {};
  DeviceView<T> z = {};
};

// The sum of the squares in each column's part of the region.
template <class T>
struct SumColumnSquares {
  DeviceView<const T> a;
  Region region;
  DeviceView<double> sums;
};

// For each index, how many places are not zero in both a and b: in its row or in its column,
// whichever has fewer.
template <class T>
struct CountPencilEntries {
  DeviceView<const T> a;
  DeviceView<const T> b;
  DeviceView<int> counts;
};

// A column of changes holds a diagonal block's new values, and the equivalence that gives them.
// Each is a 2 x 2 matrix, which starts in this row.
struct BlockChange {
  enum Row : int { a = 0, b = 4, q = 8, z = 12, rows = 16 };
};

// From the left, transforms the rows of a and b beside each block. From the right, transforms the
// columns of all four matrices, and writes the blocks.
template <class T>
struct ChangeDiagonalBlocks {
  Side side;
  DeviceView<const int> orders;  // 0 for the second row of a block.
  DeviceView<const T> changes;
  Equivalence<T> form;
};

// The eigenvalue alpha / beta, with the larger of the two near 1 unless both are zero.
template <class R>
struct Ratio {
  Complex<R> alpha;
  R beta;
};

// Solves (beta s - alpha p) x = 0 in the rows [first, end), for every eigenvector that reaches
// them. The rows above hold what is left of the right-hand sides. A vector that grows large is
// scaled down, all of it. A real pencil's complex vector takes two columns. No 2 x 2 block may be
// cut, and the largest entries of s and p must be near 1.
template <class T>
struct SolvePencilVectorRows {
  Index first;
  Index end;
  DeviceView<const T> s;
  DeviceView<const T> p;
  DeviceView<const Ratio<Real<T>>> values;
  DeviceView<T> x;
  // Those rows of x, times each column's beta and alpha.
  DeviceView<T> times_beta;
  DeviceView<T> times_alpha;
};

using PencilOperations = device::InAllPrecisions<SumColumnSquares, CountPencilEntries,
                                                 ChangeDiagonalBlocks, SolvePencilVectorRows>;

}  // namespace lapwing::op
