// Which matrix products go to our own kernel rather than the vendor's.
#pragma once

#include <optional>

#include "device/backend.hpp"
#include "device/operations/tensor_gemm.hpp"

namespace lapwing::device {

// Whether another stream's kernels must be able to start while the product runs.
enum class Sharing : char { alone, beside_others };

// Our form of the product, if it can run on this GPU and is faster than the vendor's gemm or syrk.
template <class T>
std::optional<op::TensorGemm<T>> own_product(const op::Gemm<T>& product, Region region,
                                             const Properties& gpu,
                                             Sharing sharing = Sharing::beside_others);

}  // namespace lapwing::device
