// When a process that has no GPU open yet should start one. It knows nothing of the calls to come.
#pragma once

#include <algorithm>
#include <atomic>

namespace lapwing::drivers::routing {

class StartPolicy {
 public:
  // The saving for which one call starts the GPU and waits. Besides the start and the routine's
  // kernels, it covers the third of a start that CUDA adds to the process's exit.
  static double price_of_waiting(double start_up, double loading) {
    return start_up * 4 / 3 + loading;
  }

  // What a call on the CPU would have saved on an open GPU.
  void note_missed(double saving) {
    total_ += saving;
    if (saving > largest_) largest_ = saving;
  }

  // A start in the background is wasted only if the program then ends, and pays for it at its exit.
  // So the savings missed must be a good part of that price, and not all from one call, as they do
  // in a script that solves one system. `coming` is the saving that the present call is about to
  // miss. Many processes that start together have no core to spare for it, and gain less from the
  // GPU, so they must have missed up to the whole price.
  bool pays_in_background(double start_up, double coming = 0, int processes = 1) const {
    const double total = total_ + coming;
    const double largest = coming > largest_ ? coming : largest_.load();
    const double share = std::clamp(processes / 16.0, 1.0 / 6, 1.0);
    return total >= share * start_up && total - largest >= start_up / 40;
  }

  double missed() const { return total_; }

 private:
  std::atomic<double> total_{0};
  std::atomic<double> largest_{0};
};

}  // namespace lapwing::drivers::routing
