// The CUDA module's entry point: which GPUs there are, and where a pointer points.
#include <nvtx3/nvToolsExt.h>

#include <array>
#include <cstddef>

#include "backend.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "current_device.hpp"
#include "vendor.hpp"

namespace lapwing::cuda {
namespace {

int attribute(cudaDeviceAttr which, int ordinal) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, ordinal), "cudaDeviceGetAttribute");
  return value;
}

device::Properties describe(int ordinal) {
  cudaDeviceProp reported{};
  check(cudaGetDeviceProperties(&reported, ordinal), "cudaGetDeviceProperties");
  const bool is_hopper = reported.major == 9 && reported.minor == 0;
  return {.ordinal = ordinal,
          .name = reported.name,
          .compute_capability = 10 * reported.major + reported.minor,
          .memory_bytes = reported.totalGlobalMem,
          .multiprocessors = reported.multiProcessorCount,
          .shared_bytes_per_block = reported.sharedMemPerBlockOptin,
          .clock_hertz = 1e3 * attribute(cudaDevAttrClockRate, ordinal),
          .fp64_slowdown = attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio, ordinal),
          // The clock is in kHz, and memory transfers on both its edges.
          .memory_bandwidth = 2e3 * attribute(cudaDevAttrMemoryClockRate, ordinal) *
                              attribute(cudaDevAttrGlobalMemoryBusWidth, ordinal) / 8,
          .exclusive = attribute(cudaDevAttrComputeMode, ordinal) != cudaComputeModeDefault,
          .has_clusters = is_hopper && CUDART_VERSION >= LAPWING_FIRST_CUDA_FOR_CLUSTERS,
          .has_fp64_tensor_kernels = is_hopper};
}

template <class Query>
int library_version(Query query) {
  int major = 0;
  int minor = 0;
  int patch = 0;
  query(MAJOR_VERSION, &major);
  query(MINOR_VERSION, &minor);
  query(PATCH_LEVEL, &patch);
  return major * 10000 + minor * 100 + patch;
}

class Platform final : public device::Platform {
 public:
  device::Versions versions() override {
    device::Versions found{.blas = library_version(cublasGetProperty),
                           .solver = library_version(LAPWING_CUSOLVER(cusolverGetProperty))};
    cudaDriverGetVersion(&found.driver);
    found.runtime = CUDART_VERSION;
    return found;
  }

  std::vector<device::Properties> devices() override {
    int count = 0;
    const cudaError_t status = cudaGetDeviceCount(&count);
    cudaGetLastError();
    if (status == cudaErrorNoDevice) return {};
    if (status != cudaSuccess) {
      throw DeviceError(DeviceError::Kind::unavailable,
                        concat("CUDA did not start: ", cudaGetErrorString(status)));
    }
    std::vector<device::Properties> found;
    found.reserve(count);
    for (int ordinal = 0; ordinal < count; ++ordinal) found.push_back(describe(ordinal));
    return found;
  }

  std::unique_ptr<device::Backend> open(const device::Properties& gpu,
                                        device::DoubleProducts products) override {
    return open_backend(gpu, products);
  }

  // The driver's query needs no context. The runtime's would create one on device 0.
  device::Location locate(const void* first, std::size_t bytes) override {
    static const auto query = reinterpret_cast<decltype(&cuPointerGetAttributes)>(
        driver_function("cuPointerGetAttributes"));
    unsigned type = 0;
    int ordinal = 0;
    CUdeviceptr start = 0;
    std::size_t size = 0;
    std::array which{CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
                     CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    std::array<void*, which.size()> answers{&type, &ordinal, &start, &size};
    const auto address = reinterpret_cast<CUdeviceptr>(first);
    if (query(which.size(), which.data(), answers.data(), address) != CUDA_SUCCESS ||
        address < start || address - start + bytes > size) {
      return {};
    }
    if (type == CU_MEMORYTYPE_HOST) return {device::Location::Kind::pinned};
    if (type == CU_MEMORYTYPE_DEVICE) return {device::Location::Kind::device, ordinal};
    return {};
  }

  void begin_span(const char* name) override {
    nvtxEventAttributes_t range{};
    range.version = NVTX_VERSION;
    range.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    range.messageType = NVTX_MESSAGE_TYPE_ASCII;
    range.message.ascii = name;
    nvtxDomainRangePushEx(domain_, &range);
  }
  void end_span() override { nvtxDomainRangePop(domain_); }

  std::vector<std::string_view> operations() override { return registered_operations(); }

 private:
  nvtxDomainHandle_t domain_ = nvtxDomainCreateA("Lapwing");
};

}  // namespace
}  // namespace lapwing::cuda

lapwing::device::Platform* lapwing_module_platform() {
  static auto* const platform = new lapwing::cuda::Platform;
  return platform;
}
