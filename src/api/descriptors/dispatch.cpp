#include "api/descriptors/dispatch.hpp"

#include "api/descriptors/array_uses.hpp"
#include "api/descriptors/checks.hpp"
#include "api/descriptors/rehearse.hpp"
#include "api/surfaces/drop_in/rebinding.hpp"
#include "core/error.hpp"
#include "host/side_stack.hpp"
#include "staging/reuse/any_kept.hpp"

namespace lapwing::api {
namespace {

// The callback may leave by longjmp, from the driver or from the CPU library.
Index execute_with_callback(const drivers::Request& request,
                            FunctionRef<Index(Transaction&)> on_gpu,
                            FunctionRef<Index(Transaction*)> on_cpu) {
  Index info = 0;
  host::on_side_stack([&] {
    info = drivers::execute(request, on_gpu, [&](Transaction* transaction) {
      Index cpu_info = 0;
      host::on_callers_stack([&] { cpu_info = on_cpu(transaction); });
      return cpu_info;
    });
  });
  return info;
}

}  // namespace

bool has_live_callback(const Call& call) {
  for (int i = 0; i < call.count(); ++i) {
    if (call.parameter(i).role == Role::callback && call.facts(i).referenced) return true;
  }
  return false;
}

Index dispatch(const Call& call, Memory memory, int gpu, drivers::OnNonFinite on_non_finite,
               FunctionRef<void*()> cpu_routine, FunctionRef<Index(Transaction&)> on_gpu,
               FunctionRef<Index(Transaction*)> on_cpu) {
  const Routine& routine = call.routine();
  const auto shape_text = [&] { return call.shape_text(); };
  const auto arrays = [&] { return array_uses(call); };
  const auto rehearsal = [&](double factor, Index order) {
    return rehearse(call, cpu_routine, factor, order);
  };
  const drivers::Request request{.routine = routine.name,
                                 .workload = workload_of(call),
                                 .has_gpu_route = routine.on_gpu != nullptr && call.gpu_can_run(),
                                 .on_non_finite = on_non_finite,
                                 .memory = memory,
                                 .device = gpu,
                                 .shape_text = shape_text,
                                 .arrays = arrays,
                                 .rehearse = rehearsal};
  if (kept::any()) catch_up_with_writes();
  try {
    if (has_live_callback(call)) return execute_with_callback(request, on_gpu, on_cpu);
    return drivers::execute(request, on_gpu, on_cpu);
  } catch (const NonFiniteInput& input) {
    throw blame(call, input.operand, holds_non_finite);
  } catch (const IllegalOperand& illegal) {
    throw blame(call, illegal.operand, illegal.cause);
  }
}

}  // namespace lapwing::api
