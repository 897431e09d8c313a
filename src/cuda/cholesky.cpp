#include "device/operations/cholesky.hpp"

#include "vendor.hpp"

namespace lapwing::cuda {

template <class T>
void launch(Context& context, const op::Potrf<T>& op) {
  constexpr cudaDataType type = data_type<T>;
  call_with_workspace(
      context, "cusolverDnXpotrf",
      [&](auto handle, auto parameters, auto... sizes) {
        return LAPWING_CUSOLVER(cusolverDnXpotrf_bufferSize)(handle, parameters, native(op.uplo),
                                                             op.a.rows, type, op.a.data, op.a.ld,
                                                             type, sizes...);
      },
      [&](auto handle, auto parameters, auto... workspaces) {
        return LAPWING_CUSOLVER(cusolverDnXpotrf)(handle, parameters, native(op.uplo), op.a.rows,
                                                  type, op.a.data, op.a.ld, type, workspaces...,
                                                  op.info.data);
      });
}

namespace {
const Registration registration{op::CholeskyOperations{}};
}

}  // namespace lapwing::cuda
