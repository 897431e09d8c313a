// Exclusive access to the process's one instance of a type, for as long as this object lives.
// The instance is never destroyed, and no forked child finds it locked.
#pragma once

#include <mutex>

#include "core/made_once.hpp"
#include "os/threads.hpp"

namespace lapwing {

template <class State>
class ForkSafe {
 public:
  State& operator*() const { return instance().state; }
  State* operator->() const { return &instance().state; }

 private:
  struct Instance {
    std::mutex mutex;
    State state;
  };

  static Instance& instance() {
    return made_once([] {
      const auto unlock = [] { instance().mutex.unlock(); };
      os::on_fork([] { instance().mutex.lock(); }, unlock, unlock);
      return Instance{};
    });
  }

  std::scoped_lock<std::mutex> lock_{instance().mutex};
};

}  // namespace lapwing
