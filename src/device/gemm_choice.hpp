// Which matrix products go to our own kernel rather than the vendor's.
#pragma once

#include "device/backend.hpp"
#include "device/operations/tensor_gemm.hpp"

namespace lapwing::device {

// Whether the product can run on this GPU, and is faster there than the vendor's gemm or syrk.
template <class T>
bool is_preferred(const op::TensorGemm<T>& product, const Properties& gpu);

}  // namespace lapwing::device
