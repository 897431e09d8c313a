// Blocked factorization with symmetric pivoting, of the lower triangle of a matrix whose upper
// triangle it may overwrite.
#pragma once

#include "device/operations/symmetric_panel.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

struct BlockPivots {
  Scratch<Index> rows;    // Step k exchanged rows and columns k and rows[k], which is not above it.
  Scratch<Index> orders;  // Of the block of D that starts at k, or 0 within a block.

  BlockPivots(Stream& stream, Index order) : rows(stream, order), orders(stream, order) {}
};

constexpr Op mirror_of(op::Symmetry symmetry) {
  return symmetry == op::Symmetry::hermitian ? Op::adjoint : Op::transpose;
}

// Leaves each column with the exchanges up to its own step. Returns the number of steps, which only
// Cholesky's rule can cut short; it alone waits for the stream.
template <class T>
Index factor_by_panels(Stream& stream, op::PivotingRule<T> rule, DeviceView<T> a,
                       const BlockPivots& pivots);

// Gives each column of l the exchanges of the steps after its own, as a triangular solve needs.
template <class T>
void apply_later_exchanges(Stream& stream, DeviceView<T> l, DeviceInput<Index> pivots);

}  // namespace lapwing::algorithms
