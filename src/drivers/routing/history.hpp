// What one routine's calls have really taken, as corrections to the model, and the choice that
// follows from them. Threads share it without a lock: a race loses an observation, and no more.
#pragma once

#include <array>
#include <atomic>

#include "core/log.hpp"
#include "drivers/routing/model.hpp"

namespace lapwing::drivers::routing {

struct Policy {
  double loading;        // Seconds that the routine's first call on the GPU spends on its kernels.
  double trial_share;    // Of the time, the most that may go to checking the slower side.
  double switching = 0;  // Seconds that later calls on the CPU lose after a change of side.
};

class History {
 public:
  Estimate correct(double flops, Estimate modelled) const;
  // Whether the CPU library has been timed near that size, in a call or in a rehearsal.
  bool knows_cpu(double flops) const;

  // For an open GPU with `queued` seconds of other threads' work. Reason::none means the GPU.
  log::Reason choose(double flops, Estimate modelled, double queued, const Policy& policy);

  // Stands in for the model's time until real calls outvote it.
  void presume_cpu(double flops, double modelled, double seconds);
  void observe_cpu(double flops, Estimate modelled, double seconds);
  // `excusable` seconds may have gone on something that is done once, such as a first upload.
  void observe_gpu(double flops, Estimate modelled, double seconds, double excusable = 0);

 private:
  // Ratios of observed to modelled time. The median of the last three is believed, so neither one
  // easy matrix nor one disturbed call changes anything.
  struct Record {
    static constexpr unsigned length = 3;

    std::array<std::atomic<float>, length> ratios{};
    std::atomic<unsigned> count;
    std::atomic<float> presumed;  // 0 if there was no rehearsal.
    // Short calls are observed in runs, of which the best counts: the first ones after a change of
    // side pay for waking its threads.
    std::atomic<int> calls_in_run;
    std::atomic<float> best_in_run;

    void add(double ratio) { ratios[count++ % length] = static_cast<float>(ratio); }
    double latest() const { return ratios[(count + length - 1) % length]; }
    bool is_informed() const { return count >= 2 || presumed > 0; }
    // `prior` takes the place of the observations that are missing.
    double median(double prior) const;
  };

  // Calls whose flop counts lie within a factor of two.
  struct SizeClass {
    Record cpu;
    Record gpu;
    std::atomic<double> trial_credit;
  };

  using Side = Record SizeClass::*;
  static constexpr int class_count = 40;
  static int class_of(double flops);

  double ratio(Side side, int index) const;
  void observe(Side side, double flops, double ratio_seen, double undeniable, int run_length);

  std::array<SizeClass, class_count> classes_{};
  std::atomic<bool> kernels_loaded_;
  std::atomic<double> missed_saving_;
};

}  // namespace lapwing::drivers::routing
