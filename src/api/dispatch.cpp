#include "api/dispatch.hpp"

#include "api/array_uses.hpp"
#include "api/checks.hpp"
#include "api/rehearse.hpp"
#include "core/error.hpp"

namespace lapwing::api {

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
  try {
    return drivers::execute(request, on_gpu, on_cpu);
  } catch (const NonFiniteInput& input) {
    throw blame(call, input.operand, holds_non_finite);
  } catch (const IllegalOperand& illegal) {
    throw blame(call, illegal.operand, illegal.cause);
  }
}

}  // namespace lapwing::api
