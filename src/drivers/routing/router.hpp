// The automatic route: picks a call's side, starts the GPU when that pays, and learns the outcome.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/log.hpp"
#include "drivers/routing/history.hpp"
#include "drivers/routing/rehearsal.hpp"
#include "drivers/workload.hpp"

namespace lapwing::drivers::routing {

// A call of fewer flops ends on the CPU before the GPU could answer, and is not worth weighing.
double smallest_flops();

// Whether the first large call of a process would start the GPU and wait for it. `history` is that
// of the call's routine, and learns from the rehearsal if one is needed.
bool pays_for_start(const Workload& workload, Rehearse rehearse, History& history);

// One call's choice. Until it is told the outcome, it holds a place in the GPU's queue.
class Choice {
 public:
  // May open the GPU, and then throws as registry::chosen() does.
  Choice(std::string_view routine, const Workload& workload, Rehearse rehearse);
  Choice(const Choice&) = delete;
  Choice& operator=(const Choice&) = delete;
  ~Choice() { leave_queue(); }

  // Null for the CPU.
  device::Device* gpu() const { return reason_ == log::Reason::none ? gpu_ : nullptr; }
  log::Reason reason() const { return reason_; }
  double expected_on_gpu() const { return history_.correct(workload_.flops, modelled_).gpu; }
  double seconds_waited_for_start() const { return waited_; }

  void took_on_cpu(double seconds);
  void took_on_gpu(double seconds);
  void leave_queue();

 private:
  void wait_for_start();
  // For a call that would pay for the start, if no other process were starting too.
  void start_unless_crowded();
  // May begin one.
  bool waits_for_background_start();

  History& history_;
  Workload workload_;
  device::Device* gpu_;
  Estimate modelled_;
  bool began_during_start_;
  log::Reason reason_ = log::Reason::cpu_faster;
  double waited_ = 0;
  std::int64_t queued_nanoseconds_ = 0;
};

}  // namespace lapwing::drivers::routing
