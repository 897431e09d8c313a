#include "api/dispatch.hpp"

#include "api/array_uses.hpp"
#include "api/checks.hpp"
#include "api/rebinding.hpp"
#include "api/rehearse.hpp"
#include "core/error.hpp"
#include "drivers/reuse/any_kept.hpp"
#include "host/side_stack.hpp"

namespace lapwing::api {
namespace {

// The callback may leave by longjmp, from the driver or from the CPU library.
Index execute_with_callback(const drivers::Request& request,
                            FunctionRef<Index(drivers::Transaction&)> on_gpu,
                            FunctionRef<Index(drivers::Transaction*)> on_cpu) {
  Index info = 0;
  host::on_side_stack([&] {
    info = drivers::execute(request, on_gpu, [&](drivers::Transaction* transaction) {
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
               FunctionRef<void*()> cpu_routine, FunctionRef<Index(drivers::Transaction&)> on_gpu,
               FunctionRef<Index(drivers::Transaction*)> on_cpu) {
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
  if (drivers::kept::any()) catch_up_with_writes();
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
