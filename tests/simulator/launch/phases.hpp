// kernels/launch/phases.hpp for the simulated device, whose kernel.hpp runs the phases.
#pragma once

#include "device/operations/phases.hpp"
#include "kernel.hpp"
