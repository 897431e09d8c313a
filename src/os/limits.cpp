#include "os/limits.hpp"

#include <cmath>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "os/files.hpp"

namespace lapwing::os {
namespace {

// The number after `label` on the first line that starts so; NaN if there is none, as for "max".
double number_in(const std::string& path, std::string_view label = "") {
  for (const std::string& line : lines_of(path)) {
    if (!line.starts_with(label)) continue;
    char* end = nullptr;
    const auto number = static_cast<double>(std::strtoll(line.c_str() + label.size(), &end, 10));
    return end == line.c_str() + label.size() ? NAN : number;
  }
  return NAN;
}

}  // namespace

std::vector<std::string> cgroup_folders(const std::string& root) {
  std::vector<std::string> folders;
  // Such as "0::/jobs/one", or in version 1 "4:cpu,cpuacct:/jobs/one".
  for (const std::string& line : lines_of(root + "/proc/self/cgroup")) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t end = line.find(':', first);
    const std::string mount = root + "/sys/fs/cgroup/" + line.substr(first, end - first);
    for (std::string path = line.substr(end + 1) + '/'; path.find('/') != std::string::npos;) {
      path.erase(path.rfind('/'));
      folders.push_back(mount + path);
    }
  }
  return folders;
}

// fmin passes over NaN.
double available_memory(const std::string& root) {
  double least = std::fmin(INFINITY, 1024 * number_in(root + "/proc/meminfo", "MemAvailable:"));
  for (const std::string& folder : cgroup_folders(root)) {
    for (const auto& [limit, usage] : {std::pair{"/memory.max", "/memory.current"},
                                       {"/memory.limit_in_bytes", "/memory.usage_in_bytes"}}) {
      least = std::fmin(least, number_in(folder + limit) - number_in(folder + usage));
    }
  }
  return least;
}

}  // namespace lapwing::os
