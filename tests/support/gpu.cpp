#include "support/gpu.hpp"

#include "device/process/registry.hpp"

namespace lapwing::test {

device::Device& current_device() { return device::registry::chosen(); }

}  // namespace lapwing::test
