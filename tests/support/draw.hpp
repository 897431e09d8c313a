// Draws the arguments that a call passes by value, from its descriptor alone. With api::make_up for
// the arrays, this is the sampler behind every test that covers all the routines.
#pragma once

#include "api/descriptors/call.hpp"

namespace lapwing::test {

struct Bounds {
  Index least;
  Index most;
};

struct ValueRanges {
  Bounds size;
  Bounds count;
  Bounds integer;
  double scalar_unit;  // A scalar's real part is from 1 to 3 times this.
  // Every matrix's leading dimension; or 0, for the least that is legal and up to three more.
  Index leading_dimension = 0;
};

// Writes new values through the call's addresses, and returns whether they obey its rules and leave
// it something to do.
bool draw_values(const api::Call& call, const ValueRanges& ranges);

}  // namespace lapwing::test
