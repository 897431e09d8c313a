// Small files, read and written without iostreams, whose set-up every preloading process would pay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lapwing::os {

bool exists(const std::string& path);
// How many paths match a shell's pattern.
int count_matching(const char* pattern);
// Empty if the file cannot be read.
std::vector<std::string> lines_of(const std::string& path);

// One write each, which keeps the lines of several threads and processes whole. The file is opened
// every time, since a program may close descriptors that it does not know.
bool append_to(const char* path, std::string_view text);
void write_error(std::string_view text);

// Null if it is not set.
const char* environment(const char* name);

}  // namespace lapwing::os
