// Collects the counts of a program and its children, and writes the report on them.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "core/call_counts.hpp"

namespace lapwing::cli {

struct ReportOptions {
  bool as_text = false;
  std::string json_path;  // Empty for no JSON.

  bool any() const { return as_text || !json_path.empty(); }
};

class Reporter {
 public:
  // Makes the shared set of counts known to children. Throws if it or the JSON file cannot be
  // written.
  explicit Reporter(ReportOptions options);
  Reporter(const Reporter&) = delete;
  Reporter& operator=(const Reporter&) = delete;
  ~Reporter();

  // Returns false, having said why, if the JSON could not be written after all.
  bool write(char** program, double wall_seconds);

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  ReportOptions options_;
  std::unique_ptr<std::FILE, Closer> json_file_;
  std::string counts_path_;
  log::CallCounts* counts_ = nullptr;
};

}  // namespace lapwing::cli
