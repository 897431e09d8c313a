// kernels/launch/relay.hpp for the simulated device, whose kernel.hpp runs the rounds.
#pragma once

#include "device/operations/relay.hpp"
#include "kernel.hpp"
#include "mailbox.hpp"
