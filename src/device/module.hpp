// Finds and loads the device module.
#pragma once

#include <string>

#include "device/backend.hpp"

namespace lapwing::device {

// The folder of the runtime library, where the CUDA module lies too.
std::string runtime_folder();

// Loads the module that the settings name, or else the CUDA module. Throws
// DeviceError::Kind::unavailable, with the cause and what to do about it.
Platform& load_module();

// Whether the machine seems to have a GPU. Loads nothing.
bool may_find_gpu();

}  // namespace lapwing::device
