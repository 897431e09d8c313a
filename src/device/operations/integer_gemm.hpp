// The vendor's exact product of 8-bit integers.
#pragma once

#include <cstdint>

#include "device/operation.hpp"

namespace lapwing::op {

// c = a' b for each of `count` matrices, which lie side by side in each view.
struct IntegerGemm {
  static constexpr Index granule = 16;  // Divides every size, stride and address.

  DeviceView<const std::int8_t> a;
  DeviceView<const std::int8_t> b;
  DeviceView<std::int32_t> c;
  Index count;
};

using IntegerGemmOperations = device::List<IntegerGemm>;

}  // namespace lapwing::op
