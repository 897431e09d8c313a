// A multishift QR sweep, which the host submits in stretches.
#pragma once

#include "algorithms/schur/early_deflation.hpp"
#include "algorithms/schur/window.hpp"
#include "device/operations/multishift.hpp"

namespace lapwing::algorithms {

template <class T>
class QrSweep {
 public:
  // The shifts come in pairs, and the block is unreduced.
  QrSweep(Stream& stream, Similarity<T> form, Range block, const Shifts<T>& shifts);

  // Chases the bulges as far as it can without changing the rows from this one on. The sweep then
  // commutes with a similarity of those rows and columns, which may shorten the block.
  void advance_before(Index row);
  // Chases them out of the block, which now ends there.
  void finish(Index end);

 private:
  void advance(Index rounds);

  Stream& stream_;
  Similarity<T> form_;
  op::BulgeChains chains_;
  Scratch<Complex<Real<T>>> shifts_;
  Scratch<T> transforms_;
};

}  // namespace lapwing::algorithms
