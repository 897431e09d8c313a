// What the two band reductions do with a panel.
#pragma once

#include "algorithms/qr/block_reflector.hpp"
#include "core/function_ref.hpp"
#include "device/operations/blas.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// As geqrf, and also sets h.v to the panel's V, and `scaled` to V T. h.t is workspace.
template <class T>
void factor_panel(Stream& stream, DeviceView<T> panel, DeviceView<T> tau, BlockReflector<T> h,
                  DeviceView<T> scaled);

// The same beside `update`, which leaves the panel alone but may read the memory of h.v. So V
// waits in `spare`, which is at least its size.
template <class T>
void factor_panel_beside(Stream& stream, DeviceView<T> panel, DeviceView<T> tau,
                         BlockReflector<T> h, DeviceView<T> scaled, DeviceView<T> spare,
                         FunctionRef<void()> update);

// Makes `product`, whose op(a) still owes the update -left right', as if that had been applied.
// `projections` is workspace for right' b.
template <class T>
void multiply_as_updated(Stream& stream, const op::Gemm<T>& product, DeviceInput<T> left,
                         DeviceInput<T> right, DeviceView<T> projections);

}  // namespace lapwing::algorithms
