// Each block holds one column at a time in its registers, between the product that gives the row's
// entry and the one that uses it, so the matrix crosses the memory bus once.
#include "device/operations/bidiagonal_sweep.hpp"

#include <cstdint>

#include "grid.cuh"
#include "warp.cuh"

namespace lapwing::kernels {
namespace {

constexpr int most_threads = 1024;
template <class T>
constexpr int entries_per_thread =
    op::BidiagonalSweep<T>::most_column_bytes / most_threads / sizeof(T);

// Starts the thread's share of a column on its way to the L2 cache, which keeps the bus busy while
// the block waits at its barrier.
template <class T>
__device__ void prefetch(const T* column, int rows) {
  const auto first = reinterpret_cast<std::uintptr_t>(column);
  const auto end = reinterpret_cast<std::uintptr_t>(column + rows);
  constexpr unsigned share = entries_per_thread<T> * sizeof(T);
#if __CUDA_ARCH__ >= 900
  constexpr std::uintptr_t aligned = ~std::uintptr_t{15};
  const std::uintptr_t start = ((first + 15) & aligned) + threadIdx.x * share;
  const std::uintptr_t stop = min(start + warp_size * share, end & aligned);
  if (lane_index() == 0 && start < stop) {
    asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(start),
                 "r"(static_cast<unsigned>(stop - start)));
  }
#else
  const std::uintptr_t start = first + threadIdx.x * share;
  if (start < end) asm volatile("prefetch.global.L2 [%0];" ::"l"(start));
#endif
}

template <class T>
__global__ void __launch_bounds__(most_threads, 1) sweep_columns(op::BidiagonalSweep<T> op) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  __shared__ T warp_sums[2][warp_size];  // Taken in turns, so one barrier a column is enough.
  const int rows = static_cast<int>(op.a.rows);
  const int cols = static_cast<int>(op.a.cols);
  const int blocks = gridDim.x;

  // A warp owns a run of rows, so a thread's own lie at fixed offsets, which need no registers.
  constexpr int run = entries_per_thread<T> * warp_size;
  const int first = warp_index() * run + lane_index();
  const auto for_own_rows = [&](auto body) {
#pragma unroll
    for (int k = 0; k < entries_per_thread<T>; ++k) {
      if (k * warp_size < rows - first) body(k, k * warp_size);
    }
  };
  const auto column_at = [&](int turn) { return op.backward ? cols - 1 - turn : turn; };
  const auto plus = [](T x, T y) { return x + y; };

  T column[entries_per_thread<T>];
  const T* source = &op.a(0, column_at(blockIdx.x));
  for_own_rows([&](int k, int i) { column[k] = source[first + i]; });
  T* const product = reinterpret_cast<T*>(shared_memory) + first;
  for_own_rows([&](int, int i) { product[i] = T{0}; });
  const T* v = op.v.data + first;
  if (min((warp_index() + 1) * run, rows) <= op.cached) {
    for_own_rows([&](int, int i) { product[rows + i] = v[i]; });
    v = product + rows;
  }

  for (int turn = blockIdx.x, half = 0; turn < cols; turn += blocks, half ^= 1) {
    const int j = column_at(turn);
    const bool has_next = turn + blocks < cols;
    if (has_next) {
      source = &op.a(0, column_at(turn + blocks));
      prefetch(source, rows);
    }
    const T old_y = op.y.data[j];
    const T old_entry = op.row.data[j];

    T sum{0};
    for_own_rows([&](int k, int i) { sum += conj(column[k]) * v[i]; });
    sum = warp_reduce(sum, plus);
    if (lane_index() == 0) warp_sums[half][warp_index()] = sum;
    __syncthreads();
    sum = lane_index() < blockDim.x / warp_size ? warp_sums[half][lane_index()] : T{0};

    const T y = op.tau.data[0] * (old_y + warp_reduce(sum, plus));
    const T entry = old_entry - y;
    if (threadIdx.x == 0) {
      op.y.data[j] = y;
      op.row.data[j] = entry;
    }
    for_own_rows([&](int k, int i) { product[i] += column[k] * entry; });
    if (has_next) for_own_rows([&](int k, int i) { column[k] = source[first + i]; });
  }
  for_own_rows([&](int, int i) { op.products(first + i, blockIdx.x) = product[i]; });
}

}  // namespace
}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::BidiagonalSweep<T>& op) {
  const Index threads =
      round_up(ceil_div(op.a.rows, kernels::entries_per_thread<T>), kernels::warp_size);
  kernels::start(context, kernels::sweep_columns<T>,
                 kernels::Grid{.blocks = static_cast<unsigned>(op.products.cols),
                               .threads = static_cast<unsigned>(threads),
                               .shared_bytes = (op.a.rows + op.cached) * sizeof(T)},
                 op);
}

namespace {
const Registration registration{op::BidiagonalSweepOperations{}};
}

}  // namespace lapwing::cuda
