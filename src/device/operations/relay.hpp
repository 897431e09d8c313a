// The shape of a kernel whose teams, of one warp each, all run at once and pass messages.
#pragma once

#include "device/backend.hpp"

namespace lapwing::op {

struct Relay {
  static constexpr int teams_per_multiprocessor = 16;

  Index teams;
  Index rounds;
  std::size_t shared_bytes;

  // How many teams of that size are sure to fit on the GPU together.
  static Index most_teams(const device::Properties& gpu, std::size_t shared_bytes) {
    constexpr std::size_t overhead = 2048 + 256;  // A team's own, CUDA's, and rounding.
    const auto fitting = static_cast<Index>(gpu.shared_bytes_per_block / (shared_bytes + overhead));
    return gpu.multiprocessors * min(fitting, teams_per_multiprocessor);
  }
};

}  // namespace lapwing::op
