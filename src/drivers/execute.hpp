// The life of one valid, non-empty call: route it, run it, fall back if need be, and log it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "drivers/routing/forecast.hpp"
#include "drivers/routing/rehearsal.hpp"
#include "drivers/workload.hpp"
#include "staging/operand.hpp"

namespace lapwing {
class Transaction;
}

namespace lapwing::drivers {

// What becomes of a call when the GPU route finds NaN or Inf in its input.
enum class OnNonFinite : char { use_cpu, refuse };

struct Request {
  std::string_view routine;  // Such as "dgesv". The text lives as long as the process.
  Workload workload;
  bool has_gpu_route;
  OnNonFinite on_non_finite;
  Memory memory;
  int device;                             // For device memory: the GPU that holds the arrays.
  FunctionRef<std::string()> shape_text;  // For the log, such as "n=4096 nrhs=1".
  FunctionRef<std::vector<ArrayUse>()> arrays;
  routing::Rehearse rehearse;
};

// Returns LAPACK's info, from whichever side ran the call. For device memory, `on_cpu` is given a
// transaction with which to fetch and return the arrays; otherwise it is given null.
//
// Throws NonFiniteInput, IllegalOperand, DeviceError, SettingError, host::LibraryError and
// std::bad_alloc.
Index execute(const Request& request, FunctionRef<Index(Transaction&)> on_gpu,
              FunctionRef<Index(Transaction*)> on_cpu);

}  // namespace lapwing::drivers
