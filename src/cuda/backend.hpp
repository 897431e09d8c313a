// The device interface on one CUDA GPU.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "device/backend.hpp"

namespace lapwing::cuda {

std::unique_ptr<device::Backend> open_backend(const device::Properties& gpu,
                                              device::DoubleProducts products);

std::vector<std::string_view> registered_operations();

}  // namespace lapwing::cuda
