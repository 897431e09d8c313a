// The library never forgets a lost device, and gives none to a process forked after its use. So the
// tests here use the device only in child processes.
#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "core/function_ref.hpp"

namespace lapwing::test {

// Returns what `body` returns, and fails the test if the child failed or crashed.
inline bool in_child(FunctionRef<bool()> body) {
  // Neither is 0 or 1, with which a sanitizer or a stray exit() would end the child.
  constexpr int returned_false = 10;
  constexpr int returned_true = 11;
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    const int result = body() ? returned_true : returned_false;
    std::fflush(stdout);
    std::_Exit(testing::Test::HasFailure() ? EXIT_FAILURE : result);
  }
  int status = -1;
  waitpid(child, &status, 0);
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  EXPECT_TRUE(code == returned_false || code == returned_true) << "The child failed: " << status;
  return code == returned_true;
}

}  // namespace lapwing::test
