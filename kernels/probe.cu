#include "probe.hpp"

namespace lapwing::cuda {
namespace {

// It is compiled for the same architectures as every kernel outside hopper/.
__global__ void probe() {}

}  // namespace

bool has_kernels_for_current_gpu() {
  cudaFuncAttributes attributes{};
  const cudaError_t status = cudaFuncGetAttributes(&attributes, probe);
  cudaGetLastError();
  // Any other failure may pass, and is left for a launch to meet.
  return status != cudaErrorNoKernelImageForDevice && status != cudaErrorInvalidDeviceFunction &&
         status != cudaErrorUnsupportedPtxVersion && status != cudaErrorJitCompilerNotFound &&
         status != cudaErrorJitCompilationDisabled;
}

}  // namespace lapwing::cuda
