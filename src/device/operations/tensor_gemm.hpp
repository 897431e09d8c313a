// Our own matrix product, on Hopper's double-precision tensor cores. Single precision is widened on
// the way in and rounded on the way out, which is both faster there and more accurate.
#pragma once

#include "device/backend.hpp"
#include "device/operations/blas.hpp"
#include "device/operations/tile_schedule.hpp"

namespace lapwing::op {

enum class Blocks : char {
  // A short-lived thread block for each tile, between which other kernels can start.
  per_tile,
  // One block on each multiprocessor, until the product is done. For the whole of c only.
  persistent
};

// The part of c that a block computes at a time, and the terms of its sum that arrive at a time.
template <class T, Blocks blocks>
struct TileShape {
  static constexpr int rows = is_complex<T> ? 64 : 128;
  static constexpr int cols = blocks == Blocks::per_tile ? 64 : 128;
  static constexpr int slice = 128 / sizeof(T);

  static Index count(DeviceView<T> c) { return ceil_div(c.rows, rows) * ceil_div(c.cols, cols); }
  static TileSchedule schedule(const Gemm<T>& product, Index multiprocessors) {
    const Index tiles = count(product.c);
    return {static_cast<int>(tiles), static_cast<int>(ceil_div(product.depth(), slice)),
            static_cast<int>(blocks == Blocks::per_tile ? tiles : multiprocessors)};
  }
};

// As Gemm, for the entries of c in the region. The others are neither read nor written.
template <class T>
struct TensorGemm {
  Gemm<T> product;
  Region region = Region::all();
  Blocks blocks = Blocks::per_tile;

  bool is_whole() const {
    return region.covers(product.c.rows, product.c.cols) && !region.real_diagonal;
  }
  bool can_run_on(const device::Properties& gpu) const {
    return gpu.has_fp64_tensor_kernels && is_well_formed();
  }
  bool is_well_formed() const {
    return product.alpha != T(0) && accepts(product.a) && accepts(product.b) &&
           accepts(product.c) && (blocks == Blocks::per_tile || is_whole());
  }

 private:
  // The TMA needs columns on 16-byte boundaries, and counts in 32 bits.
  static bool accepts(DeviceView<const T> x) {
    return !x.empty() && columns_start_on(16, x) && max(x.ld, x.cols) < Index{1} << 29;
  }
};

using TensorGemmOperations = device::InAllPrecisions<TensorGemm>;

}  // namespace lapwing::op
