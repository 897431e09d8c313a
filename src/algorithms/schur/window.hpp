// What the host sees of a matrix on its way to Schur form: its band, and windows on its diagonal.
#pragma once

#include <vector>

#include "core/range.hpp"
#include "device/stream.hpp"
#include "host/array.hpp"

namespace lapwing::algorithms {

// A = Z T Z'. Every change to t is a similarity that z receives too. z may have any rows, or none.
template <class T>
struct Similarity {
  DeviceView<T> t;
  DeviceView<T> z;
};

// The three central diagonals. Reading them waits for the stream.
template <class T>
class ThreeDiagonals {
 public:
  ThreeDiagonals(Stream& stream, DeviceView<const T> t);

  T below(Index i) const { return entries_[i]; }  // In row i.
  T diagonal(Index i) const { return entries_[order_ + i]; }
  T above(Index j) const { return entries_[2 * order_ + j]; }  // In column j.

  // Those of a Schur form, in whose 2 x 2 blocks the diagonal entries are equal. The rows outside
  // the span count as triangular.
  std::vector<Complex<Real<T>>> eigenvalues(Range span) const;
  // For each row of a Schur form, and for its end, whether it is the second of a 2 x 2 block.
  std::vector<bool> block_structure() const;

 private:
  Index order_;
  std::vector<T> entries_;
};

// c = unitary' c, or c unitary from the right. c has at most `longest` columns, or rows.
template <class T>
void transform_in_place(Stream& stream, Side side, DeviceInput<T> unitary, DeviceView<T> c,
                        Index longest);

// A diagonal block on the host, which transforms it while the device waits, and the transformation.
template <class T>
class Window {
 public:
  // With `margin`, the copy starts one row and column early, so that it includes the entry by which
  // the window hangs on the rest. That row and column of q must stay as they are.
  Window(Stream& stream, Similarity<T> whole, Range span, bool margin);

  Index order() const { return order_; }
  T* t() { return entries_.data(); }
  T* q() { return t() + order_ * order_; }
  T below(Index i) const { return entries_.data()[i - first_ + (i - first_ - 1) * order_]; }

  // Returns the block, and applies q to the rest of its rows and columns, and to z.
  void commit();

 private:
  Stream& stream_;
  Similarity<T> whole_;
  Range span_;
  Index first_;
  Index order_;
  host::Array<T> entries_;
};

}  // namespace lapwing::algorithms
