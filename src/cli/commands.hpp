// The subcommands of `lapwing`. Each returns the exit status.
#pragma once

#include <span>
#include <stdexcept>

namespace lapwing::cli {

// As env and timeout do, to leave the usual statuses to the program that is run.
constexpr int own_failure = 125;

// The command line is wrong.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

int info();
// The arguments after "run", which a null pointer follows as it does argv.
int run(std::span<char*> arguments);

}  // namespace lapwing::cli
