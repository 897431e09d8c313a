// Hopper's double-precision matrix instruction, and the asynchronous copies that feed it. Older
// architectures get slow equivalents, since their PTX may be compiled for a newer GPU at run time.
#pragma once

#include "warp.cuh"

namespace lapwing::kernels {

// A 16 x 8 matrix spread over a warp, as in the PTX manual's mma.m16n8k4. Each group of four lanes
// holds two rows, eight apart, and each member of a group two neighbouring columns of them.
struct Fragment {
  static constexpr int rows = 16;
  static constexpr int cols = 8;
  static constexpr int depth = 4;

  double top[2];
  double bottom[2];

  __device__ static int group() { return lane_index() / depth; }
  __device__ static int member() { return lane_index() % depth; }
  __device__ static int col(int s) { return 2 * member() + s; }

  // Entry (i, j) of the top or the bottom half. j is the same in all lanes.
  __device__ static double in_row(int i, const double (&half)[2], int j) {
    return broadcast(half[j % 2], depth * i + j / 2);
  }
  __device__ static double in_own_row(const double (&half)[2], int j) {
    return in_row(group(), half, j);
  }

  template <class Visit>
  __device__ void for_each(Visit visit) {
#pragma unroll
    for (int s = 0; s < 2; ++s) {
      visit(group(), col(s), top[s]);
      visit(group() + rows / 2, col(s), bottom[s]);
    }
  }

  // Adds A B', where both have `depth` columns. A lane gives column member() of A's two rows, and
  // of B's row group().
  __device__ void add_product(double a_top, double a_bottom, double b) {
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
        "{%0, %1, %2, %3};"
        : "+d"(top[0]), "+d"(top[1]), "+d"(bottom[0]), "+d"(bottom[1])
        : "d"(a_top), "d"(a_bottom), "d"(b));
#else
#pragma unroll 1
    for (int k = 0; k < depth; ++k) {
#pragma unroll
      for (int s = 0; s < 2; ++s) {
        const double factor = broadcast(b, depth * col(s) + k);
        top[s] += broadcast(a_top, depth * group() + k) * factor;
        bottom[s] += broadcast(a_bottom, depth * group() + k) * factor;
      }
    }
#endif
  }

  // Two such products, by one instruction that only code for Hopper may use.
  __device__ void add_product(const double (&a)[4], const double (&b)[2]) {
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, "
        "{%8, %9}, {%0, %1, %2, %3};"
        : "+d"(top[0]), "+d"(top[1]), "+d"(bottom[0]), "+d"(bottom[1])
        : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
  }
};

// From global to shared memory, past the L1 cache, between 16-byte boundaries. Only the first
// `present` entries are read, and zeros stand for the rest.
__device__ inline void start_copying_pair(double* target, const double* source, int present) {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(
                   static_cast<unsigned>(__cvta_generic_to_shared(target))),
               "l"(source), "r"(8 * present)
               : "memory");
#else
  for (int s = 0; s < 2; ++s) target[s] = s < present ? __ldcg(source + s) : 0;
#endif
}

__device__ inline void end_group_of_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

template <int groups>
__device__ void await_copies_but_last() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(groups) : "memory");
#endif
}

}  // namespace lapwing::kernels
