// A few terms of one factor of a product, laid out in shared memory so that the tensor cores'
// operands can be read without bank conflicts, whichever way the factor is stored.
#pragma once

#include "tensor_core.cuh"
#include "tma.cuh"

namespace lapwing::kernels {

// Entry (i, k) is term k of row i of op(A), or of column i of op(B).
template <class T, int extent, bool terms_are_adjacent>
class alignas(1024) Slice {
  using Source = BoxedMatrix<T>;

 public:
  static constexpr int depth = Source::box_rows;
  static constexpr int box_cols = terms_are_adjacent ? extent : depth;

  // The tensor cores read eight places and four terms at once. Any row may take any place, as long
  // as its results are stored accordingly, so rows are dealt out to fall in different banks.
  LAPWING_PORTABLE static constexpr int row_in_place(int place) {
    constexpr int per_piece = 16 / sizeof(T);
    if (terms_are_adjacent) return rotate_three_bits(place, 1, sizeof(T) / 8);
    return rotate_three_bits(place, per_piece, 2);
  }

  __device__ void start_filling(const Source& source, int row, int term, Barrier& arrival) {
    if constexpr (terms_are_adjacent) {
      source.start_copying_box(term, row, bytes_, arrival);
    } else {
#pragma unroll
      for (int i = 0; i < extent; i += depth) {
        source.start_copying_box(row + i, term, bytes_ + offset(i, 0), arrival);
      }
    }
  }

  LAPWING_PORTABLE static constexpr int offset_of_place(int place, int term) {
    return offset(row_in_place(place), term);
  }

  // The entry a constant number of places and terms on from a lane's own, with which they must
  // share no bits. Offsets then combine by exclusive or, which above the bits that the TMA
  // exchanges is a sum that the load instruction does for free.
  __device__ T read(int own_offset, int places, int terms) const {
    constexpr int exchanged = 0x70;
    const int step = offset_of_place(places, terms);
    const char* const entry = bytes_ + (own_offset ^ (step & exchanged)) + (step & ~exchanged);
    return reinterpret_cast<const Aligned<T>*>(entry)->value;
  }

 private:
  // Rotates to the left the three bits whose lowest has the value `unit`.
  LAPWING_PORTABLE static constexpr int rotate_three_bits(int number, int unit, int turns) {
    const int bits = (number & 7 * unit) / unit;
    return (number & ~(7 * unit)) | ((bits << turns | bits >> (3 - turns)) & 7) * unit;
  }

  LAPWING_PORTABLE static constexpr int offset(int i, int k) {
    if (terms_are_adjacent) return Source::offset(k, i);
    return Source::offset(i % depth, i / depth * depth + k);
  }

  char bytes_[extent * Source::line_bytes];
};

}  // namespace lapwing::kernels
