// Runs portable kernels whose teams pass messages. kernels/portable/README.md describes the form.
#pragma once

#include "device/operations/relay.hpp"
#include "kernel.hpp"
#include "mailbox.hpp"

namespace lapwing::kernels {

template <class Operation>
__global__ void __launch_bounds__(warp_size, op::Relay::teams_per_multiprocessor)
    for_each_round(Operation operation, Index rounds) {
  extern __shared__ __align__(16) unsigned char shared_memory[];
  for (Index round = 0; round < rounds; ++round) {
    Team team(shared_memory);
    run_round(operation, team, round);
  }
}

}  // namespace lapwing::kernels

namespace lapwing::cuda {

template <class Operation>
  requires requires(const Operation& operation) { relay(operation); }
void launch(Context& context, const Operation& operation) {
  const op::Relay shape = relay(operation);
  kernels::start(context, kernels::for_each_round<Operation>,
                 kernels::Grid{.blocks = static_cast<unsigned>(shape.teams),
                               .threads = kernels::warp_size,
                               .shared_bytes = shape.shared_bytes + kernels::Team::reduction_bytes,
                               .kind = kernels::LaunchKind::cooperative},
                 operation, shape.rounds);
}

}  // namespace lapwing::cuda
