// Where the search for a usable GPU begins.
#pragma once

namespace lapwing::device::registry {

// Replaces the MPI local rank, for a process that has yet to choose its GPU.
void prefer(int turn);

}  // namespace lapwing::device::registry
