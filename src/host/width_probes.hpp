// Harmless calls that tell whether a library's integers have 32 bits or 64.
#pragma once

#include <array>

#include "host/library.hpp"

namespace lapwing::host {

struct WidthProbe {
  const char* symbol;
  Width (*run)(void* function);
};

extern const std::array<WidthProbe, 5> width_probes;

}  // namespace lapwing::host
