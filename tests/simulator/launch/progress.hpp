// kernels/launch/progress.hpp for the simulated device, which runs one team at a time.
#pragma once

#include "simulator/violation.hpp"

namespace lapwing::kernels::progress {

inline int take_ticket(int& tickets) { return tickets++; }
inline void publish(int& counter, int value) { counter = value; }

inline int await(const int& counter, int least) {
  if (counter < least) simulator::violation("a team waits for one that has not begun");
  return counter;
}

}  // namespace lapwing::kernels::progress
