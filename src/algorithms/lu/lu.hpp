// LU factorization with partial pivoting, and solves with its factors.
#pragma once

#include "algorithms/common/block_mover.hpp"
#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// On the device, pivots count from 0: step i exchanged rows i and pivots[i]. Waits for the stream,
// and returns LAPACK's info.
template <class T>
Index getrf(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots);

// The same for a matrix whose columns go home as they are factored, each block after its pivots. So
// a column of L lacks the exchanges after its own block. b becomes inverse(L) P b along the way.
template <class T>
Index getrf_by_columns(Stream& stream, DeviceView<T> a, DeviceView<Index> pivots, BlockMover& mover,
                       DeviceView<T> b);
// Makes those exchanges.
template <class T>
void complete_exchanges(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots);

// b = inverse(op(A)) b. Allocates nothing.
template <class T>
void getrs(Stream& stream, Op op, DeviceInput<T> factors, DeviceInput<Index> pivots,
           DeviceView<T> b);

// Applies a factored panel to later columns, whose rows have been exchanged. Both begin at the
// panel's diagonal.
template <class T>
void eliminate(Stream& stream, DeviceInput<T> panel, DeviceView<T> columns);

// laswp: step k exchanges rows k and pivots[k] - origin of a.
template <class T>
void exchange_rows(Stream& stream, DeviceView<T> a, DeviceInput<Index> pivots, Index origin = 0,
                   bool backward = false);

}  // namespace lapwing::algorithms
