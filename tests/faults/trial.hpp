// One call, made again and again with a fault at different steps.
#pragma once

#include "support/sample.hpp"
#include "support/support.hpp"

namespace lapwing::test {

inline constexpr Index never = Index{1} << 40;

// Holds the results that the call gives, undisturbed, on each side. Both are repeatable.
class Trial {
 public:
  explicit Trial(const Sample& input);

  // Returns whether the call went on long enough to meet the fault. On the automatic route, a call
  // on host pointers must give the right answer whatever happens.
  bool meet(const simulator::Fault& fault, int route);
  void expect_the_gpu_still_works();
  void expect_the_cpu_takes_over() const;
  // How many of the calls the CPU took over after results had started for home.
  int late_recoveries() const { return late_recoveries_; }

 private:
  void expect_clear_error(const simulator::Fault& fault, int status, const Sample& sample) const;

  Sample input_;
  Sample on_gpu_;
  Sample on_cpu_;
  int gpu_status_;
  int cpu_status_;
  int late_recoveries_ = 0;
};

// As Sample::draw, with the rows of an LU factorization's matrix in an order that makes it pivot.
Sample draw_for_faults(const api::Routine& routine, Index smallest, Index largest);

void expect_no_leak();

}  // namespace lapwing::test
