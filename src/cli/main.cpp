#include <cstdio>
#include <filesystem>
#include <string_view>

#include "commands.hpp"
#include "core/text.hpp"
#include "device/process/module.hpp"

namespace lapwing::cli {
namespace {

constexpr const char* usage = R"(Usage: lapwing info
       lapwing run [--route auto|gpu|cpu] [--device N] [--report] [--report-json FILE]
                   -- PROGRAM [ARGUMENTS]
       lapwing --version | --prefix

info  Shows the GPUs, the CPU library and the sizes from which the GPU is used.
run   Runs a program with its large LAPACK and BLAS calls on the GPU.
        --route        auto takes the faster side; gpu fails rather than use the CPU
        --device       the GPU to use, instead of the first usable one
        --report       ends by showing where the time went, child processes included
        --report-json  writes the same facts to FILE

--prefix prints the folder that holds Lapwing's bin, include and lib.
)";

int dispatch(std::span<char*> arguments) {
  if (arguments.empty()) throw UsageError("a command is needed");
  const std::string_view command = arguments[0];
  const std::string_view next = arguments.size() > 1 ? arguments[1] : "";
  if (command == "--help" || command == "-h" || command == "help" || next == "--help") {
    std::fputs(usage, stdout);
    return 0;
  }
  if (command == "run") return run(arguments.subspan(1));
  if (command != "info" && command != "--version" && command != "--prefix") {
    throw UsageError(concat("there is no command \"", command, '"'));
  }
  if (arguments.size() > 1) throw UsageError(concat(command, " takes no arguments"));
  if (command == "--prefix") {
    std::puts(std::filesystem::canonical(device::runtime_folder() + LAPWING_TO_PREFIX).c_str());
    return 0;
  }
  std::puts("Lapwing " LAPWING_VERSION_TEXT);
  return command == "info" ? info() : 0;
}

}  // namespace
}  // namespace lapwing::cli

int main(int argc, char** argv) {
  try {
    return lapwing::cli::dispatch({argv + 1, argv + argc});
  } catch (const lapwing::cli::UsageError& error) {
    std::fprintf(stderr, "lapwing: %s\n\n%s", error.what(), lapwing::cli::usage);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lapwing: %s\n", error.what());
  }
  return lapwing::cli::own_failure;
}
