// A library that is opened by name, in a scope of its own, and never closed.
#pragma once

#include <string>

namespace lapwing::os {

class SharedLibrary {
 public:
  static SharedLibrary load(const std::string& path);
  // Only if the process has it already.
  static SharedLibrary find(const std::string& path);
  // The absolute path of the library that holds the address; empty if there is none.
  static std::string path_of(const void* address);

  explicit operator bool() const { return handle_ != nullptr; }
  // Null if the library or the function is missing.
  template <class Function = void>
  Function* function(const char* name) {
    return reinterpret_cast<Function*>(symbol(name));
  }
  // The loader's words on the latest failure. The program does not find them in dlerror().
  const std::string& failure() const { return failure_; }

 private:
  SharedLibrary(const std::string& path, int flags);
  void* symbol(const char* name);
  void take_failure();

  void* handle_;
  std::string failure_;
};

}  // namespace lapwing::os
