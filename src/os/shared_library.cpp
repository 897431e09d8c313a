#include "os/shared_library.hpp"

#include <dlfcn.h>

#include <array>
#include <climits>
#include <cstdlib>

namespace lapwing::os {

SharedLibrary::SharedLibrary(const std::string& path, int flags)
    : handle_(dlopen(path.c_str(), flags | RTLD_LOCAL)) {
  if (handle_ == nullptr) take_failure();
}

SharedLibrary SharedLibrary::load(const std::string& path) { return {path, RTLD_NOW}; }
SharedLibrary SharedLibrary::find(const std::string& path) {
  return {path, RTLD_LAZY | RTLD_NOLOAD};
}

std::string SharedLibrary::path_of(const void* address) {
  Dl_info info{};
  std::array<char, PATH_MAX> path{};
  const bool is_found =
      dladdr(address, &info) != 0 && realpath(info.dli_fname, path.data()) != nullptr;
  return is_found ? path.data() : "";
}

void* SharedLibrary::symbol(const char* name) {
  if (handle_ == nullptr) return nullptr;
  void* const address = dlsym(handle_, name);
  if (address == nullptr) take_failure();
  return address;
}

void SharedLibrary::take_failure() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc and musl keep the message for each thread.
  if (const char* const message = dlerror()) failure_ = message;
}

}  // namespace lapwing::os
