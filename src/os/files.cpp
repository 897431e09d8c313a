#include "os/files.hpp"

#include <fcntl.h>
#include <glob.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace lapwing::os {
namespace {

void write_once(int file, std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(file, text.data(), text.size());
}

}  // namespace

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

int count_matching(const char* pattern) {
  glob_t paths{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): only its expansion of ~ is not.
  const bool any = glob(pattern, GLOB_NOSORT, nullptr, &paths) == 0;
  const auto count = static_cast<int>(any ? paths.gl_pathc : 0);
  globfree(&paths);
  return count;
}

std::vector<std::string> lines_of(const std::string& path) {
  std::vector<std::string> lines;
  FILE* const file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return lines;
  for (std::array<char, 4096> line{}; std::fscanf(file, " %4095[^\n]", line.data()) == 1;) {
    lines.emplace_back(line.data());
  }
  std::fclose(file);
  return lines;
}

bool append_to(const char* path, std::string_view text) {
  const int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0) return false;
  write_once(file, text);
  close(file);
  return true;
}

void write_error(std::string_view text) { write_once(STDERR_FILENO, text); }

// NOLINTNEXTLINE(concurrency-mt-unsafe): races only with setenv, as every reader does.
const char* environment(const char* name) { return std::getenv(name); }

}  // namespace lapwing::os
