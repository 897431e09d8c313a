// The worst ratio of each check on each routine, in each precision.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "support/matrices.hpp"

namespace lapwing::validation::accuracy {

class Scoreboard {
 public:
  // Returns whether the ratio is below the threshold.
  bool record(std::string_view routine, std::string_view check, Type type, double ratio,
              double threshold);
  void print() const;

  int checks() const { return checks_; }
  int failures() const { return failures_; }
  // Prints and counts the cells of the table in which nothing failed.
  int print_unfailing() const;

 private:
  struct Cell {
    int count = 0;
    double worst = 0;
  };
  struct Row {
    std::string routine;
    std::string check;
    double threshold;
    std::array<Cell, 4> cells{};
  };

  std::vector<Row> rows_;
  int checks_ = 0;
  int failures_ = 0;
};

}  // namespace lapwing::validation::accuracy
