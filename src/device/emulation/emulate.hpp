// A double-precision product by Chinese remaindering (Ozaki, Uchino and Imamura, arXiv:2504.08009).
#pragma once

#include "device/emulation/plan.hpp"
#include "device/stream.hpp"

namespace lapwing::device {

// As op::Gemm, for the entries in the region. Cells that fail the guard are computed natively, so
// this waits for the stream. Returns how many terms of the product were emulated.
template <class T>
double emulate(Stream& stream, const op::Gemm<T>& product, Region region, const EmulationPlan& plan,
               void* workspace);

}  // namespace lapwing::device
