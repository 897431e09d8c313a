// The last step of a tile of a product, in which a warp's sums join C.
#pragma once

#include "device/operations/tensor_gemm.hpp"
#include "tensor_core.cuh"

namespace lapwing::kernels {

// C from a lane's first entry on, with its bounds and its region in 32 bits.
template <class T>
class Corner {
  static constexpr Index beyond_any_tile = 1 << 20;

 public:
  __device__ Corner(DeviceView<T> c, Region region, int row, int col)
      : first_(reinterpret_cast<Aligned<T>*>(c.data) + row + col * c.ld),
        ld_(c.ld),
        rows_(c.rows - row),
        cols_(c.cols - col),
        below_(min(region.from(row, col).below, beyond_any_tile)),
        above_(min(region.from(row, col).above, beyond_any_tile)),
        real_diagonal_(region.real_diagonal) {}

  // c = alpha sums + beta c. Two columns are read whole before they are written, so that the reads
  // overlap.
  template <class Patch>
  __device__ void update(T alpha, const Patch& patch, T beta) const {
    const bool reads = beta != T(0);
#pragma unroll
    for (int pair = 0; pair < Patch::own_cols; pair += 2) {
      Wide<T> kept[2][Patch::own_rows];
      const auto for_each_entry = [&](auto visit) {
#pragma unroll
        for (int j = pair; j < pair + 2; ++j) {
#pragma unroll
          for (int i = 0; i < Patch::own_rows; ++i) {
            visit(Patch::to_row(i), Patch::to_col(j), kept[j - pair][i], patch.sum(i, j));
          }
        }
      };
      for_each_entry([&](int i, int j, Wide<T>& old, Wide<T> /*sum*/) {
        old = widen(reads ? read(i, j) : T(0));
      });
      if (reads && beta != T(1)) {
        for_each_entry([&](int, int, Wide<T>& old, Wide<T>) { old *= Wide<T>(beta); });
      }
      for_each_entry([&](int i, int j, Wide<T> old, Wide<T> sum) {
        write(i, j, T(Wide<T>(alpha) * sum + old));
      });
    }
  }

 private:
  __device__ T read(int i, int j) const {
    return holds(i, j) ? as_stored(i, j, Aligned<T>(first_[i + j * ld_]).value) : T(0);
  }
  __device__ void write(int i, int j, T value) const {
    if (holds(i, j)) first_[i + j * ld_] = {as_stored(i, j, value)};
  }
  __device__ bool holds(int i, int j) const {
    return i < rows_ && j < cols_ && i - j <= below_ && j - i <= above_;
  }
  __device__ T as_stored(int i, int j, T value) const {
    return real_diagonal_ && (i - j == below_ || j - i == above_) ? T(real(value)) : value;
  }

  Aligned<T>* first_;
  Index ld_;
  int rows_;
  int cols_;
  int below_;
  int above_;
  bool real_diagonal_;
};

}  // namespace lapwing::kernels
