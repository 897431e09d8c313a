// One warp's part of a tile of a product: four by four of the tensor cores' fragments.
//
// A complex fragment has eight rows, with the real parts in its top half and the imaginary parts in
// its bottom. An entry a of A becomes the real matrix (re a, -im a; im a, re a), and an entry of B
// two real terms, as they lie in memory. So complex products run the same instructions as real.
#pragma once

#include <cstdint>

#include "device/operations/blas.hpp"
#include "tensor_core.cuh"

namespace lapwing::kernels {

// The sign bits, or zeros, of the second column of an entry's real matrix, which also conjugate B.
// They are whole words from the host because ptxas, if it sees one value twice in an operand,
// copies that operand afresh for each instruction. Changing the first column has the same effect,
// so conj(A) B is taken as conj(A conj(B)).
struct Signs {
  std::uint64_t top_right;
  std::uint64_t bottom_right;
  bool conjugates_sum;

  Signs(Op op_a, Op op_b)
      : top_right(std::uint64_t{(op_a == Op::adjoint) == (op_b == Op::adjoint)} << 63),
        bottom_right(top_right ^ std::uint64_t{1} << 63),
        conjugates_sum(op_a == Op::adjoint) {}

  __device__ static double applied(std::uint64_t sign, double x) {
    return __longlong_as_double(__double_as_longlong(x) ^ sign);
  }
};

template <class T>
inline constexpr int patch_rows = is_complex<T> ? 32 : 64;
inline constexpr int patch_cols = 32;

template <class T, class SliceOfA, class SliceOfB>
class Patch {
  static constexpr int side = 4;
  static constexpr int places = Lanes::rows / 2;
  static constexpr int parts = is_complex<T> ? 2 : 1;
  // The sets of four real terms in an instruction. Single precision is faster with two, since the
  // first instruction of a step waits for its operands to be widened.
  static constexpr int sets = sizeof(Real<T>) / 2;
  static constexpr int step = sets * Lanes::depth / parts;

  using OfA = double[2 * sets];
  using OfB = double[sets];

 public:
  // A lane holds entries in this many rows and columns.
  static constexpr int own_rows = patch_rows<T> / places;
  static constexpr int own_cols = 2 * side;

  __device__ Patch(int first_row_place, int first_col_place, const Signs& signs)
      : row_place_(first_row_place + Lanes::group()),
        col_place_(first_col_place),
        own_a_(SliceOfA::offset_of_place(row_place_, Lanes::member())),
        own_b_(SliceOfB::offset_of_place(col_place_ + Lanes::group(), Lanes::member())),
        signs_(signs) {}

  // Reads the operands of a stage's first instruction.
  template <class Stage>
  __device__ void look_ahead(const Stage& stage) {
    read_a(stage.a, 0, 0, first_a_);
    read_b(stage.b, 0, 0, first_b_);
  }

  // Adds the stage's terms, after look_ahead(). The tensor cores would stand idle during anything
  // done between two stages, so the caller's own work runs among the instructions.
  template <class Stage, class Midway, class NearTheEnd>
  __device__ void add(const Stage& stage, Midway midway, NearTheEnd near_the_end) {
#pragma unroll
    for (int k = 0; k < SliceOfA::depth; k += step) {
      OfB b[side];
#pragma unroll
      for (int m = 0; m < side; ++m) {
        OfA a;
        k + m == 0 ? copy(first_a_, a) : read_a(stage.a, m, k, a);
        if (k == 0 && m == side / 2) midway();
#pragma unroll
        for (int n = 0; n < side; ++n) {
          if (m == 0) k + n == 0 ? copy(first_b_, b[n]) : read_b(stage.b, n, k, b[n]);
          Fragment<double>& sum = sums_[m][n];
          multiply_add(sum.top[0], sum.top[1], sum.bottom[0], sum.bottom[1], a, b[n]);
          if (k + step == SliceOfA::depth && m + 1 == side && n == 0) near_the_end();
        }
      }
    }
  }

  // The lane's first entry in the tile, and the distances from there to its others.
  __device__ int first_row() const { return SliceOfA::row_in_place(row_place_); }
  __device__ int first_col() const { return SliceOfB::row_in_place(col_place_ + Lanes::col(0)); }
  __device__ static constexpr int to_row(int i) { return SliceOfA::row_in_place(i * places); }
  __device__ static constexpr int to_col(int j) {
    return SliceOfB::row_in_place(j / 2 * Lanes::cols + j % 2);
  }

  __device__ Wide<T> sum(int i, int j) const {
    const Fragment<double>& fragment = sums_[i * parts / 2][j / 2];
    if constexpr (is_complex<T>) {
      return {fragment.top[j % 2], negated_if(signs_.conjugates_sum, fragment.bottom[j % 2])};
    } else {
      return i % 2 == 0 ? fragment.top[j % 2] : fragment.bottom[j % 2];
    }
  }

 private:
  template <int count>
  __device__ static void copy(const double (&source)[count], double (&target)[count]) {
#pragma unroll
    for (int e = 0; e < count; ++e) target[e] = source[e];
  }

  __device__ void read_a(const SliceOfA& slice, int m, int k, OfA& a) const {
#pragma unroll
    for (int set = 0; set < sets; set += parts) {
      const int term = k + set / parts * Lanes::depth;
      if constexpr (is_complex<T>) {
        const Wide<T> x = widen(slice.read(own_a_, m * places, term));
        a[2 * set] = x.re;
        a[2 * set + 1] = x.im;
        a[2 * set + 2] = Signs::applied(signs_.top_right, x.im);
        a[2 * set + 3] = Signs::applied(signs_.bottom_right, x.re);
      } else {
        a[2 * set] = slice.read(own_a_, 2 * m * places, term);
        a[2 * set + 1] = slice.read(own_a_, (2 * m + 1) * places, term);
      }
    }
  }

  __device__ void read_b(const SliceOfB& slice, int n, int k, OfB& b) const {
#pragma unroll
    for (int set = 0; set < sets; set += parts) {
      const T x = slice.read(own_b_, n * Lanes::cols, k + set / parts * Lanes::depth);
      b[set] = real(x);
      if constexpr (is_complex<T>) b[set + 1] = imag(x);
    }
  }

  int row_place_;
  int col_place_;
  int own_a_;
  int own_b_;
  const Signs& signs_;
  OfA first_a_;
  OfB first_b_;
  Fragment<double> sums_[side][side]{};
};

}  // namespace lapwing::kernels
