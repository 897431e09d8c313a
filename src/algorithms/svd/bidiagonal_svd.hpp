// The singular value decomposition B = U S V' of the upper bidiagonal matrix with diagonal d and
// superdiagonal e, whose largest entry must be near 1. Neither method can fail to converge.
#pragma once

#include "device/stream.hpp"

namespace lapwing::algorithms {

// In descending order, and to high relative accuracy.
template <class R>
void bidiagonal_values(Stream& stream, DeviceInput<R> d, DeviceInput<R> e, DeviceView<R> values);

// The vectors are found first and placed later, so that their places can be the memory in which
// they were found.
template <class T>
class BidiagonalVectors {
 public:
  // Waits for the stream. Throws CpuIsMoreAccurate if the vectors of a block up to the given order
  // end in tiny entries.
  BidiagonalVectors(Stream& stream, DeviceInput<Real<T>> d, DeviceInput<Real<T>> e, bool want_u,
                    bool want_v, Index largest_exact_block);

  // In the values' order, from that rank on. u and v are empty if not wanted. Either may be larger
  // than B, in which case the rest is set to the identity.
  void move_to(Stream& stream, DeviceView<T> u, DeviceView<T> v, Index first = 0);

 private:
  Scratch<Real<T>> left_;
  Scratch<Real<T>> right_;
  Scratch<Index> order_;
};

}  // namespace lapwing::algorithms
