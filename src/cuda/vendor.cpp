#include "vendor.hpp"

#include <dlfcn.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "os/shared_library.hpp"

namespace lapwing::cuda {
namespace {

// Some failures poison the context for the rest of the process. Only a further call tells which.
[[noreturn]] void fail(const char* what, const std::string& cause, bool out_of_memory) {
  cudaGetLastError();
  if (out_of_memory) {
    throw DeviceError(DeviceError::Kind::out_of_memory, concat(what, " found no free memory"));
  }
  const cudaError_t state = cudaFree(nullptr);
  cudaGetLastError();
  throw DeviceError(state == cudaSuccess ? DeviceError::Kind::failed : DeviceError::Kind::lost,
                    concat(what, " failed: ", cause));
}

// The process's cuBLAS, such as PyTorch's, may be older or newer than the build's. So what came
// after its major version's first release is looked up by name, and its constants are spelt out.
cublasMath_t set_up(cublasHandle_t blas, device::DoubleProducts products) {
  if (products == device::DoubleProducts::pedantic) return CUBLAS_PEDANTIC_MATH;
  constexpr int fixed_mantissa = 1;  // CUDA_EMULATION_MANTISSA_CONTROL_FIXED
  constexpr int only_if_faster = 1;  // CUBLAS_EMULATION_STRATEGY_PERFORMANT
  // A short mantissa, which another variable can ask for, would make emulation the faster.
  constexpr int mantissa_bits = 127;
  auto library = os::SharedLibrary::find(concat("libcublas.so.", CUBLAS_VER_MAJOR));
  for (const auto& [name, value] :
       {std::pair{"cublasSetFixedPointEmulationMantissaControl", fixed_mantissa},
        {"cublasSetFixedPointEmulationMaxMantissaBitCount", mantissa_bits},
        {"cublasSetEmulationStrategy", only_if_faster}}) {
    auto* const set = library.function<cublasStatus_t(cublasHandle_t, int)>(name);
    if (set == nullptr) break;  // It emulates no double precision.
    check(set(blas, value), "cuBLAS set-up");
  }
  return CUBLAS_DEFAULT_MATH;
}

std::string solver_name() { return concat("libcusolver.so.", CUSOLVER_VER_MAJOR); }

// The process's own, or else the one that came with its cuBLAS. NVIDIA's wheels for CUDA 12 give
// each library a folder. Not through os::SharedLibrary: the loader searches the folders of the
// library that asks.
void* open_solver() {
  const std::string name = solver_name();
  if (void* const loaded = dlopen(name.c_str(), RTLD_NOW | RTLD_NOLOAD)) return loaded;
  const std::string blas = os::SharedLibrary::path_of(reinterpret_cast<void*>(&cublasGetProperty));
  for (const char* const way : {"/", "/../../cusolver/lib/"}) {
    const std::string path = concat(blas.substr(0, blas.rfind('/')), way, name);
    if (void* const beside = dlopen(path.c_str(), RTLD_NOW)) return beside;
  }
  return dlopen(name.c_str(), RTLD_NOW);
}

}  // namespace

void* solver_function(const char* name) {
  void* const library = open_solver();
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function != nullptr) return function;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc and musl keep the message for each thread.
  throw DeviceError(DeviceError::Kind::failed, concat("cuSOLVER did not load: ", dlerror()));
}

void check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  fail(what, cudaGetErrorString(status), status == cudaErrorMemoryAllocation);
}

void check(cublasStatus_t status, const char* what) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  fail(what, cublasGetStatusString(status), status == CUBLAS_STATUS_ALLOC_FAILED);
}

void check(cusolverStatus_t status, const char* what) {
  if (status == CUSOLVER_STATUS_SUCCESS) return;
  fail(what, concat("cuSOLVER status ", static_cast<int>(status)),
       status == CUSOLVER_STATUS_ALLOC_FAILED);
}

VendorHandles::~VendorHandles() {
  if (parameters_ != nullptr) LAPWING_CUSOLVER(cusolverDnDestroyParams)(parameters_);
  if (solver_ != nullptr) LAPWING_CUSOLVER(cusolverDnDestroy)(solver_);
  if (blas_ != nullptr) cublasDestroy(blas_);
  cudaFree(blas_workspace_);
}

cublasHandle_t VendorHandles::blas(bool in_double_precision) {
  if (blas_ == nullptr) create_blas();
  check(cublasSetMathMode(blas_, in_double_precision ? double_mode_ : CUBLAS_PEDANTIC_MATH),
        "cublasSetMathMode");
  return blas_;
}

void VendorHandles::create_blas() {
  // With a workspace of its own, cuBLAS gives the same bits whatever runs on other streams.
  if (blas_workspace_ == nullptr)
    check(cudaMalloc(&blas_workspace_, blas_workspace_bytes), "cudaMalloc");
  check(cublasCreate(&blas_), "cublasCreate");
  check(cublasSetStream(blas_, stream_), "cublasSetStream");
  check(cublasSetWorkspace(blas_, blas_workspace_, blas_workspace_bytes), "cublasSetWorkspace");
  double_mode_ = set_up(blas_, products_);
}

cusolverDnHandle_t VendorHandles::solver() {
  if (solver_ != nullptr) return solver_;
  check(LAPWING_CUSOLVER(cusolverDnCreate)(&solver_), "cusolverDnCreate");
  check(LAPWING_CUSOLVER(cusolverDnSetStream)(solver_, stream_), "cusolverDnSetStream");
  // Before 11.5.2 there is no choice of mode.
  constexpr int deterministic = 1;  // CUSOLVER_DETERMINISTIC_RESULTS
  constexpr const char* name = "cusolverDnSetDeterministicMode";
  auto library = os::SharedLibrary::find(solver_name());
  if (auto* const set_mode = library.function<cusolverStatus_t(cusolverDnHandle_t, int)>(name)) {
    check(set_mode(solver_, deterministic), name);
  }
  return solver_;
}

cusolverDnParams_t VendorHandles::parameters() {
  if (parameters_ == nullptr)
    check(LAPWING_CUSOLVER(cusolverDnCreateParams)(&parameters_), "cusolverDnCreateParams");
  return parameters_;
}

}  // namespace lapwing::cuda
