// A product of Householder reflectors in compact WY form, H = I - V T V' (Schreiber and Van Loan,
// SIAM J. Sci. Stat. Comput. 10, 1989).
#pragma once

#include "core/options.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// Room for the two intermediate products of a block reflector. For a loop over blocks, which would
// otherwise take memory of a new size at each step.
template <class T>
class ReflectorWorkspace {
 public:
  // For blocks of up to `width` reflectors, applied to up to `extent` columns (or rows) at a time.
  ReflectorWorkspace(Stream& stream, Index width, Index extent)
      : entries_(stream, width * extent, 2), extent_(extent) {}

  Index extent() const { return extent_; }
  DeviceView<T> matrix(int which, Index rows, Index cols) const {
    return entries_.col(which).reshaped(rows, cols);
  }

 private:
  Scratch<T> entries_;
  Index extent_;
};

// Both factors are stored in full, with their zeros and ones, so that applying H takes three gemm
// calls whatever the shape of V.
template <class T>
struct BlockReflector {
  DeviceView<T> v;  // m x k
  DeviceView<T> t;  // k x k

  // Sets t, upper triangular, so that H = H(1) H(2) ... H(k) for the columns of v.
  void form_t(Stream& stream, DeviceInput<T> tau) const;
  // Sets t, and applies H' to the columns that follow v in `whole`. One product with `whole`
  // serves for both, which saves a pass over columns too tall to stay in a cache.
  void form_t_and_update(Stream& stream, DeviceInput<T> tau, DeviceView<T> whole,
                         const ReflectorWorkspace<T>& workspace) const;
  // Sets v and t from geqrf's storage, of which only the part below the diagonal is read.
  void form(Stream& stream, DeviceInput<T> reflectors, DeviceInput<T> tau) const;
  // Completes t from its two diagonal blocks, of which the first has order `split`.
  void join(Stream& stream, Index split, const ReflectorWorkspace<T>& workspace) const;

  // c = op(H) c, or c op(H) from the right.
  void apply(Stream& stream, Side side, Op op, DeviceView<T> c) const;
  void apply(Stream& stream, Side side, Op op, DeviceView<T> c,
             const ReflectorWorkspace<T>& workspace) const;
};

// The width of the blocks in which to apply this many reflectors.
Index reflector_block_width(Index count);

}  // namespace lapwing::algorithms
