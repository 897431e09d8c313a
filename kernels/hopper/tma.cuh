// Hopper's Tensor Memory Accelerator (TMA), which moves a box of a matrix into shared memory at one
// thread's request.
#pragma once

#include <cuda.h>

#include "barrier.cuh"
#include "core/view.hpp"
#include "launch.hpp"

namespace lapwing::kernels {

// A barrier orders threads with each other. Only this orders a thread's earlier use of shared
// memory, its reads included, with what the TMA does there later.
__device__ inline void fence_with_copy_engine() {
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

// True in one lane of a whole warp. Under any other condition, ptxas wraps each request to the copy
// engine in a loop over the lanes, and one warp can then no longer keep a product fed.
__device__ inline bool is_elected_lane() {
  unsigned is_elected;
  asm volatile("{ .reg .pred p; elect.sync _|p, 0xffffffff; selp.u32 %0, 1, 0, p; }"
               : "=r"(is_elected));
  return is_elected != 0;
}

// A matrix as the TMA knows it. Each column of a box lands in one line of shared memory,
// and entries beyond the matrix's edges land as zeros. It must be a __grid_constant__ argument.
template <class T>
class BoxedMatrix {
 public:
  static constexpr int line_bytes = 128;
  static constexpr int box_rows = line_bytes / sizeof(T);

  BoxedMatrix(DeviceView<const T> a, int box_cols) {
    static const auto encode = reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(
        cuda::driver_function("cuTensorMapEncodeTiled"));
    const cuuint64_t extents[]{cuuint64_t(a.rows * words_per_entry), cuuint64_t(a.cols)};
    const cuuint64_t stride_bytes[]{a.ld * sizeof(T)};
    const cuuint32_t box[]{box_rows * words_per_entry, cuuint32_t(box_cols)};
    const cuuint32_t steps[]{1, 1};
    const CUresult status = encode(
        &map_,
        sizeof(Real<T>) == 4 ? CU_TENSOR_MAP_DATA_TYPE_UINT32 : CU_TENSOR_MAP_DATA_TYPE_UINT64, 2,
        const_cast<T*>(a.data), extents, stride_bytes, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE,
        CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    cuda::check(status == CUDA_SUCCESS ? cudaSuccess : cudaErrorInvalidValue,
                "cuTensorMapEncodeTiled");
  }

  // Where entry (i, j) of a box lands, in bytes. The engine exchanges a line's 16-byte pieces in a
  // pattern that repeats after eight lines, so a box must start on a multiple of 1024 bytes.
  LAPWING_PORTABLE static constexpr int offset(int i, int j) {
    return j * line_bytes + (i * int{sizeof(T)} ^ j % 8 * 16);
  }

  __device__ void start_copying_box(int row, int col, void* target, Barrier& arrival) const {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
        " [%0], [%1, {%2, %3}], [%4];" ::"r"(shared_address(target)),
        "l"(&map_), "r"(row * words_per_entry), "r"(col), "r"(arrival.address())
        : "memory");
  }

 private:
  static constexpr int words_per_entry = sizeof(T) / sizeof(Real<T>);

  CUtensorMap map_;
};

}  // namespace lapwing::kernels
