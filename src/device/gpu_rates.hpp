// What follows from a GPU's bare facts.
#pragma once

#include "device/backend.hpp"

namespace lapwing::device {

// Sets the rates of matrix multiplication, unless the module has, and drops the kernels that need
// fast FP64 if that is slow.
void derive_rates(Properties& gpu);

// Environment variables can make cuBLAS use TF32, or emulate FP64, unless it is pedantic. That
// costs nothing except where FP64 has tensor cores: there it slows dgemm by a fifth. But there
// emulation is slower still, so it is enough to allow it only where it would be faster.
DoubleProducts double_products_for(const Properties& gpu);

}  // namespace lapwing::device
