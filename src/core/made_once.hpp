// Lazy creation with no lock, which a fork could leave held.
#pragma once

#include <atomic>

namespace lapwing {

// `make` returns a new object. If threads race, one of theirs is kept.
template <class T, class Make>
T& made_once(std::atomic<T*>& known, Make make) {
  if (known == nullptr) {
    T* none = nullptr;
    T* const made = make();
    if (!known.compare_exchange_strong(none, made)) delete made;
  }
  return *known;
}

}  // namespace lapwing
