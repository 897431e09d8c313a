// Lazy creation that survives a fork. A function's own static does not: a child that is forked
// while another thread initialises one waits for it for ever.
#pragma once

#include <atomic>
#include <mutex>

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

// In place of a static that is never destroyed. `make` is a lambda, whose type stands for the place
// that asks. Only one thread runs it, and glibc runs it again in a child that was forked meanwhile.
template <class Make>
auto& made_once(const Make& make) {
  using Value = decltype(make());
  static constinit std::once_flag once;
  static constinit std::atomic<Value*> known{nullptr};
  if (known == nullptr) std::call_once(once, [&] { known = new Value(make()); });
  return *known;
}

}  // namespace lapwing
