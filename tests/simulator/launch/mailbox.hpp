// kernels/launch/mailbox.hpp for the simulated device, on which a message cannot be waited for.
#pragma once

#include "simulator/violation.hpp"

namespace lapwing::kernels {

template <class Value>
class Mailbox {
 public:
  void post(const Value& value, unsigned tag) { *this = {value, tag}; }

  bool read(Value& value, unsigned tag) const {
    if (tag != tag_) simulator::violation("a team waits for a message that is late or lost");
    value = value_;
    return true;
  }

  Value value_;
  unsigned tag_;
};

}  // namespace lapwing::kernels
