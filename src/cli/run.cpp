// `lapwing run`: starts a program with the drop-in preloaded. The command has one thread.
// NOLINTBEGIN(concurrency-mt-unsafe)
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <string>
#include <string_view>

#include "api/surfaces/drop_in/rebinding.hpp"
#include "commands.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "device/process/module.hpp"
#include "reporter.hpp"
#include "supervisor.hpp"
#include "system_error.hpp"

namespace lapwing::cli {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string join_paths(const std::string& first, const std::string& second) {
  return concat(first, first.empty() || second.empty() ? "" : ":", second);
}

struct Options {
  ReportOptions report;
  char** program = nullptr;
};

// Checks the settings among the options, and puts them in the environment.
Options parse(std::span<char*> arguments) {
  Options options;
  std::size_t next = 0;
  while (next < arguments.size() && arguments[next][0] == '-') {
    const std::string word = arguments[next++];
    if (word == "--") break;
    if (word == "--report") {
      options.report.as_text = true;
      continue;
    }
    const std::string name = word.substr(0, word.find('='));
    if (name != "--route" && name != "--device" && name != "--report-json") {
      throw UsageError("there is no option " + word);
    }
    if (name == word && next == arguments.size()) throw UsageError(name + " needs a value");
    const std::string value = name == word ? arguments[next++] : word.substr(name.size() + 1);
    if (name == "--report-json") {
      if (value.empty() || value == "--") throw UsageError(name + " needs a file");
      options.report.json_path = value;
      continue;
    }
    const char* const variable = name == "--route" ? "LAPWING_ROUTE" : "LAPWING_DEVICE";
    settings::set(variable, value);
    setenv(variable, value.c_str(), 1);
  }
  if (next == arguments.size()) throw UsageError("run needs a program");
  options.program = &arguments[next];
  return options;
}

// What to put in LD_PRELOAD for one of our libraries.
std::string preloadable(const std::string& folder, const std::string& name) {
  std::string path = concat(folder, '/', name);
  if (access(path.c_str(), R_OK) != 0) fail("read " + path);

  // The loader splits LD_PRELOAD at spaces and colons, and LD_LIBRARY_PATH at colons and
  // semicolons.
  if (folder.find_first_of(" :") == std::string::npos) return path;
  if (folder.find_first_of(":;") != std::string::npos) {
    throw std::runtime_error(
        concat("the loader cannot preload from \"", folder, "\"; rename it without : and ;"));
  }
  setenv("LD_LIBRARY_PATH", join_paths(environment("LD_LIBRARY_PATH"), folder).c_str(), 1);
  return name;
}

void preload() {
  const std::string runtime = device::runtime_folder();
  const std::string ours = preloadable(runtime.substr(0, runtime.rfind('/')), LAPWING_DROP_IN_NAME);
  // The drop-in goes ahead of any preloaded LAPACK, but AddressSanitizer insists on being first.
  const std::string others = environment("LD_PRELOAD");
  const bool yields = others.find("asan") < others.find_first_of(" :");
  setenv("LD_PRELOAD", (yields ? join_paths(others, ours) : join_paths(ours, others)).c_str(), 1);
}

// Returns a wait status.
int run_with_report(const Options& options) {
  Reporter reporter(options.report);
  const auto start = std::chrono::steady_clock::now();
  const int status = supervise(options.program);
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  const bool written = reporter.write(options.program, wall.count());
  return written || status != 0 ? status : W_EXITCODE(own_failure, 0);
}

}  // namespace

int run(std::span<char*> arguments) {
  const Options options = parse(arguments);
  settings::check();
  api::make_room_for_gpu();
  preload();
  return options.report.any() ? imitate(run_with_report(options)) : become(options.program);
}

}  // namespace lapwing::cli
// NOLINTEND(concurrency-mt-unsafe)
