// Runs portable kernels on CUDA. kernels/portable/README.md describes the forms.
#pragma once

#include <cstring>

#include "grid.cuh"
#include "warp.cuh"

#define LAPWING_KERNEL __device__ inline

namespace lapwing::kernels {

using cuda::Registration;

struct Extent {
  Index rows;
  Index cols;
};

struct Teams {
  Index count;
  int threads = 256;
  std::size_t shared_bytes = 0;
};

// A thread block.
class Team {
 public:
  static constexpr std::size_t reduction_bytes = 32 * 32;

  __device__ explicit Team(unsigned char* shared_memory)
      : reduction_(shared_memory), unused_(shared_memory + reduction_bytes) {}

  __device__ Index index() const { return blockIdx.x; }

  template <class Body>
  __device__ void for_each(Index count, Body body) const {
    __syncthreads();
    for (Index i = threadIdx.x; i < count; i += blockDim.x) body(i);
    __syncthreads();
  }

  template <class Body>
  __device__ void for_each(Index rows, Index cols, Body body) const {
    __syncthreads();
    if (rows >= blockDim.x) {
      for (Index j = 0; j < cols; ++j) {
        for (Index i = threadIdx.x; i < rows; i += blockDim.x) body(i, j);
      }
    } else if (rows > 0) {
      const auto height = static_cast<unsigned>(rows);
      const unsigned abreast = blockDim.x / height;
      if (threadIdx.x < abreast * height) {
        const Index i = threadIdx.x % height;
        for (Index j = threadIdx.x / height; j < cols; j += abreast) body(i, j);
      }
    }
    __syncthreads();
  }

  template <class Body>
  __device__ void once(Body body) const {
    __syncthreads();
    if (threadIdx.x == 0) body();
    __syncthreads();
  }

  template <class Value, class Term, class Combine>
  __device__ Value reduce(Index count, Value identity, Term term, Combine combine) const {
    static_assert(sizeof(Value) * warp_size <= reduction_bytes);
    __syncthreads();
    Value value = identity;
    for (Index i = threadIdx.x; i < count; i += blockDim.x) value = combine(value, term(i));
    value = warp_reduce(value, combine);
    auto* const of_warps = reinterpret_cast<Value*>(reduction_);
    if (lane_index() == 0) of_warps[warp_index()] = value;
    __syncthreads();
    value = lane_index() < blockDim.x / warp_size ? of_warps[lane_index()] : identity;
    // From one lane, since contraction into FMA can make `combine` slightly asymmetric.
    value = broadcast(warp_reduce(value, combine), 0);
    __syncthreads();
    return value;
  }

  template <class Term>
  __device__ auto sum(Index count, Term term) const {
    using Value = std::remove_cvref_t<decltype(term(count))>;
    return reduce(count, Value(0), term, [](Value x, Value y) { return x + y; });
  }

  template <class T>
  __device__ T* shared(Index count) {
    auto* const piece = reinterpret_cast<T*>(unused_);
    unused_ += round_up(count * sizeof(T), 16);
    return piece;
  }

 private:
  unsigned char* reduction_;
  unsigned char* unused_;
};

inline constexpr int entry_threads = 256;

template <class Operation>
__global__ void __launch_bounds__(entry_threads) for_each_entry(Operation operation, Extent size) {
  const Index i = Index{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= size.rows) return;
  const Index stride = Index{gridDim.y} * blockDim.y;
  for (Index j = Index{blockIdx.y} * blockDim.y + threadIdx.y; j < size.cols; j += stride) {
    run_entry(operation, i, j);
  }
}

template <class Operation>
__global__ void __launch_bounds__(device::thread_limit<Operation>)
    for_each_team(Operation operation) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  Team team(shared_memory);
  run_team(operation, team);
}

}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class Operation>
  requires requires(const Operation& operation) { extent(operation); }
void launch(Context& context, const Operation& operation) {
  const kernels::Extent size = extent(operation);
  if (size.rows <= 0 || size.cols <= 0) return;
  unsigned height = 1;
  while (height < kernels::entry_threads && height < size.rows) height *= 2;
  const dim3 block(height, kernels::entry_threads / height);
  // A large matrix gives each thread several columns, which spreads the cost of starting a block.
  constexpr Index enough_blocks = 16384;
  const Index down = ceil_div(size.rows, block.x);
  const Index across = min(ceil_div(size.cols, block.y), ceil_div(enough_blocks, down));
  const dim3 grid(static_cast<unsigned>(down), static_cast<unsigned>(across));
  kernels::start(context, kernels::for_each_entry<Operation>, {grid, block}, operation, size);
}

template <class Operation>
  requires requires(const Operation& operation) { teams(operation); }
void launch(Context& context, const Operation& operation) {
  const kernels::Teams shape = teams(operation);
  if (shape.count <= 0) return;
  kernels::start(context, kernels::for_each_team<Operation>,
                 kernels::Grid{.blocks = static_cast<unsigned>(shape.count),
                               .threads = shape.threads,
                               .shared_bytes = shape.shared_bytes + kernels::Team::reduction_bytes},
                 operation);
}

}  // namespace lapwing::cuda

namespace lapwing::op {
using kernels::Extent;
using kernels::Team;
using kernels::Teams;
}  // namespace lapwing::op
