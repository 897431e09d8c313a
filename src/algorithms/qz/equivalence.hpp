// What the steps of the QZ algorithm share: a pencil's scale, and windows on its diagonal.
#pragma once

#include <vector>

#include "core/range.hpp"
#include "device/operations/pencil.hpp"
#include "device/stream.hpp"
#include "host/array.hpp"

namespace lapwing::algorithms {

using op::Equivalence;

template <class Matrix>
Matrix diagonal_block(Matrix a, Range span) {
  return a.block(span.first, span.first, span.count(), span.count());
}

// Each column's sum of squares in the region. This and the next wait for the stream.
template <class T>
std::vector<double> column_squares(Stream& stream, DeviceInput<T> a, Region region);
template <class T>
double frobenius_norm_of(Stream& stream, DeviceInput<T> a);

// Of the places in any one row or column that are not zero in both. Waits for the stream.
template <class T>
Index fewest_entries_in_a_line(Stream& stream, DeviceInput<T> a, DeviceInput<T> b);

// Throws CpuIsMoreAccurate if the span of either matrix is graded. Waits for the stream.
template <class T>
void hand_over_graded_pencil(Stream& stream, Range span, Equivalence<T> form);

// Multiplies a and b by powers of two.
template <class T>
class PencilScaling {
 public:
  PencilScaling(Stream& stream, DeviceView<T> a, DeviceView<T> b, int a_exponent, int b_exponent);
  // Brings the largest entries of the span's diagonal blocks near 1. An equivalence of the span
  // never mixes those with the others. Waits for the stream.
  static PencilScaling normalizing(Stream& stream, Equivalence<T> form, Range span);

  int a_exponent() const { return a_exponent_; }
  int b_exponent() const { return b_exponent_; }
  void undo() const;

 private:
  Stream& stream_;
  DeviceView<T> a_;
  DeviceView<T> b_;
  int a_exponent_;
  int b_exponent_;
};

// Small matrices on the host, of which q and z receive every change to a and b.
template <class T>
struct SmallPencil {
  HostView<T> a;
  HostView<T> b;
  HostView<T> q;
  HostView<T> z;

  Index order() const { return a.rows; }
  SmallPencil from(Index i) const {
    return {a.from(i, i), b.from(i, i), q.from(i, i), z.from(i, i)};
  }
};

// As Window, for a pencil. q and z start as the identity.
template <class T>
class PencilWindow {
 public:
  PencilWindow(Stream& stream, Equivalence<T> whole, Range span, bool margin = false);

  SmallPencil<T> pencil();
  // Returns the blocks, and applies q and z to the rest.
  void commit();

 private:
  Stream& stream_;
  Equivalence<T> whole_;
  Range span_;
  Index first_;
  Index order_;
  host::Array<T> entries_;
};

}  // namespace lapwing::algorithms
