// Runs the contenders on one problem after another, and reports each as it finishes.
#pragma once

#include <optional>
#include <string>

#include "benchmark/ceilings.hpp"
#include "benchmark/peer.hpp"
#include "benchmark/report.hpp"
#include "support/words.hpp"

namespace lapwing::validation::benchmark {

struct Rules {
  Words contenders{"plain", "gesvdp", "cpu", "lapwing", "device"};
  Words tunings{""};  // Lapwing runs once under each.
  double budget = 1;  // A contender runs again until it has used these seconds, or these runs.
  int most_runs = 4;
  int patience = 0;      // If set, the CPU library's call is cut off after these seconds.
  double limit_gib = 0;  // If set, Lapwing also runs under this cap on device memory.
  bool pinned = false;
};

class Contest {
 public:
  // `gpu` may be null.
  Contest(Gpu* gpu, Report& report);

  void run(const Case& chosen, const Shape& shape, const Rules& rules);
  // Rows in which Lapwing refused the call or gave a wrong answer.
  int failures() const { return failures_; }

 private:
  void run_peer(const Peer& peer);
  void run_cpu();
  void time_until_cut_off(Row& row, const Library& library) const;
  void run_lapwing(const std::string& contender, const std::string& tuning);
  void run_lapwing_on_device(const std::string& tuning);

  Row start(const std::string& contender) const;
  bool runs_again(const Row& row, double started) const;
  void time_calls(Row& row, const Library& library) const;
  // Runs `measure` and the check, and records a failure of either in the row.
  void judge(Row& row, const std::function<void()>& measure) const;

  Gpu* gpu_;
  Report& report_;
  std::optional<Ceilings> ceilings_;
  int failures_ = 0;

  // The problem in hand, and a small one of its kind that loads libraries and kernels beforehand.
  Rules rules_;
  Trial trial_;
  Trial warm_up_;
  Shape warm_up_shape_{};
  Row common_{};
};

}  // namespace lapwing::validation::benchmark
