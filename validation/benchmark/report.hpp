// The benchmark's table and CSV file, written a row at a time.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "benchmark/trial.hpp"

namespace lapwing::validation::benchmark {

// One contender on one problem. A figure that is 0 was not measured, and is left blank.
struct Row {
  std::string_view routine;
  Shape shape;
  std::string contender;
  std::string tuning{};
  bool on_gpu = true;
  bool is_cut_off = false;  // Then it would have taken longer than `seconds`.
  int runs = 0;
  double seconds = 0;  // The best of the runs.
  double flops = 0;
  double floor = 0;  // The time that the measured ceilings would allow.
  double plain_seconds = 0;
  double resident_seconds = 0;
  double cpu_seconds = 0;
  double host_bytes = 0;
  double device_bytes = 0;
  double error = 0;       // The check's test ratio.
  std::string failure{};  // Empty if the result is right.
};

class Report {
 public:
  // Later rows are also written to this file.
  void open_csv(const std::string& path);
  void add(const Row& row);

 private:
  bool has_heading_ = false;
  std::shared_ptr<std::FILE> csv_;
};

}  // namespace lapwing::validation::benchmark
