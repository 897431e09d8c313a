// trsm and trmm, halved until most of the work is in gemm, which is several times faster.
#pragma once

#include "device/operations/blas.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

template <class T>
void solve_triangular(Stream& stream, const op::Trsm<T>& whole);

template <class T>
void multiply_triangular(Stream& stream, const op::Trmm<T>& whole);

// These three are the vendor's routines, halved only where that gives products that are emulated.
template <class T>
void trsm(Stream& stream, const op::Trsm<T>& whole);
template <class T>
void trmm(Stream& stream, const op::Trmm<T>& whole);
template <class T>
void symm(Stream& stream, const op::Symm<T>& whole);

template <class T>
using TriangularSolve = void(Stream&, const op::Trsm<T>&);

// The vendor's trsm multiplies by each pivot's reciprocal, which for a subnormal pivot may overflow
// where LAPACK's quotient does not. Returns `usual` if the triangle has no such pivot, as no
// computed Cholesky factor has, and otherwise a slow solve that takes any. Waits for the stream.
template <class T>
TriangularSolve<T>* solve_for_pivots(Stream& stream, Diag diag, DeviceInput<T> a,
                                     TriangularSolve<T>* usual);
// Solves with its choice between that and trsm.
template <class T>
void guarded_trsm(Stream& stream, const op::Trsm<T>& whole);

// The solves inside LU and Cholesky, whose leaves are our own kernel: b = inverse(l) b, or
// b inverse(l') from the right, for a lower triangular l. A stored diagonal is real, and has a
// finite reciprocal.
template <class T>
void substitute(Stream& stream, Side side, Diag diag, DeviceInput<T> l, DeviceView<T> b);

}  // namespace lapwing::algorithms
