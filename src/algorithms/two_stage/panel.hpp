// The QR factorization of a band reduction's panel.
#pragma once

#include "algorithms/qr/block_reflector.hpp"
#include "device/stream.hpp"

namespace lapwing::algorithms {

// As geqrf, and also sets h.v to the panel's V, and `scaled` to V T. h.t is workspace.
template <class T>
void factor_panel(Stream& stream, DeviceView<T> panel, DeviceView<T> tau, BlockReflector<T> h,
                  DeviceView<T> scaled);

}  // namespace lapwing::algorithms
