#include "device/operations/geev.hpp"

#include "vendor.hpp"

namespace lapwing::cuda {

#if CUSOLVER_VERSION < LAPWING_FIRST_CUSOLVER_WITH_GEEV

template <class T>
void launch(Context& /*context*/, const op::Geev<T>& /*op*/) {
  check(CUSOLVER_STATUS_NOT_SUPPORTED, "cusolverDnXgeev");
}

#else

template <class T>
void launch(Context& context, const op::Geev<T>& op) {
  constexpr cudaDataType type = data_type<T>;
  constexpr cusolverEigMode_t no_vectors = CUSOLVER_EIG_MODE_NOVECTOR;
  const cusolverEigMode_t right = op.vectors.empty() ? no_vectors : CUSOLVER_EIG_MODE_VECTOR;
  const Index n = op.a.rows;
  const Index ld = max(op.vectors.ld, n);
  check(cudaMemsetAsync(op.info.data, 0, sizeof(int), context.stream()), "cudaMemsetAsync");
  call_with_workspace(
      context, "cusolverDnXgeev",
      [&](auto handle, auto parameters, auto... sizes) {
        return LAPWING_CUSOLVER(cusolverDnXgeev_bufferSize)(
            handle, parameters, no_vectors, right, n, type, op.a.data, op.a.ld, type,
            op.values.data, type, nullptr, n, type, op.vectors.data, ld, type, sizes...);
      },
      [&](auto handle, auto parameters, auto... workspaces) {
        return LAPWING_CUSOLVER(cusolverDnXgeev)(handle, parameters, no_vectors, right, n, type,
                                                 op.a.data, op.a.ld, type, op.values.data, type,
                                                 nullptr, n, type, op.vectors.data, ld, type,
                                                 workspaces..., op.info.data);
      });
}

#endif

namespace {
const Registration registration{op::GeevOperations{}};
}

}  // namespace lapwing::cuda
