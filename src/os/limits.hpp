// What the kernel lets this process have. `root` stands for /, for tests.
#pragma once

#include <string>
#include <vector>

namespace lapwing::os {

// Those of the process's control groups and of all their ancestors.
std::vector<std::string> cgroup_folders(const std::string& root = "");

// The bytes that can still be taken without swapping, or reaching a control group's limit.
double available_memory(const std::string& root = "");

}  // namespace lapwing::os
