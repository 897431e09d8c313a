// A batch that crosses the link in parts, so that the GPU works on one while the next arrive.
// Nothing is written here, so the call is undone and rerun as any other is.
#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "core/range.hpp"
#include "staging/transaction.hpp"

namespace lapwing {

class ArrivingBatch {
 public:
  ArrivingBatch(Transaction& call, Index count) : call_(call), count_(count) {}

  // The operand's place on the device. It is not screened for NaN and Inf.
  template <class T>
  DeviceView<T> add(Operand<T> operand) {
    if (operand.empty()) return {};
    return operands_.emplace_back(&call_.place(operand))->template view<T>();
  }

  // Calls `work` with each range of members, in order, once the stream's later work will see them.
  void for_each_part(FunctionRef<void(Range)> work);

 private:
  Transaction& call_;
  Index count_;
  std::vector<Placement*> operands_;
};

}  // namespace lapwing
