#pragma once

#include <cerrno>
#include <string_view>
#include <system_error>

#include "core/text.hpp"

namespace lapwing::cli {

// Throws "cannot ACTION: " and the meaning of errno.
[[noreturn]] inline void fail(std::string_view action) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), concat("cannot ", action));
}

}  // namespace lapwing::cli
