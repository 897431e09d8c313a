// Starts a kernel on a context's stream.
#pragma once

#include <cuda_runtime.h>

#include "launch.hpp"

namespace lapwing::kernels {

// The blocks of the last two all run at once, so that one may wait for another.
enum class LaunchKind : char { independent, cooperative, one_cluster };

// As an argument, it is named before designated initializers, which nvcc 12.0 garbles otherwise.
struct Grid {
  dim3 blocks;
  dim3 threads;
  std::size_t shared_bytes = 0;
  LaunchKind kind = LaunchKind::independent;
};

// `attribute` must outlive the result.
inline cudaLaunchConfig_t configuration_of(cuda::Context& context, const Grid& grid,
                                           cudaLaunchAttribute& attribute) {
  if (grid.kind == LaunchKind::cooperative) {
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
  } else if (grid.kind == LaunchKind::one_cluster) {
    attribute.id = cudaLaunchAttributeClusterDimension;
    attribute.val.clusterDim = {grid.blocks.x, grid.blocks.y, grid.blocks.z};
  }
  return {grid.blocks,      grid.threads, grid.shared_bytes,
          context.stream(), &attribute,   grid.kind != LaunchKind::independent};
}

// A slice of a GPU, under MIG or MPS, may have too few multiprocessors in any one group.
template <class Kernel>
bool cluster_fits(cuda::Context& context, Kernel kernel, const Grid& grid) {
  cudaLaunchAttribute attribute{};
  const cudaLaunchConfig_t configuration = configuration_of(context, grid, attribute);
  int clusters = 0;
  cudaOccupancyMaxActiveClusters(&clusters, kernel, &configuration);
  cudaGetLastError();
  return clusters > 0;
}

template <class... Parameters>
void start(cuda::Context& context, void (*kernel)(Parameters...), const Grid& grid,
           const std::type_identity_t<Parameters>&... arguments) {
  // A kernel gets 48 KiB without asking, which must also cover its few fixed arrays.
  constexpr std::size_t granted_bytes = 32 << 10;
  if (grid.shared_bytes > granted_bytes) {
    if (grid.shared_bytes > context.properties().shared_bytes_per_block) {
      cuda::check(cudaErrorInvalidValue, "asking for shared memory");
    }
    cuda::check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                     static_cast<int>(grid.shared_bytes)),
                "cudaFuncSetAttribute");
  }
  cudaLaunchAttribute attribute{};
  const cudaLaunchConfig_t configuration = configuration_of(context, grid, attribute);
  cuda::check(cudaLaunchKernelEx(&configuration, kernel, arguments...), "a kernel launch");
}

}  // namespace lapwing::kernels
