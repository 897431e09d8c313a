// Finds and loads the device module.
#pragma once

#include <optional>
#include <string>

#include "device/backend.hpp"

namespace lapwing::device {

// The folder of the runtime library, where the CUDA module lies too.
std::string runtime_folder();

// Loads the module that the settings name, or else the CUDA module. Throws
// DeviceError::Kind::unavailable, with the cause and what to do about it. Meanwhile the driver
// starts on the GPU that is `wanted`, counted modulo those there are.
Platform& load_module(std::optional<int> wanted);

// Has a later load_module() say on standard error why it failed.
void announce_failure_to_load();

// The first half of what load_module() waits for. Throws as that does.
void start_driver();

// Whether the machine seems to have a GPU. Loads nothing.
bool may_find_gpu();
// How many it seems to have, and at least 1.
int likely_gpus();

}  // namespace lapwing::device
