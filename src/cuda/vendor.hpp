// cuBLAS and cuSOLVER: their handles, their statuses, and our types in their terms.
#pragma once

#include <cublas_v2.h>
#include <cusolverDn.h>

#include <cstddef>

#include "core/options.hpp"
#include "core/view.hpp"
#include "launch.hpp"

// A function of cuSOLVER, which is loaded only when one is first needed: most calls need none, and
// from a cold disk it takes as long as the rest of CUDA's start. Throws DeviceError.
#define LAPWING_CUSOLVER(name)                                                              \
  ([] {                                                                                     \
    static const auto function = reinterpret_cast<decltype(&name)>(solver_function(#name)); \
    return function;                                                                        \
  }())

namespace lapwing::cuda {

void* solver_function(const char* name);

void check(cublasStatus_t status, const char* what);
void check(cusolverStatus_t status, const char* what);

// The handles of one queue. Each is made on first need, and stays tied to that queue's stream.
class VendorHandles {
 public:
  static constexpr std::size_t blas_workspace_bytes = 32 << 20;

  VendorHandles(cudaStream_t stream, device::DoubleProducts products)
      : stream_(stream), products_(products) {}
  VendorHandles(const VendorHandles&) = delete;
  VendorHandles& operator=(const VendorHandles&) = delete;
  ~VendorHandles();

  template <class T>
  cublasHandle_t blas() {
    return blas(sizeof(Real<T>) == sizeof(double));
  }
  // It exists once blas() has been called.
  void* blas_workspace() const { return blas_workspace_; }
  cusolverDnHandle_t solver();
  cusolverDnParams_t parameters();

 private:
  cublasHandle_t blas(bool in_double_precision);
  void create_blas();

  cudaStream_t stream_;
  device::DoubleProducts products_;
  cublasHandle_t blas_ = nullptr;
  cublasMath_t double_mode_ = CUBLAS_PEDANTIC_MATH;
  void* blas_workspace_ = nullptr;
  cusolverDnHandle_t solver_ = nullptr;
  cusolverDnParams_t parameters_ = nullptr;
};

// Runs a routine of cuSOLVER's 64-bit interface. `query` and `routine` receive the handle and the
// parameters, then the two workspace sizes to set or the two workspaces with their sizes.
template <class Query, class Routine>
void call_with_workspace(Context& context, const char* what, Query query, Routine routine) {
  VendorHandles& vendor = context.vendor();
  std::size_t device_bytes = 0;
  std::size_t host_bytes = 0;
  check(query(vendor.solver(), vendor.parameters(), &device_bytes, &host_bytes), what);
  check(routine(vendor.solver(), vendor.parameters(), context.workspace().on_device(device_bytes),
                device_bytes, context.workspace().on_host(host_bytes), host_bytes),
        what);
}

// T's entry among the s, d, c and z forms of something.
template <class T, class S, class D, class C, class Z>
constexpr auto for_precision(S s, D d, C c, Z z) {
  if constexpr (precision_of<T> == Precision::s) {
    return s;
  } else if constexpr (precision_of<T> == Precision::d) {
    return d;
  } else if constexpr (precision_of<T> == Precision::c) {
    return c;
  } else {
    return z;
  }
}

template <class T>
inline constexpr cudaDataType data_type =
    for_precision<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);

template <class T>
using Native = decltype(for_precision<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));

template <class T>
auto* native(DeviceView<T> view) {
  using Entry = std::conditional_t<std::is_const_v<T>, const Native<T>, Native<T>>;
  return reinterpret_cast<Entry*>(view.data);
}

// A copy of a host scalar, with the alignment that the vendor's type demands.
template <class T>
Native<T> native_scalar(T value) {
  if constexpr (is_complex<T>) {
    return {value.re, value.im};
  } else {
    return value;
  }
}

constexpr cublasOperation_t native(Op op) {
  if (op == Op::none) return CUBLAS_OP_N;
  return op == Op::transpose ? CUBLAS_OP_T : CUBLAS_OP_C;
}

constexpr cublasFillMode_t native(Uplo uplo) {
  return uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
}

constexpr cublasSideMode_t native(Side side) {
  return side == Side::left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
}

constexpr cublasDiagType_t native(Diag diag) {
  return diag == Diag::unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
}

}  // namespace lapwing::cuda
