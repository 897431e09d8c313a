// Our own matrix product, on Hopper's double-precision tensor cores. Single precision is widened on
// the way in and rounded once on the way out, which is both faster there and more accurate.
#pragma once

#include "device/backend.hpp"
#include "device/operation.hpp"

namespace lapwing::op {

// As Gemm, for the entries of c in the region. The others are neither read nor written.
template <class T>
struct TensorGemm {
  // The part of c that one block of threads computes.
  static constexpr int tile_rows = is_complex<T> ? 64 : 128;
  static constexpr int tile_cols = 64;

  Op op_a;
  Op op_b;
  T alpha;
  DeviceView<const T> a;
  DeviceView<const T> b;
  T beta;
  DeviceView<T> c;
  Region region = Region::all();

  LAPWING_PORTABLE Index depth() const { return op_a == Op::none ? a.cols : a.rows; }

  bool can_run_on(const device::Properties& gpu) const {
    return gpu.compute_capability == 90 && is_well_formed();
  }
  bool is_well_formed() const { return alpha != T(0) && accepts(a) && accepts(b) && accepts(c); }

 private:
  // The copy engine needs columns on 16-byte boundaries, and counts in 32 bits.
  static bool accepts(DeviceView<const T> x) {
    return !x.empty() && columns_start_on(16, x) && max(x.ld, x.cols) < Index{1} << 29;
  }
};

using TensorGemmOperations = device::InAllPrecisions<TensorGemm>;

}  // namespace lapwing::op
