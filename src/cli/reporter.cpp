#include "reporter.hpp"

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/error.hpp"
#include "device/process/registry.hpp"
#include "system_error.hpp"

namespace lapwing::cli {
namespace {

// A short program ends before it has earned a start of the GPU, and so never learns of its absence.
bool finds_no_gpu(const log::Report& report) {
  const log::Report::Routine all = report.all_routines();
  const bool has_looked =
      all.gpu().calls > 0 || all.by_reason[static_cast<int>(log::Reason::no_gpu)].calls > 0;
  if (has_looked || all.offloadable_seconds == 0) return false;
  try {
    return device::registry::gpus().empty();
  } catch (const DeviceError&) {
    return true;
  }
}

}  // namespace

Reporter::Reporter(ReportOptions options) : options_(std::move(options)) {
  if (!options_.json_path.empty()) {
    json_file_.reset(std::fopen(options_.json_path.c_str(), "we"));
    if (!json_file_) fail("write " + options_.json_path);
  }
  const char* const folder = std::getenv("TMPDIR");
  counts_path_ =
      concat(folder != nullptr && *folder == '/' ? folder : "/tmp", "/lapwing-report-XXXXXX");
  const int file = mkstemp(counts_path_.data());
  if (file < 0) fail("create " + counts_path_);
  // Written in full now, so that a full disk cannot fault the program later.
  const std::string zeros(sizeof(log::CallCounts), '\0');
  if (::write(file, zeros.data(), zeros.size()) > 0) {
    counts_ = log::CallCounts::map(counts_path_.c_str());
  }
  close(file);
  if (counts_ == nullptr) {
    unlink(counts_path_.c_str());
    throw std::runtime_error("cannot write " + counts_path_);
  }
  setenv("LAPWING_REPORT_FILE", counts_path_.c_str(), 1);
}

Reporter::~Reporter() { unlink(counts_path_.c_str()); }

bool Reporter::write(char** program, double wall_seconds) {
  if (counts_->is_handed_over()) return true;  // The MPI job's first rank reports for all.
  log::Report report = counts_->report();
  for (char** word = program; *word != nullptr; ++word) report.command.emplace_back(*word);
  report.wall_seconds = wall_seconds;
  report.lacks_gpu = finds_no_gpu(report);

  if (options_.as_text) std::fputs(log::as_text(report).c_str(), stderr);
  if (!json_file_) return true;
  const bool accepted = std::fputs(log::as_json(report).c_str(), json_file_.get()) >= 0;
  if (std::fclose(json_file_.release()) == 0 && accepted) return true;
  std::fprintf(stderr, "lapwing: cannot write %s: %s\n", options_.json_path.c_str(),
               std::strerror(errno));
  return false;
}

}  // namespace lapwing::cli
