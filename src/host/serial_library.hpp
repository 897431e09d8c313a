// Keeps the CPU library from sharing each call among its own threads, while ours share a loop of
// calls. Otherwise they all queue for its one pool, which can be twenty times slower.
#pragma once

#include <functional>

namespace lapwing::host {

// The program's setting is back when this ends.
class SerialLibrary {
 public:
  // MKL and OpenMP have a setting for each thread. OpenBLAS's own pool has one for the process.
  enum class Scope : char { thread, process };

  explicit SerialLibrary(Scope scope);
  SerialLibrary(const SerialLibrary&) = delete;
  SerialLibrary& operator=(const SerialLibrary&) = delete;
  ~SerialLibrary() { restore_(); }

 private:
  std::function<void()> restore_ = [] {};
};

}  // namespace lapwing::host
