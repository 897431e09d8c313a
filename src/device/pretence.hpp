// Has a GPU stand in for a lesser one, so that the code for that one can be tested.
#pragma once

#include "core/settings.hpp"
#include "device/backend.hpp"

namespace lapwing::device {

// Takes away what the model lacks, and gives its rates. Nothing that the GPU lacks is added.
void pretend(Properties& gpu, PretendedGpu model);

}  // namespace lapwing::device
